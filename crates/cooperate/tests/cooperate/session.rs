//! The session that Cooperate and DreamKatz share: pausing, ending, continuing and watching.

use std::sync::Arc;

use cooperate::rules::{Game, Input, Move};
use walris_core::{Crew, PerSide, Side};
use walris_session::{
    Change, Cursor, Phase, Recording, RulesCommand, RulesSession, RunCursor, Session,
    SessionCommand,
};

const DROP: Input = Input::new(Side::Left, Move::HardDrop);

fn pass(session: &mut RulesSession<Game>, ticks: u32) {
    for _ in 0..ticks {
        session.tick(PerSide::default(), &mut Vec::new());
    }
}

/// A session that is paused after 40 ticks, with a drop by a person and a move by a bot.
fn played() -> RulesSession<Game> {
    let mut session = RulesSession::new(Default::default(), 9);
    session.command(SessionCommand::TogglePause);
    pass(&mut session, 19);
    session.command(RulesCommand::Play(DROP));
    session.tick(
        PerSide { left: None, right: Some(Input::new(Side::Right, Move::Left)) },
        &mut Vec::new(),
    );
    pass(&mut session, 20);
    assert_eq!(session.command(SessionCommand::Interrupt), Some(Change::Stopped));
    session
}

#[test]
fn a_paused_game_takes_no_tick_and_no_input() {
    let mut session = played();
    let before = session.live().clone();
    session.command(RulesCommand::Play(DROP));
    assert_eq!(session.command(SessionCommand::Interrupt), None);
    pass(&mut session, 5);
    assert_eq!(*session.live(), before);
    session.command(SessionCommand::TogglePause);
    pass(&mut session, 1);
    assert_eq!(session.live().replay().inputs, before.replay().inputs);
}

#[test]
fn a_continued_game_is_the_one_that_was_saved() {
    let saved = played();
    let mut session = RulesSession::<Game>::new(Default::default(), 1);
    session.command(SessionCommand::Continue(RunCursor::new(Arc::new(saved.live().replay()))));
    assert_eq!((session.live(), session.phase()), (saved.live(), Phase::Paused));
    assert_eq!(session.live().crew(), Crew::WithBot(Side::Right));
}

#[test]
fn a_running_game_cannot_be_restarted_and_a_restart_has_a_fresh_seed() {
    let mut session = played();
    session.command(SessionCommand::TogglePause);
    assert_eq!(session.command(SessionCommand::Restart), None);
    session.command(SessionCommand::TogglePause);
    assert_eq!(session.command(SessionCommand::Restart), Some(Change::Replaced));
    assert!(session.phase() == Phase::Ready && session.live().seed() != 9);
}

#[test]
fn a_game_that_was_given_up_replays_to_the_same_end_and_then_from_its_start() {
    let mut session = played();
    assert_eq!(session.command(SessionCommand::EndGame), Some(Change::Ended));
    let replay = Arc::new(session.live().replay());
    let live = session.live().clone();
    assert!(replay.verify() && replay.outcome.is_over);

    session.command(SessionCommand::Watch(replay));
    pass(&mut session, 100);
    assert_eq!((session.game(), session.is_running()), (live.game(), false));
    assert_eq!(session.command(SessionCommand::TakeOver), None, "it is over");
    session.command(SessionCommand::TogglePause);
    assert_eq!(session.on_screen().ticks(), 0);
    session.command(SessionCommand::Leave);
    assert_eq!((session.on_screen(), session.phase()), (&live, Phase::Over));
}

#[test]
fn a_replay_can_be_stepped_and_taken_over_and_that_game_replays_too() {
    let mut session = played();
    session.command(SessionCommand::Watch(Arc::new(session.live().replay())));
    let mut cursor = RunCursor::new(Arc::clone(session.watched().unwrap()));
    cursor.run_to(24);
    session.command(SessionCommand::Seek(cursor));
    session.command(SessionCommand::Step);
    pass(&mut session, 5);
    assert_eq!(session.command(SessionCommand::TakeOver), Some(Change::Replaced));
    let replay = session.live().replay();
    assert!(replay.is_taken_over && replay.verify() && replay.outcome.ticks == 25);
}
