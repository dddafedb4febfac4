//! The sharing pace, beside a scripted person.

use std::sync::Arc;

use walris_bot::{Bot, Pace};
use walris_core::{Ending, Function, Game, Mode, Queue, Setup, Side, Steer, text};

use crate::{BOTH, Harness, nobody, only, stage};

/// A slow player. They choose their landings with a bot of their own, which shares nothing with
/// the one under test.
#[derive(Clone)]
struct Person {
    mind: Bot,
    /// They accelerate no further than this.
    top_speed: u8,
    next_press: u64,
}

impl Person {
    const TICKS_BETWEEN_PRESSES: u64 = 40;

    fn new(side: Side, top_speed: u8) -> Self {
        Self { mind: Bot::new(only(side), Pace::Relaxed), top_speed, next_press: 0 }
    }

    fn act(&mut self, game: &Game, queue: &mut Queue) {
        let Some((side, steer)) = self.mind.think(game) else { return };
        let is_fast_enough = game.shape(side).is_some_and(|s| s.speed().get() >= self.top_speed);
        if game.ticks() >= self.next_press && !(steer == Steer::Accelerate && is_fast_enough) {
            self.next_press = game.ticks() + Self::TICKS_BETWEEN_PRESSES;
            queue.press(Function::Steer(side, steer));
        }
    }

    /// Plays beside the harness's bot, and returns the bot's percentage of the tiles of that time.
    fn play(&mut self, harness: &mut Harness, seconds: u32) -> u64 {
        let seat = if harness.bot.seats().left { Side::Left } else { Side::Right };
        let tiles = |game: &Game| [seat, seat.other()].map(|side| game.tally(side).tiles);
        let before = tiles(harness.game());
        for _ in 0..100 * seconds {
            self.act(harness.session.game(), &mut harness.queue);
            harness.tick();
        }
        assert_eq!(harness.game().ending(), None, "{:?}", harness.game().area());
        let after = tiles(harness.game());
        let [own, theirs] = [0, 1].map(|index| after[index] - before[index]);
        100 * own / (own + theirs)
    }
}

#[test]
fn beside_a_slow_person_it_makes_about_half_of_the_tiles_and_at_full_speed() {
    for top_speed in [1, 3, 10] {
        let mut shares = Vec::new();
        for (seed, seat) in (0..4).zip(Side::BOTH.into_iter().cycle()) {
            let mut harness =
                Harness::new(Setup::default(), seed, Bot::new(only(seat), Pace::Sharing));
            shares.push(Person::new(seat.other(), top_speed).play(&mut harness, 180));
            let own = harness.game().tally(seat);
            assert!(own.speed_sum >= 9 * own.tiles, "seed {seed}: {own:?}");
            assert!(harness.game().tally(seat.other()).walls > 0, "seed {seed}");
        }
        let mut steady =
            Harness::new(Setup::default(), 0, Bot::new(only(Side::Right), Pace::Steady));
        let steady_share = Person::new(Side::Left, top_speed).play(&mut steady, 180);
        println!(
            "a person with top speed {top_speed}: sharing {shares:?}%, steady {steady_share}%"
        );
        assert!(shares.iter().all(|share| (40..=60).contains(share)));
        assert!(steady_share > 60);
    }
}

#[test]
fn it_shares_in_duet_too() {
    let bot = Bot::new(only(Side::Right), Pace::Sharing);
    let mut harness = Harness::new(Setup::default().with_mode(Mode::Duet), 0, bot);
    let share = Person::new(Side::Left, 3).play(&mut harness, 120);
    assert!((40..=60).contains(&share), "{share}");
    assert!(harness.game().teamwork().shared_walls > 0);
}

#[test]
fn it_keeps_up_with_a_person_who_is_quicker_than_its_steady_pace() {
    let mut person = Bot::new(only(Side::Left), Pace::FlatOut);
    let mut harness = Harness::new(Setup::default(), 0, Bot::new(only(Side::Right), Pace::Sharing));
    harness.reach(40, |game, queue| {
        if let Some((side, steer)) = person.think(game)
            && game.ticks() % 4 == 0
        {
            queue.press(Function::Steer(side, steer));
        }
    });
    let [theirs, own] = Side::BOTH.map(|side| harness.game().tally(side).tiles);
    assert!((40..=60).contains(&(100 * own / (own + theirs))), "{own} to {theirs}");
}

#[test]
fn in_both_seats_it_is_the_steady_pace() {
    let [sharing, steady] = [Pace::Sharing, Pace::Steady].map(|pace| {
        let mut harness = Harness::new(Setup::default(), 0, Bot::new(BOTH, pace));
        harness.reach(10, nobody);
        harness.session
    });
    assert!(sharing == steady);
}

