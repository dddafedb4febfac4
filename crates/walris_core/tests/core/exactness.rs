//! Replays, seeking and saves are exact in stages, with undo, and in Duet, with rescues.

use std::sync::Arc;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use walris_core::{Control, Function, Game, Mode, Queue, Session, Setup, State};

use crate::builders::builders;
use crate::duet::with_full_meter;
use crate::skipping::assert_skipping_changes_nothing;
use crate::stages::Draft;
use crate::{press, request, seeded};

/// What the players do, and for how many ticks they then wait.
#[derive(Clone, Copy, Debug)]
enum Action {
    Press(Function, u64),
    Undo,
}

fn any_actions(longest_wait: u64) -> impl Strategy<Value = Vec<Action>> {
    let number = prop_oneof![30 => 0..10u8, 1 => 10..13u8];
    let press = (number, 0..=longest_wait)
        .prop_map(|(number, ticks)| Action::Press(Function::from_number(number).unwrap(), ticks));
    vec(prop_oneof![25 => press, 1 => Just(Action::Undo)], 0..120)
}

/// A cramped stage with nearly full columns of tiles and fish, after its first tick.
fn any_stage() -> impl Strategy<Value = Session> {
    let middle = vec("[.37F]{3}", 2..5);
    let goal = select(&["FreeFish", "Walls(1)", "Walls(4)", "Score(90)"][..]);
    let limit = select(&["None", "Shapes(2)", "Shapes(6)", "Seconds(1)", "Seconds(4)"][..]);
    (middle, 3..=10u8, "[oI7]{1,4}", "[oI7]{1,4}", goal, limit).prop_map(
        |(middle, speed, left, right, goal, limit)| {
            let mut rows = Vec::from_iter(middle.iter().map(|row| format!("....{row}....")));
            rows[0].replace_range(5..6, "F");
            let tiles = Vec::from_iter(rows.iter().map(String::as_str));
            Draft { speed, left: &left, right: &right, goal, limit, ..Draft::of(&tiles) }.start()
        },
    )
}

/// A Duet whose meter is full, and whose patterns will soon block a launch.
fn any_duet() -> impl Strategy<Value = Session> {
    let pattern = select(&["0 0", "0 0  1 0", "0 0  1 1", "0 0  1 0  1 1", "0 0  1 0  2 0"][..]);
    (6..14u16, pattern).prop_map(|(width, pattern)| with_full_meter(width, pattern))
}

/// A game with all that `Game`'s own equality leaves out: who built each tile, and the fish.
fn whole(game: &Game) -> (Game, Vec<String>) {
    (game.clone(), builders(game.area()))
}

/// Plays the actions and ends paused or over. Gives the game after each tick that was not undone.
fn play(session: &mut Session, actions: &[Action]) -> Vec<Game> {
    let mut history = vec![session.game().clone()];
    let mut tick = |session: &mut Session, queue: &mut Queue| {
        let control = session.tick(queue);
        let ticks = session.game().ticks();
        history.retain(|game| game.ticks() <= ticks);
        if control == Some(Control::Undone)
            && let Some(then) = history.last()
        {
            let now = session.game();
            assert_eq!((now.score(), now.teamwork()), (then.score(), then.teamwork()));
            assert_eq!(builders(now.area()), builders(then.area()));
        }
        if history.last().is_none_or(|game| game.ticks() < ticks) {
            history.push(session.game().clone());
        }
    };
    let mut queue = Queue::default();
    for &action in actions {
        if session.state() == State::Paused {
            queue.press(Function::Pause);
            tick(session, &mut queue);
        }
        match action {
            Action::Press(function, ticks) => {
                queue.press(function);
                for _ in 0..=ticks {
                    tick(session, &mut queue);
                }
            }
            Action::Undo => {
                queue.undo();
                tick(session, &mut queue);
            }
        }
    }
    request(session, Queue::interrupt);
    if session.shows_help() {
        press(session, &[Function::Help]);
    }
    history
}

