//! The bot in both seats.

use walris_bot::{Bot, Pace, Term, Weights};
use walris_core::{Function, Game, Queue, Setup, Side, State, Steer, text};

use crate::{BOTH, Harness, nobody, setup};

#[test]
fn it_is_a_value_that_an_engine_can_hold() {
    fn holds(_: impl Clone + std::fmt::Debug + Send + Sync + 'static) {}
    holds(Bot::new(BOTH, Pace::default()));
    assert_eq!(Pace::default(), Pace::Sharing);
}

#[test]
fn it_keeps_up_at_the_top_launch_speed() {
    for seed in 0..3 {
        Harness::flat_out(setup("10 25 12 20 10"), seed).reach(100, nobody);
    }
}

#[test]
fn it_accelerates_nearly_every_shape_in_full() {
    let mut harness = Harness::flat_out(Setup::default(), 1);
    harness.reach(60, nobody);
    assert!(harness.game().score() >= 115 * harness.game().walls() as i64);
}

#[test]
fn it_plays_pentominoes() {
    let config = Setup::default().config();
    let patterns = text::read_shapes(include_str!("../../examples/pentominoes.txt"), config);
    Harness::flat_out(Setup::new(config, patterns.unwrap()).unwrap(), 0).reach(100, nobody);
}

#[test]
fn a_seed_always_gives_the_same_game_and_so_does_a_copy_of_the_bot() {
    let mut one = Harness::flat_out(Setup::default(), 5);
    let mut other = Harness::flat_out(Setup::default(), 5);
    other.reach(4, nobody);
    let mut copy = other.clone();
    for harness in [&mut one, &mut other, &mut copy] {
        harness.reach(10, nobody);
    }
    assert!(one.session == other.session && one.session == copy.session);
}

#[test]
fn its_moves_do_not_depend_on_patterns_that_are_not_yet_shown() {
    let [mut one, mut other] = [[0, 1, 2, 3], [0, 1, 2, 0]]
        .map(|deal| Harness::flat_out(Setup::default().with_deal(&deal).unwrap(), 0));
    let mut presses = 0;
    while Side::BOTH.iter().all(|&s| one.game().next_pattern(s) == other.game().next_pattern(s)) {
        let press = one.think();
        assert_eq!(press, other.think());
        presses += u32::from(press.is_some());
        one.play();
        other.play();
    }
    assert!(presses > 20);
}

#[test]
fn it_opens_an_empty_area_head_on_near_the_centre() {
    // Shapes that are left alone meet anyway, so the right one is sent to the top.
    for (seed, pace) in (0..12).zip([Pace::Relaxed, Pace::Steady, Pace::FlatOut].iter().cycle()) {
        let mut harness = Harness::new(Setup::default(), seed, Bot::new(BOTH, *pace));
        for _ in 0..5 {
            harness.queue.press(Function::Steer(Side::Right, Steer::Up));
        }
        let landed =
            (0..1300).map(|_| harness.tick()).find(|landed| landed.left.is_some()).unwrap();
        assert!(landed.right.is_some());
        assert!(harness.game().area().tiles().all(|(cell, _)| (7..=17).contains(&cell.x)));
    }
}

#[test]
fn each_pace_keeps_its_time_between_presses_and_a_quicker_one_finishes_sooner() {
    let paces = [(Pace::Relaxed, 32), (Pace::Steady, 14), (Pace::FlatOut, 1)];
    let ticks = paces.map(|(pace, gap)| {
        let mut harness = Harness::new(Setup::default(), 2, Bot::new(BOTH, pace));
        let mut presses = Vec::new();
        while harness.game().walls() < 8 {
            if let Some((Side::Left, _)) = harness.think() {
                presses.push(harness.game().ticks());
            }
            harness.play();
            assert_eq!(harness.game().state(), State::Running);
        }
        assert_eq!(presses.windows(2).map(|pair| pair[1] - pair[0]).min(), Some(gap));
        harness.game().ticks()
    });
    assert!(ticks[0] > ticks[1] && ticks[1] > ticks[2], "{ticks:?}");
}

#[test]
fn it_plays_on_when_a_third_of_its_moves_are_dropped() {
    // Raising a launch speed that is at its top does nothing but take the tick.
    let take_ticks = |game: &Game, queue: &mut Queue| {
        if game.ticks() % 9 < 3 {
            queue.press(Function::LaunchSpeed);
        }
    };
    Harness::flat_out(setup("10 25 12 20 10"), 3).reach(60, take_ticks);
}

#[test]
fn it_offers_nothing_in_a_pause_and_plays_on_after_it() {
    let mut harness = Harness::flat_out(Setup::default(), 4);
    let mut unpaused = harness.clone();
    harness.reach(2, nobody);
    harness.tick();
    harness.queue.press(Function::Pause);
    harness.play();
    for _ in 0..50 {
        assert_eq!(harness.think(), None);
        harness.play();
    }
    harness.queue.press(Function::Pause);
    harness.reach(10, nobody);
    unpaused.reach(10, nobody);
    assert_eq!(harness.game().score(), unpaused.game().score());
}

#[test]
fn a_game_that_replaces_another_is_played_as_by_a_new_bot() {
    let mut used = Harness::flat_out(setup("10 40 20 20 5"), 0);
    for seed in [0, 0, 1] {
        used.reach(3, nobody);
        let mut fresh = Harness::flat_out(Setup::default(), seed);
        used = Harness { bot: used.bot, ..fresh.clone() };
        used.reach(3, nobody);
        fresh.reach(3, nobody);
        assert!(used.session == fresh.session);
    }
}

#[test]
fn its_weights_decide_how_it_plays() {
    let mut weights = Weights::default();
    weights[Term::ClosedGaps] = i16::MIN;
    let bot = Bot::new(BOTH, Pace::FlatOut).with_weights(weights);
    let mut harness = Harness::new(Setup::default(), 0, bot);
    harness.run(5000);
    assert_eq!(harness.game().state(), State::Over);
}