#[test]
fn it_shares_evenly_from_where_a_lopsided_game_is_continued_or_taken_over() {
    let mut lopsided = Harness::new(Setup::default(), 1, Bot::new(only(Side::Right), Pace::Steady));
    assert!(Person::new(Side::Left, 1).play(&mut lopsided, 90) > 70);
    let saved = Arc::new(lopsided.session.replay());

    for is_taken_over in [false, true] {
        // This bot has been playing another game.
        let mut harness =
            Harness::new(Setup::default(), 2, Bot::new(only(Side::Right), Pace::Sharing));
        harness.run(2000);
        harness.queue.interrupt();
        if is_taken_over {
            harness.queue.watch(Arc::clone(&saved));
            harness.queue.seek(8000);
            harness.queue.take_over();
        } else {
            harness.queue.resume(Arc::clone(&saved));
        }
        harness.queue.press(Function::Pause);
        harness.run(5);
        assert!(harness.game().seed() == 1 && harness.game().ticks() > 8000);

        let share = Person::new(Side::Left, 4).play(&mut harness, 90);
        assert!((40..=60).contains(&share), "{share}");
    }
}

/// A column with one gap, into which a corner can poke from either side.
const LAST_GAP: &str = "\
    ............1............
    .........................
    ............1............
    ............1............
    ............1............
    ............1............
    ............1............
    ............1............";

/// The side that finishes the first wall, with `person` acting before each tick.
fn first_finisher(setup: Setup, bot: Bot, person: impl FnMut(&Game, &mut Queue)) -> Side {
    let mut harness = Harness::new(setup, 0, bot);
    harness.reach(1, person);
    if harness.game().tally(Side::Left).walls > 0 { Side::Left } else { Side::Right }
}

/// Corners for both sides, in Classic.
fn corners() -> Setup {
    let config = text::read_config("10 25 8 20 1").unwrap();
    let setup = Setup::new(config, text::read_shapes("0 0  1 0  1 1", config).unwrap()).unwrap();
    setup.with_first_tiles(text::read_board(LAST_GAP, config).unwrap()).unwrap()
}

#[test]
fn it_leaves_a_walls_last_gap_to_a_person_whose_shape_can_fill_it() {
    for seat in Side::BOTH {
        for (pace, expected) in [(Pace::Steady, seat), (Pace::Sharing, seat.other())] {
            let mut person = Person::new(seat.other(), 1);
            let bot = Bot::new(only(seat), pace);
            let finisher = first_finisher(corners(), bot, |game, queue| person.act(game, queue));
            assert_eq!(finisher, expected, "{pace:?} on the {seat}");
        }
    }
}

#[test]
fn it_takes_the_last_gap_if_the_persons_shape_cannot_fill_it_or_the_stage_has_a_limit() {
    for (left, limit, expected) in
        [("r", "None", Side::Left), ("O", "None", Side::Right), ("r", "Seconds(60)", Side::Right)]
    {
        let setup = stage(LAST_GAP, [left, "r"], "Walls(1)", limit).setup();
        let mut person = Person::new(Side::Left, 1);
        let bot = Bot::new(only(Side::Right), Pace::Sharing);
        let finisher = first_finisher(setup, bot, |game, queue| person.act(game, queue));
        assert_eq!(finisher, expected, "{left} with the limit {limit}");
    }
}

#[test]
fn it_takes_the_last_gap_once_the_person_has_let_two_chances_go() {
    // This person sends every shape along the bottom.
    let mut harness = Harness::new(corners(), 0, Bot::new(only(Side::Right), Pace::Sharing));
    harness.reach(1, |game, queue| {
        if game.ticks() % 40 == 20 {
            queue.press(Function::Steer(Side::Left, Steer::Down));
        }
    });
    let [theirs, own] = Side::BOTH.map(|side| harness.game().tally(side));
    // The person's third shape is on its way by then, and may land first.
    assert!(own.walls == 1 && (2 * 3..=3 * 3).contains(&theirs.tiles), "{theirs:?}");
}

#[test]
fn it_leaves_the_gap_again_after_an_undo() {
    let setup = stage(LAST_GAP, ["r", "r"], "Walls(2)", "None").setup();
    let mut harness = Harness::new(setup, 0, Bot::new(only(Side::Right), Pace::Sharing));
    let mut person = Person::new(Side::Left, 1);
    harness.reach(1, |game, queue| person.act(game, queue));
    harness.queue.undo();
    harness.queue.press(Function::Pause);
    harness.run(2);
    assert!(harness.game().walls() == 0 && harness.game().ticks() > 100);

    person.next_press = 0;
    harness.reach(1, |game, queue| person.act(game, queue));
    assert_eq!(harness.game().tally(Side::Left).walls, 1);
}

#[test]
fn beside_a_person_who_does_nothing_it_plays_on_at_its_steady_pace() {
    // Unsteered shapes pile up toward their own edge, faster than any pace can clear them.
    let [sharing, steady] = [Pace::Sharing, Pace::Steady].map(|pace| {
        let (mut tiles, mut ticks, mut misses) = (0, 0, 0);
        for (seed, seat) in (0..12).zip(Side::BOTH.into_iter().cycle()) {
            let mut harness = Harness::new(Setup::default(), seed, Bot::new(only(seat), pace));
            harness.run(10_000);
            let game = harness.game();
            assert_ne!(game.ending(), Some(Ending::Blocked(seat)), "seed {seed}");
            misses += game.tally(seat).misses;
            tiles += game.tally(seat).tiles;
            ticks += game.ticks();
        }
        assert!(100 * misses < tiles, "{misses} misses for {tiles} tiles");
        (tiles, ticks)
    });
    assert!(
        10 * sharing.0 >= 9 * steady.0 && 10 * sharing.1 >= 9 * steady.1,
        "{sharing:?}, {steady:?}"
    );
}
