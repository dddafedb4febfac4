//! Undo in a stage, and what it costs.

use std::sync::Arc;

use walris_core::Function::{Pause, Restart};
use walris_core::{Control, Ending, Function, Queue, Session, Setup, Side, State, Steer};

use crate::builders::builders;
use crate::stages::{Draft, NEAR_THE_LEFT, TWO_GAPS, play_to};
use crate::{press, request, wait};

fn undo(session: &mut Session) -> Option<Control> {
    let mut queue = Queue::default();
    queue.undo();
    session.tick(&mut queue)
}

#[test]
fn each_undo_goes_back_to_just_after_the_landing_before_and_pauses() {
    let mut session = Draft { limit: "Shapes(2)", ..Draft::of(NEAR_THE_LEFT) }.start();
    wait(&mut session, 200);
    assert_eq!(builders(session.game().area())[1], "LL#RR....");
    for (tick, row) in [(60, "LL#R....."), (30, "LL#......"), (20, ".L#......")] {
        assert_eq!(undo(&mut session), Some(Control::Undone));
        let game = session.game();
        assert_eq!((game.ticks(), game.state(), game.ending()), (tick, State::Paused, None));
        assert_eq!(builders(game.area())[1], row);
    }
    assert_eq!(Side::BOTH.map(|side| session.game().shapes_left(side)), [Some(1), Some(1)]);

    // Before the first landing there is only the start, which is a new try.
    assert_eq!(undo(&mut session), Some(Control::Restarted));
    assert_eq!((session.game().ticks(), session.is_taken_over()), (0, false));
    assert_eq!(builders(session.game().area())[1], "..#......");
}

/// A left shape in the middle row lands short, and one in the bottom row finishes the wall.
#[rustfmt::skip]
const LOW_GAP: &[&str] = &[
    "...F.........",
    "...3.........",
    "....3........",
];

fn steer_down_and_win(session: &mut Session) {
    press(session, &[Pause, Function::Steer(Side::Left, Steer::Down)]);
    wait(session, 200);
    assert_eq!(session.game().ending(), Some(Ending::Won));
}

#[test]
fn a_try_that_was_undone_earns_only_the_first_star_even_after_a_save() {
    let mut session = Draft { goal: "FreeFish", ..Draft::of(LOW_GAP) }.start();
    wait(&mut session, 200);
    assert_eq!(session.game().ending(), Some(Ending::Blocked(Side::Left)));
    undo(&mut session);
    let mut later = Session::new(Setup::default(), 0);
    request(&mut later, |queue| queue.resume(Arc::new(session.replay())));

    for mut session in [session, later] {
        steer_down_and_win(&mut session);
        assert_eq!(session.stars().to_array(), [true, false, false]);
        press(&mut session, &[Restart]);
        steer_down_and_win(&mut session);
        assert_eq!(session.stars().count(), 3);
    }
}

#[test]
fn undo_takes_back_a_miss_and_its_cost() {
    let mut session = Draft { limit: "Shapes(1)", ..Draft::of(NEAR_THE_LEFT) }.start();
    press(&mut session, &[Function::Steer(Side::Right, Steer::Up)]);
    wait(&mut session, 200);
    assert_eq!((session.game().score(), session.game().ticks()), (-10, 90));
    undo(&mut session);
    let game = session.game();
    assert_eq!((game.score(), game.ticks(), game.tally(Side::Right).misses), (0, 20, 0));
}

#[test]
fn undo_does_nothing_before_a_stage_after_a_win_in_a_replay_or_in_a_usual_game() {
    let mut unplayed = Draft::of(NEAR_THE_LEFT).start();
    press(&mut unplayed, &[Pause, Restart]);

    let mut won = Draft { goal: "FreeFish", ..Draft::of(TWO_GAPS) }.start();
    play_to(&mut won, 40);

    let mut watching = Draft::of(NEAR_THE_LEFT).start();
    play_to(&mut watching, 40);
    let replay = Arc::new(watching.replay());
    request(&mut watching, |queue| queue.watch(Arc::clone(&replay)));
    press(&mut watching, &[Pause]);

    let mut usual = Session::new(Setup::default(), 1);
    press(&mut usual, &[Pause]);
    wait(&mut usual, 3_000);
    press(&mut usual, &[Pause]);

    for mut session in [unplayed, won, watching, usual] {
        let before = session.game().clone();
        assert!(!session.can_undo());
        assert_eq!((undo(&mut session), session.game()), (None, &before));
    }
}
