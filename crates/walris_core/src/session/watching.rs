//! Watching a replay, seeking in it, and playing on from it.

use std::sync::Arc;

use super::{Control, Demo, Live, Recorder, Session};
use crate::replay::Outcome;
use crate::{Crew, Game, Queue, Replay, State};

impl Session {
    /// The live game so far, to watch later or to continue.
    pub fn replay(&self) -> Replay {
        let Live { game, recorder, crew, is_taken_over } = &self.live;
        Replay {
            setup: game.setup().clone(),
            tick_length: game.tick_length(),
            script: Arc::new(recorder.script(game)),
            crew: *crew,
            is_taken_over: *is_taken_over,
            outcome: Outcome::of(game),
        }
    }

    /// The replay on screen. While there is one, the session is also [in a demo](Self::in_demo).
    pub fn watched(&self) -> Option<&Arc<Replay>> {
        self.demo.as_ref()?.replay.as_ref()
    }

    /// Who has played the live game.
    pub fn crew(&self) -> Crew {
        self.live.crew
    }

    /// Whether the live game branched off a replay, and so enters no top ten.
    pub fn is_taken_over(&self) -> bool {
        self.live.is_taken_over
    }

    /// Shows a replay as it was after `tick` played ticks, or at its end.
    pub(super) fn show(&mut self, replay: Arc<Replay>, tick: u64) {
        self.show_watching(replay, tick, |_| {});
    }

    /// The same, calling `look` after every tick in which something happened.
    pub(crate) fn show_watching(
        &mut self,
        replay: Arc<Replay>,
        tick: u64,
        mut look: impl FnMut(&Game),
    ) {
        let stop = if tick < replay.outcome.ticks { tick } else { u64::MAX };
        let mut queue = Queue::default();
        self.demo = Some(Demo::of_replay(replay));
        while let Some(demo) = &mut self.demo
            && demo.game.ticks() < stop
            && !demo.has_ended()
        {
            demo.skip_idle_ticks(stop - demo.game.ticks() - 1);
            self.tick(&mut queue);
            look(self.game());
        }
        (self.playing, self.function) = (false, None);
    }

    pub(super) fn seek(&mut self, tick: u64) -> Option<Control> {
        let (replay, viewer) = (Arc::clone(self.watched()?), self.demo.as_ref()?.viewer);
        self.show(replay, tick);
        self.demo.as_mut()?.viewer = viewer;
        Some(Control::Sought)
    }

    /// Makes the replay's game, as it is on screen, the live one, paused.
    pub(super) fn play_on(&mut self, is_taken_over: bool) -> Option<()> {
        let demo =
            self.demo.take_if(|demo| demo.replay.is_some() && demo.game.state() != State::Over)?;
        let (events, quiet_ticks) = demo.played();
        let mut live = Live {
            recorder: Recorder::from_played(events, quiet_ticks),
            crew: demo.replay.as_ref()?.crew,
            game: demo.game,
            is_taken_over,
        };
        live.pause();
        self.replace_live(live);
        Some(())
    }
}
