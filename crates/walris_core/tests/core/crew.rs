//! A bot's offers, and the crew that they mark.

use std::sync::Arc;

use walris_core::Function::{Demo, Pause, Restart};
use walris_core::Side::{Left, Right};
use walris_core::Steer::{Down, Up};
use walris_core::{Crew, Function, Queue, Session, Setup, Side};

use crate::{press, request, setup, wait};

/// Single tiles in row 4.
fn running() -> Session {
    let mut session = Session::new(setup("10 25 9 20 1", "0 0"), 1);
    press(&mut session, &[Pause]);
    session
}

fn rows(session: &Session) -> [i32; 2] {
    Side::BOTH.map(|side| session.game().shape(side).unwrap().corner().y)
}

#[test]
fn an_offer_steers_once_and_the_latest_one_counts() {
    let (mut session, mut queue) = (running(), Queue::default());
    queue.offer(Left, Up);
    queue.offer(Right, Down);
    assert!(queue.is_empty());
    (0..3).for_each(|_| _ = session.tick(&mut queue));
    assert_eq!((rows(&session), session.crew()), ([4, 5], Crew::WithBot(Right)));
}

#[test]
fn a_press_or_a_key_repeat_wins_over_an_offer_which_does_not_wait() {
    for by_hand in [Queue::press, Queue::repeat] {
        let (mut session, mut queue) = (running(), Queue::default());
        queue.offer(Right, Down);
        by_hand(&mut queue, Function::Steer(Left, Up));
        for _ in 0..2 {
            session.tick(&mut queue);
            assert_eq!((rows(&session), session.crew()), ([3, 4], Crew::People));
        }
    }
}

#[test]
fn an_offer_to_a_paused_game_or_a_demo_is_dropped() {
    for functions in [&[Pause][..], &[Pause, Demo]] {
        let mut offered = running();
        press(&mut offered, functions);
        let mut plain = offered.clone();
        request(&mut offered, |queue| queue.offer(Left, Up));
        wait(&mut plain, 1);
        assert_eq!(offered, plain);
    }
}

#[test]
fn the_crew_names_every_side_that_a_bot_has_moved() {
    let mut session = running();
    for (side, crew) in [
        (Left, Crew::WithBot(Left)),
        (Left, Crew::WithBot(Left)),
        (Right, Crew::Bots),
        (Left, Crew::Bots),
    ] {
        request(&mut session, |queue| queue.offer(side, Up));
        press(&mut session, &[Function::Steer(side, Down)]);
        assert_eq!(session.crew(), crew);
    }
}

#[test]
fn a_replay_keeps_the_crew_and_its_moves_and_a_restart_clears_it() {
    let mut session = running();
    request(&mut session, |queue| queue.offer(Left, Up));
    let replay = Arc::new(session.replay());
    assert_eq!(replay.crew, Crew::WithBot(Left));

    let mut continued = Session::new(Setup::default(), 0);
    request(&mut continued, |queue| queue.resume(Arc::clone(&replay)));
    assert_eq!((rows(&continued), continued.crew()), ([3, 4], Crew::WithBot(Left)));

    let mut taken_over = Session::new(Setup::default(), 0);
    request(&mut taken_over, |queue| queue.watch(Arc::clone(&replay)));
    assert_eq!(taken_over.crew(), Crew::People);
    request(&mut taken_over, Queue::take_over);
    assert_eq!(taken_over.crew(), Crew::WithBot(Left));

    press(&mut continued, &[Restart]);
    assert_eq!((continued.crew(), continued.replay().crew), (Crew::People, Crew::People));
}
