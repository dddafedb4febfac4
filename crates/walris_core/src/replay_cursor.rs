//! Playing a replay, at once or a little at a time.

use std::sync::Arc;

use crate::demo::Demo;
use crate::{Game, Outcome, Replay};

/// A position in a replay, which moves by as much work as the caller allows.
///
/// A replay of a few bytes can claim millions of ticks. A window spreads those over its frames,
/// then hands the cursor to [`Queue::seek_to`](crate::Queue::seek_to) or
/// [`Queue::resume_from`](crate::Queue::resume_from). A clone copies one [`Game`] and shares the
/// script, so clones can serve as checkpoints.
///
/// ```
/// use std::sync::Arc;
/// use walris_core::{Function, Queue, ReplayCursor, Session, Setup};
///
/// let mut session = Session::new(Setup::default(), 7);
/// let mut queue = Queue::default();
/// queue.press(Function::Pause);
/// for _ in 0..2000 {
///     session.tick(&mut queue);
/// }
///
/// let mut cursor = ReplayCursor::new(Arc::new(session.replay()));
/// while !cursor.advance(u64::MAX, 10) {
///     println!("{} ticks so far", cursor.game().ticks());
/// }
/// assert_eq!(cursor.outcome(), cursor.replay().outcome);
/// ```
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayCursor {
    replay: Arc<Replay>,
    demo: Demo,
    /// The last step played no tick, but paused or ended the game or acted within a pause. So the
    /// game is no longer as its last tick left it.
    is_after_its_tick: bool,
}

impl ReplayCursor {
    /// A cursor at the start of the replay.
    pub fn new(replay: Arc<Replay>) -> Self {
        Self { demo: Demo::of_replay(Arc::clone(&replay)), replay, is_after_its_tick: false }
    }

    /// The replay that the cursor plays.
    pub fn replay(&self) -> &Arc<Replay> {
        &self.replay
    }

    /// The game at the cursor's position.
    pub fn game(&self) -> &Game {
        &self.demo.game
    }

    /// Where the game stands at the cursor. At the replay's end, this is [`Replay::play`]'s result.
    pub fn outcome(&self) -> Outcome {
        Outcome::of(self.game())
    }

    /// Takes up to `most_steps` steps toward the moment after `to_tick` played ticks, and says
    /// whether the cursor is there, or at the replay's end.
    ///
    /// The replay's last tick and any later one, such as `u64::MAX`, mean its end. A cursor that
    /// is already past `to_tick` starts again from the beginning.
    ///
    /// A step skips idle ticks, then takes at most one event and plays at most one tick. So its
    /// cost depends on the size of the area, and never on the script.
    pub fn advance(&mut self, to_tick: u64, most_steps: u32) -> bool {
        let stop = if to_tick < self.replay.outcome.ticks { to_tick } else { u64::MAX };
        if self.is_past(stop) {
            *self = Self::new(Arc::clone(&self.replay));
        }
        for _ in 0..most_steps {
            if self.has_reached(stop) {
                break;
            }
            self.step(stop);
        }
        self.has_reached(stop)
    }

    /// Moves to `to_tick`, however long that takes.
    pub(crate) fn run_to(&mut self, to_tick: u64) {
        while !self.advance(to_tick, u32::MAX) {}
    }

    /// The demo that shows the replay from the cursor on.
    pub(crate) fn into_demo(self) -> Demo {
        self.demo
    }

    fn is_past(&self, tick: u64) -> bool {
        let played = self.game().ticks();
        played > tick || (played == tick && self.is_after_its_tick)
    }

    fn has_reached(&self, tick: u64) -> bool {
        self.game().ticks() >= tick || self.demo.has_ended()
    }

    fn step(&mut self, stop: u64) {
        self.demo.skip_idle_ticks(stop - self.game().ticks() - 1);
        let ticks_before = self.game().ticks();
        let plan = self.demo.advance_replay();
        if plan.is_played {
            self.demo.game.play_tick(plan.function);
        }
        self.is_after_its_tick = self.game().ticks() == ticks_before;
    }
}

impl Replay {
    /// Plays it, and gives what [`outcome`](Self::outcome) should be.
    ///
    /// This can take time in proportion to the [`ticks`](Outcome::ticks) that it claims, so put a
    /// limit on those before you play a stranger's replay.
    pub fn play(&self) -> Outcome {
        let mut cursor = ReplayCursor::new(Arc::new(self.clone()));
        cursor.run_to(u64::MAX);
        cursor.outcome()
    }

    /// The tick of each wall, for a timeline.
    pub fn wall_ticks(&self) -> Vec<u64> {
        let mut cursor = ReplayCursor::new(Arc::new(self.clone()));
        let mut ticks = Vec::new();
        loop {
            let has_ended = cursor.advance(u64::MAX, 1);
            // A step plays one tick at most, so any new walls fell in that tick.
            ticks.resize(cursor.game().walls() as usize, cursor.game().ticks());
            if has_ended {
                return ticks;
            }
        }
    }
}
