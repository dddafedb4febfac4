//! The modes, the endings and the results.

use std::time::Duration;

use walris_core::Function::{Demo, Pause, Restart};
use walris_core::{Ending, Function, Mode, Queue, Session, Setup, Side, State};

use crate::{press, replay, request, setup, wait};

/// Upright pairs that meet and vanish as two walls, again and again.
fn endless(mode: Mode) -> Session {
    let mut session = Session::new(setup("10 8 2 20 1", "0 0  0 1").with_mode(mode), 1);
    press(&mut session, &[Pause]);
    session
}

#[test]
fn only_marathon_and_duet_speed_up_and_do_so_every_five_walls_until_the_top_speed() {
    for &mode in Mode::ALL {
        let mut session = endless(mode);
        while session.game().walls() < 60 {
            wait(&mut session, 1);
            let speeds_up = matches!(mode, Mode::Marathon | Mode::Duet);
            let rises = if speeds_up { session.game().walls() / 5 } else { 0 };
            assert_eq!(u64::from(session.game().launch_speed().get()), (1 + rises).min(10));
        }
    }
}

#[test]
fn three_minutes_end_after_exactly_that_much_play_and_other_modes_go_on() {
    for &mode in Mode::ALL {
        let mut session = endless(mode);
        press(&mut session, &[Pause]);
        wait(&mut session, 5_000);
        press(&mut session, &[Pause]);
        wait(&mut session, 20_000);
        let game = session.game();
        match mode {
            Mode::ThreeMinutes => assert_eq!(
                (game.ending(), game.elapsed()),
                (Some(Ending::OutOfTime), Duration::from_secs(180))
            ),
            _ => assert_eq!(game.ending(), None),
        }
    }
}

#[test]
fn a_blocked_launch_ends_every_mode() {
    for &mode in Mode::ALL {
        let mut session = Session::new(setup("10 4 2 20 10", "0 0").with_mode(mode), 1);
        press(&mut session, &[Pause]);
        wait(&mut session, 100);
        assert_eq!(session.game().ending(), Some(Ending::Blocked(Side::Left)));
        assert_eq!(session.game().blocked_launch().unwrap().corner().x, 0);
    }
}

#[test]
fn the_players_can_end_a_paused_game_that_has_begun_and_no_other() {
    let mut session = Session::new(Setup::default(), 1);
    for state in [State::Paused, State::Running] {
        request(&mut session, Queue::end_game);
        assert_eq!(session.state(), state);
        press(&mut session, &[Pause]);
    }
    let paused = session.game().clone();
    request(&mut session, Queue::end_game);
    assert_eq!((session.state(), session.game().ending()), (State::Over, Some(Ending::ByPlayers)));
    assert_eq!(replay(&session).game(), &paused);
}

#[test]
fn a_mode_applies_from_the_next_game_to_begin_and_never_to_a_demo_or_a_recording() {
    let mode = |session: &Session| session.game().setup().mode();
    let mut session = Session::new(Setup::default(), 1);
    request(&mut session, |queue| queue.choose_mode(Mode::Marathon));
    press(&mut session, &[Pause, Pause]);
    request(&mut session, |queue| queue.choose_mode(Mode::ThreeMinutes));
    assert_eq!((mode(&session), session.recording()), (Mode::Marathon, None));
    press(&mut session, &[Demo]);
    assert_eq!(mode(&session), Mode::Classic);
    press(&mut session, &[Restart]);
    assert_eq!(mode(&session), Mode::ThreeMinutes);
}

#[test]
fn each_side_has_its_own_tally() {
    let mut session = endless(Mode::Classic);
    press(&mut session, &[Function::ALL[4]; 2]);
    while session.game().walls() == 0 {
        wait(&mut session, 1);
    }
    let tallies = Side::BOTH.map(|side| session.game().tally(side));
    assert_eq!(
        tallies.map(|t| (t.walls, t.misses, t.tiles, t.speed_sum)),
        [(1, 0, 2, 6), (1, 0, 2, 2)]
    );
}

#[test]
fn the_score_history_is_the_true_score_at_even_steps() {
    let mut session = endless(Mode::Marathon);
    let mut scores = vec![0];
    for _ in 0..10_000 {
        scores.push(session.game().score());
        wait(&mut session, 1);
    }
    scores.push(session.game().score());
    let history: Vec<_> = session.game().score_history().collect();
    assert!((65..=129).contains(&history.len()));
    assert_eq!(history.last().unwrap().0, session.game().elapsed());
    for (time, score) in history {
        assert_eq!(score, scores[time.as_millis() as usize / 10], "at {time:?}");
    }
}
