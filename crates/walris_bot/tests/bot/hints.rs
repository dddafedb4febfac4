//! Hints for a person's shape.

use std::collections::{HashSet, VecDeque};

use walris_bot::{Bot, Pace};
use walris_core::{Cell, Function, Queue, Session, Setup, Shape, Side, Steer, text};

use crate::{BOTH, Harness, NEITHER, only};

/// A pile with overhangs on both faces.
fn cliffs(config: &str) -> Setup {
    let rows = "\
        ..........11111..........
        ...........1111..........
        .........11111...........
        ...........11.11.........
        ...........1111..........
        ..........1111...........
        ...........1.1...........
        ............11111........
        ..........1111...........
        ...........11............
        ...........1111..........
        .........1111.1..........";
    let setup = crate::setup(config);
    let area = text::read_board(rows, setup.config()).unwrap();
    setup.with_first_tiles(area).unwrap()
}

fn cells(shape: &Shape) -> Vec<Cell> {
    shape.cells().collect()
}

/// Tries every press in every tick of the real game, for a way to land a shape on its hint.
fn can_land(session: &Session, hint: &Shape) -> bool {
    let side = hint.side();
    let (mut open, mut seen) = (VecDeque::from([session.clone()]), HashSet::new());
    while let Some(session) = open.pop_front() {
        for steer in
            [None, Some(Steer::Up), Some(Steer::Down), Some(Steer::Rotate), Some(Steer::Flip)]
        {
            let (mut session, mut queue) = (session.clone(), Queue::default());
            if let Some(steer) = steer {
                queue.offer(side, steer);
            }
            session.control(&mut queue);
            session.launch();
            session.steer();
            let flights = session.collision();
            let Some(shape) = session.game().shape(side) else { continue };
            if flights[side].collided && cells(shape) == cells(hint) {
                return true;
            }
            if !flights[side].collided && seen.insert((cells(shape), session.game().ticks())) {
                open.push_back(session);
            }
        }
    }
    false
}

#[test]
fn a_hint_can_be_reached_however_the_shape_is_steered() {
    let mut checked = 0;
    for (seed, side) in (0..8).zip(Side::BOTH.into_iter().cycle()) {
        let bot = Bot::new(NEITHER, Pace::Steady).with_hints(only(side));
        let mut harness = Harness::new(cliffs("50 25 12 20 10"), seed, bot);
        for tick in 0.. {
            assert_eq!(harness.think(), None);
            assert_eq!(harness.bot.hint(side.other()), None);
            if let Some(hint) = harness.bot.hint(side) {
                assert!(can_land(&harness.session, &hint), "seed {seed}, tick {tick}");
                checked += 1;
            }
            harness
                .queue
                .press(Function::Steer(side, Steer::ALL[(seed as usize / 2 + tick / 6) % 4]));
            if harness.play() != Default::default() {
                break;
            }
        }
    }
    assert!(checked > 80, "{checked}");
}

#[test]
fn a_hint_stays_put_while_the_tiles_do_and_it_can_be_reached() {
    let bot = Bot::new(NEITHER, Pace::Steady).with_hints(BOTH);
    let mut harness = Harness::new(cliffs("10 25 12 20 1"), 0, bot);
    harness.run(10);
    let hints = |harness: &Harness| Side::BOTH.map(|side| cells(&harness.bot.hint(side).unwrap()));
    let first = hints(&harness);
    for tick in 0..400 {
        if tick % 10 == 0 {
            harness
                .queue
                .press(Function::Steer(Side::BOTH[tick / 10 % 2], Steer::ALL[tick / 60 % 4]));
        }
        harness.tick();
        assert_eq!(hints(&harness), first);
    }
}

#[test]
fn a_hint_seldom_moves_while_the_bot_plays_beside_it() {
    let bot = Bot::new(only(Side::Right), Pace::Steady).with_hints(BOTH);
    let (mut changes, mut landings) = (0, 0);
    for seed in 0..8 {
        let mut harness = Harness::new(cliffs("10 25 12 20 1"), seed, bot.clone());
        let mut last = None;
        for _ in 0..700 {
            landings += u32::from(harness.tick().right.is_some());
            assert_eq!(harness.bot.hint(Side::Right), None);
            let hint = harness.bot.hint(Side::Left).map(|hint| (*hint.pattern(), hint.corner().y));
            assert!(hint.is_some() || last.is_none(), "a hint went out");
            changes += u32::from(last.is_some() && hint != last);
            last = hint;
        }
    }
    assert!(landings >= 16 && changes <= landings / 4, "{changes} in {landings}");
}

#[test]
fn a_hint_completes_a_wall_that_is_there_to_be_made() {
    let setup = crate::setup("10 12 5 20 1").with_deal(&[3]).unwrap();
    let rows = "\
        .....1......
        ......1.....
        ......1.....
        ......1.....
        ......1.....";
    let area = text::read_board(rows, setup.config()).unwrap();
    let bot = Bot::new(NEITHER, Pace::Steady).with_hints(only(Side::Left));
    let mut harness = Harness::new(setup.with_first_tiles(area).unwrap(), 0, bot);
    harness.run(5);
    assert_eq!(
        cells(&harness.bot.hint(Side::Left).unwrap()),
        [1, 2, 3, 4].map(|y| Cell::new(5, y))
    );
}

#[test]
fn there_is_no_hint_with_no_tile_to_land_on() {
    let mut harness =
        Harness::new(Setup::default(), 0, Bot::new(NEITHER, Pace::Steady).with_hints(BOTH));
    harness.run(50);
    assert_eq!(Side::BOTH.map(|side| harness.bot.hint(side)), [None; 2]);
}
