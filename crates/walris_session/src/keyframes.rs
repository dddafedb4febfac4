//! Copies of a cursor at even intervals, so that a seek need not play a replay from its start.

use std::sync::Arc;

use crate::{Cursor, Recording};

/// The keyframes of one replay, the earliest first.
pub struct Keyframes<R: Recording>(Vec<R::Cursor>);

impl<R: Recording> Default for Keyframes<R> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<R: Recording> Keyframes<R> {
    /// Keeps a copy of a cursor that is passing through its replay, if the last one lies far enough back.
    ///
    /// A cursor of another replay begins the keyframes afresh.
    pub fn offer(&mut self, cursor: &R::Cursor) {
        if self.0.first().is_some_and(|first| !Arc::ptr_eq(first.replay(), cursor.replay())) {
            self.0.clear();
        }
        let interval = cursor.replay().summary().ticks / (cursor.most_copies() + 1) + 1;
        if cursor.ticks() >= self.0.last().map_or(0, Cursor::ticks) + interval {
            self.0.push(cursor.clone());
        }
    }

    /// A cursor of this replay from which it is not far to the moment after `tick` ticks.
    pub fn before(&self, replay: &Arc<R>, tick: u64) -> R::Cursor {
        // A keyframe at `tick` itself is no use: it may lie after a pause, which takes no tick.
        let is_before = |it: &&R::Cursor| it.ticks() < tick && Arc::ptr_eq(it.replay(), replay);
        match self.0.iter().rfind(is_before) {
            Some(keyframe) => keyframe.clone(),
            None => R::Cursor::new(Arc::clone(replay)),
        }
    }
}

#[cfg(test)]
mod tests {
    use walris_core::{Function, Queue, Replay, ReplayCursor, Session, Setup, Side, Steer};

    use super::*;

    fn replay_with_pauses() -> Arc<Replay> {
        let mut session = Session::new(Setup::default(), 3);
        let mut queue = Queue::default();
        queue.press(Function::Pause);
        for tick in 0..4000 {
            match tick % 50 {
                10 | 14 => queue.press(Function::Pause),
                30 => queue.press(Function::Steer(Side::Left, Steer::Rotate)),
                _ => {}
            }
            session.tick(&mut queue);
        }
        Arc::new(session.replay())
    }

    #[test]
    fn a_seek_from_a_keyframe_is_short_and_ends_as_one_from_the_start_does() {
        let replay = replay_with_pauses();
        let mut keyframes = Keyframes::<Replay>::default();
        let mut cursor = ReplayCursor::new(Arc::clone(&replay));
        while !cursor.advance(u64::MAX, 1) {
            keyframes.offer(&cursor);
        }
        assert!((32..=64).contains(&keyframes.0.len()), "{}", keyframes.0.len());

        for tick in (0..replay.outcome.ticks).step_by(7) {
            let mut from_keyframe = keyframes.before(&replay, tick);
            assert!(tick - Cursor::ticks(&from_keyframe) <= replay.outcome.ticks / 32);
            let mut from_start = ReplayCursor::new(Arc::clone(&replay));
            Cursor::run_to(&mut from_keyframe, tick);
            Cursor::run_to(&mut from_start, tick);
            assert_eq!(from_keyframe.game(), from_start.game());
        }
        assert_eq!(Cursor::ticks(&keyframes.before(&replay_with_pauses(), 3000)), 0);
    }
}
