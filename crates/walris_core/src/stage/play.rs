//! Starting and playing a stage.

use std::num::NonZeroU64;

use crate::{Event, Function, Game, Outcome, Replay, Script, Session, Setup, Stage};

impl Stage {
    /// What its games start from. They are the same whatever the seed.
    pub fn setup(&self) -> Setup {
        Setup::of_stage(self)
    }

    /// Plays a script as demo mode would, and returns the game as that leaves it.
    pub fn play(&self, script: &Script) -> Game {
        let mut session = Session::new(self.setup(), 0);
        session.reconfigure(self.setup(), script.clone());
        session.play_demo(None);
        session.game().clone()
    }

    /// The [`solution`](Self::solution), for [`Queue::watch`](crate::Queue::watch).
    #[doc(hidden)]
    pub fn solution_replay(&self) -> Option<Replay> {
        let mut script = self.solution()?.clone();
        if !script.starts_paused() {
            // A replay begins paused, and resuming it takes the first tick. That tick comes out of
            // the first gap with one to spare, so that the presses from there on keep their times.
            if let Some(event) = script.events.iter_mut().find(|event| event.gap.get() > 1) {
                event.gap = NonZeroU64::new(event.gap.get() - 1)?;
            }
            script.events.insert(0, Event::new(NonZeroU64::MIN, Function::Pause));
        }
        let no_end = Outcome { ticks: u64::MAX, ..Outcome::default() };
        let mut replay = Replay::new(self.setup(), script, no_end);
        replay.outcome = replay.play();
        Some(replay)
    }
}
