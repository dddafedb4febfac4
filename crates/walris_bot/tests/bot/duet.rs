//! The bot in Duet, and the daily game's par.

use walris_bot::{Bot, Pace, Par};
use walris_core::{Daily, Ending, Game, Mode, Setup};

use crate::{BOTH, Harness};

const THREE_MINUTES: u32 = 18_000;

#[test]
fn playing_for_shared_walls_scores_half_as_much_again_over_twenty_seeds() {
    let games = |bot: Bot| -> Vec<Game> {
        let play = |seed| {
            let mut harness =
                Harness::new(Setup::default().with_mode(Mode::Duet), seed, bot.clone());
            harness.run(THREE_MINUTES);
            harness.game().clone()
        };
        (0..20).map(play).collect()
    };
    let duet = games(Bot::new(BOTH, Pace::Steady));
    let classic = games(Bot::new(BOTH, Pace::Steady).playing_as_in_classic());

    let score = |games: &[Game]| games.iter().map(Game::score).sum::<i64>();
    let shared =
        |games: &[Game]| games.iter().map(|game| game.teamwork().shared_walls).sum::<u64>();
    for (name, games) in [("for Duet", &duet), ("as in Classic", &classic)] {
        let walls: u64 = games.iter().map(Game::walls).sum();
        println!("{name}: {} points, {walls} walls, {} shared", score(games), shared(games));
    }
    assert!(classic.iter().all(|game| game.ending().is_none()), "the baseline plays well");
    assert!(2 * score(&duet) >= 3 * score(&classic));
    assert!(shared(&duet) >= 2 * shared(&classic));
}

#[test]
fn the_baseline_makes_the_very_moves_of_classic_play() {
    // Marathon has Duet's rising speed, and pays for nothing but walls.
    let bot = Bot::new(BOTH, Pace::Steady);
    let mut marathon = Harness::new(Setup::default().with_mode(Mode::Marathon), 3, bot.clone());
    let mut duet =
        Harness::new(Setup::default().with_mode(Mode::Duet), 3, bot.playing_as_in_classic());
    while marathon.game().walls() < 12 {
        assert_eq!(duet.think(), marathon.think());
        duet.play();
        marathon.play();
    }
}

#[test]
fn the_par_is_the_relaxed_bots_score_however_its_work_is_sliced() {
    let monday: Daily = "2026-12-21".parse().unwrap();
    for (days, slice) in (0..7).zip([1, 7, 100, 999, 18_000, 18_001, u32::MAX]) {
        let daily = monday.days_later(days).unwrap();
        let mut harness = Harness::new(daily.setup(), 0, Bot::new(BOTH, Pace::Relaxed));
        harness.run(THREE_MINUTES + 1);
        assert_eq!(harness.game().ending(), Some(Ending::OutOfTime), "{daily}");

        let mut par = Par::new(daily);
        assert_eq!(par.advance(0), None);
        let score = (0..=THREE_MINUTES).find_map(|_| par.advance(slice));
        assert_eq!(score, Some(harness.game().score()), "{daily}");
        assert_eq!(par.advance(1), score);
    }
}
