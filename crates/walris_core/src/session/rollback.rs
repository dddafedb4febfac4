//! What online play needs: going back a few ticks, and showing a game that is played elsewhere.

use super::Session;
use super::live_game::{LiveGame, Snapshot};
use crate::{Launch, Queue, ReplayCursor, TickEvent};

impl Session {
    /// A session whose live game is the cursor's, paused unless it is over.
    #[doc(hidden)]
    pub fn continuing(cursor: ReplayCursor) -> Self {
        let replay = cursor.replay();
        let session = Self::new(replay.setup.clone(), replay.script.seed);
        let crew = replay.crew;
        let is_taken_over = replay.is_taken_over;
        Self { live: LiveGame::from_demo(cursor.into_demo(), crew, is_taken_over), ..session }
    }

    /// The live game as it is between two ticks.
    #[doc(hidden)]
    pub fn snapshot(&self) -> Snapshot {
        self.live.snapshot()
    }

    /// Rolls the live game and its recording back. The snapshot must be of this game's own past.
    #[doc(hidden)]
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.live.restore(snapshot);
    }

    /// Replaces the live game with `other`'s. A restart then gives the same stage, or the
    /// same mode with this session's own configuration.
    #[doc(hidden)]
    pub fn adopt_game_of(&mut self, other: Self) {
        let setup = other.live.game.setup();
        if setup.has_occasion() {
            self.opened = Some(setup.clone());
        } else {
            self.opened = None;
            self.setup = self.setup.clone().with_mode(setup.mode());
        }
        self.live = other.live;
        self.demo = None;
    }

    /// As [`tick`](Self::tick), and calls `report` for each thing that happens, with the tick's number.
    #[doc(hidden)]
    pub fn tick_and_report(&mut self, queue: &mut Queue, mut report: impl FnMut(u64, TickEvent)) {
        let tick = self.game().ticks() + 1;
        let mut report = |event| report(tick, event);
        let launch_speed = self.game().launch_speed();
        self.control(queue);
        for (side, launch) in self.launch().iter() {
            match launch {
                Some(Launch::Launched) => report(TickEvent::Launched(side)),
                Some(Launch::Rescued) => report(TickEvent::Rescued(side)),
                Some(Launch::Waiting | Launch::Blocked) | None => {}
            }
        }
        if let Some(steered) = self.steer() {
            report(TickEvent::Steered(steered));
        }
        for (side, flight) in self.collision().iter() {
            if flight.stepped {
                report(TickEvent::Stepped(side));
            }
            if flight.collided {
                report(TickEvent::Collided(side));
            }
            if let Some(cost) = flight.missed {
                report(TickEvent::Missed(side, cost));
            }
        }
        while let Some(shape) = self.disintegrate() {
            report(TickEvent::Disintegrated(shape));
        }
        while let Some(collapse) = self.collapse() {
            report(TickEvent::Collapsed(collapse));
        }
        if self.game().launch_speed() > launch_speed {
            report(TickEvent::LaunchSpeedRaised(self.game().launch_speed()));
        }
    }
}