fn assert_replay_and_seeking_are_exact(session: &Session, history: &[Game], stops: &[Index]) {
    let replay = Arc::new(session.replay());
    assert_eq!(replay.play(), replay.outcome);
    let mut viewer = Session::new(Setup::default(), 0);
    request(&mut viewer, |queue| queue.watch(Arc::clone(&replay)));
    for stop in stops {
        let then = stop.get(history);
        // The last tick stands for the replay's end, which is after the pause.
        if then.ticks() < replay.outcome.ticks {
            request(&mut viewer, |queue| queue.seek(then.ticks()));
            assert_eq!(whole(viewer.game()), whole(then));
        }
    }
    request(&mut viewer, |queue| queue.seek(u64::MAX));
    assert_eq!(whole(viewer.game()), whole(session.game()));
    assert_skipping_changes_nothing(session.replay(), 17);
}

/// Plays on in a session, in a snapshot of it, and in another session that continues its save.
fn assert_saves_are_exact(mut session: Session, rest: &[Action]) {
    let mut copies = vec![session.clone()];
    if session.state() != State::Over {
        let mut continued = Session::new(Setup::default(), 0);
        request(&mut continued, |queue| queue.resume(Arc::new(session.replay())));
        assert_eq!(whole(continued.game()), whole(session.game()));
        copies.push(continued);
    }
    play(&mut session, rest);
    for mut copy in copies {
        play(&mut copy, rest);
        assert_eq!(whole(copy.game()), whole(session.game()));
        assert_eq!(
            (copy.stars(), copy.is_taken_over()),
            (session.stars(), session.is_taken_over())
        );
        assert_eq!(copy.replay().play(), session.replay().outcome);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_stages_replay_and_seeking_are_exact(
        mut session in any_stage(),
        actions in any_actions(12),
        stops in vec(any::<Index>(), 6),
    ) {
        let history = play(&mut session, &actions);
        assert_replay_and_seeking_are_exact(&session, &history, &stops);
    }

    #[test]
    fn a_stage_that_was_undone_replays_and_saves_exactly(
        mut session in any_stage(),
        actions in any_actions(12),
        rest in any_actions(12),
        stops in vec(any::<Index>(), 6),
    ) {
        let history = play(&mut session, &actions);
        prop_assume!(session.is_taken_over());
        assert_replay_and_seeking_are_exact(&session, &history, &stops);
        assert_saves_are_exact(session, &rest);
    }

    #[test]
    fn a_stages_save_is_exact(
        mut session in any_stage(),
        actions in any_actions(12),
        cut in any::<Index>(),
    ) {
        let (first, rest) = actions.split_at(cut.index(actions.len() + 1));
        play(&mut session, first);
        assert_saves_are_exact(session, rest);
    }

    #[test]
    fn a_duet_with_a_rescue_replays_seeks_and_saves_exactly(
        mut session in any_duet(),
        actions in any_actions(2),
        stops in vec(any::<Index>(), 6),
        cut in any::<Index>(),
    ) {
        let mut saved = session.clone();
        let history = play(&mut session, &actions);
        prop_assume!(session.game().teamwork().rescues > 0);
        assert_replay_and_seeking_are_exact(&session, &history, &stops);

        // Saves are made shortly before the rescue, and shortly after it.
        let (first, rest) = actions.split_at(cut.index(actions.len().min(30)));
        play(&mut saved, first);
        assert_saves_are_exact(saved, rest);
    }

    #[test]
    fn duets_score_is_marathons_plus_the_two_bonuses(
        mut session in any_duet(),
        actions in any_actions(2),
    ) {
        play(&mut session, &actions);
        let mut marathon = session.replay();
        // Until a rescue, the same presses give the same tiles in Marathon.
        prop_assume!(session.game().teamwork().rescues == 0);
        marathon.setup = marathon.setup.with_mode(Mode::Marathon);
        let teamwork = session.game().teamwork();
        let bonuses = teamwork.shared_bonus + teamwork.multiple_bonus;
        prop_assert_eq!(marathon.play().score + bonuses, session.game().score());
    }
}
