//! A script's clock and the game that it drives.

use std::sync::Arc;

use crate::{Control, Ending, Event, Function, Game, Mode, Replay, Script, Setup, State};

/// How long a running game plays on after its script's last event.
pub(crate) const PLAYS_ON_TICKS: u64 = 60_000;

/// What a demo does in one tick.
#[derive(Default)]
pub(crate) struct TickPlan {
    /// The phases from launch to collapse run in this tick.
    pub is_played: bool,
    /// The script's function for this tick.
    pub function: Option<Function>,
    /// Set if the script put another game on screen.
    pub control: Option<Control>,
}

/// A game that a script drives: demo mode's, or a replay's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Demo {
    pub game: Game,
    /// The viewer's own pause and help. They hold the clock and leave the script's game alone.
    pub viewer_state: State,
    /// The game runs on after the last event with no limit, and not only for `PLAYS_ON_TICKS`.
    pub plays_on_forever: bool,
    /// The next tick passes although the viewer holds the clock.
    is_stepping: bool,
    /// The replay that the script belongs to, if it does.
    pub replay: Option<Arc<Replay>>,
    script: Arc<Script>,
    next_event: usize,
    ticks_since_event: u64,
}

impl Demo {
    pub fn new(setup: &Setup, script: Arc<Script>) -> Self {
        let mut game = Game::new(&setup.clone().with_mode(Mode::Classic), script.seed);
        if !script.starts_paused() {
            game.command(Function::Pause);
        }
        Self::of_game(game, script, None)
    }

    pub fn of_replay(replay: Arc<Replay>) -> Self {
        let mut game = Game::new(&replay.setup, replay.script.seed);
        game.adopt_tick_length(replay.tick_length);
        Self::of_game(game, Arc::clone(&replay.script), Some(replay))
    }

    fn of_game(game: Game, script: Arc<Script>, replay: Option<Arc<Replay>>) -> Self {
        Self {
            game,
            viewer_state: State::Running,
            plays_on_forever: false,
            is_stepping: false,
            replay,
            script,
            next_event: 0,
            ticks_since_event: 0,
        }
    }

    /// The events so far, and the ticks since the last of them.
    pub fn played(&self) -> (&[Event], u64) {
        (&self.script.events[..self.next_event], self.ticks_since_event)
    }

    /// Holds the clock, but lets the next tick pass.
    pub fn step(&mut self) {
        self.viewer_state = State::Paused;
        self.is_stepping = true;
    }

    pub fn state(&self) -> State {
        if self.viewer_state == State::Running { self.game.state() } else { self.viewer_state }
    }

    /// Whether the demo has nothing more to show.
    pub fn has_ended(&self) -> bool {
        // A forged replay's script may never end its game, so stop at the ticks that it claims.
        if let Some(replay) = &self.replay
            && (self.game.state() == State::Over || self.game.ticks() > replay.outcome.ticks)
        {
            return true;
        }
        let is_out_of_time = self.ticks_since_event >= PLAYS_ON_TICKS && !self.plays_on_forever;
        self.next_event == self.script.events.len()
            && (self.game.state() != State::Running || is_out_of_time)
    }

    /// The control phase of a demo. `pressed` is the viewer's function, which can only pause,
    /// resume or show the help.
    pub fn control(&mut self, pressed: Option<Function>) -> TickPlan {
        if let Some(function) = pressed {
            self.viewer_state = self.viewer_state.after(function);
        }
        let may_pass = std::mem::take(&mut self.is_stepping) || self.viewer_state == State::Running;
        if !may_pass || self.has_ended() {
            return TickPlan::default();
        }
        if self.replay.is_some() {
            return self.next_played_tick();
        }
        let control = match self.advance_clock() {
            Some(Function::Restart) => {
                self.game = Game::new(self.game.setup(), self.script.seed);
                Control::DemoRestarted
            }
            Some(Function::Demo) if self.game.state() != State::Running => {
                *self = Self::new(self.game.setup(), Arc::clone(&self.script));
                Control::DemoLooped
            }
            function => {
                if let Some(function) = function {
                    self.game.command(function);
                }
                return TickPlan {
                    is_played: self.game.state() == State::Running,
                    function,
                    control: None,
                };
            }
        };
        TickPlan { control: Some(control), ..TickPlan::default() }
    }

    /// Moves a replay to its next played tick. The players' pauses, and what they did in them,
    /// take no time.
    fn next_played_tick(&mut self) -> TickPlan {
        loop {
            let plan = self.advance_replay();
            if plan.is_played || self.has_ended() {
                return plan;
            }
        }
    }

    /// Moves a replay that has not ended to its next tick, or to its next event if the players
    /// have paused. The caller plays the tick, if there is one to play.
    pub fn advance_replay(&mut self) -> TickPlan {
        self.skip_wait(u64::MAX);
        let function = self.advance_clock();
        if let Some(function) = function {
            self.game.command(function);
        }
        if self.game.state() == State::Running {
            return TickPlan { is_played: true, function, control: None };
        }
        // End game is not one of the fifteen functions, so only the outcome records it.
        if let Some(replay) = &self.replay
            && replay.outcome.ending == Some(Ending::ByPlayers)
            && self.has_ended()
        {
            self.game.end(Ending::ByPlayers);
        }
        TickPlan::default()
    }

    /// Lets one tick of the script pass, and returns the function that is due in it.
    fn advance_clock(&mut self) -> Option<Function> {
        self.ticks_since_event += 1;
        let event = self.script.events.get(self.next_event)?;
        if self.ticks_since_event != event.gap.get() {
            return None;
        }
        self.next_event += 1;
        self.ticks_since_event = 0;
        Some(event.function)
    }

    /// Passes up to `most` ticks in which nothing would happen, and says how many. It never passes
    /// the tick that ends the demo.
    pub fn skip_idle_ticks(&mut self, most: u64) -> u64 {
        if self.game.state() != State::Running {
            return self.skip_wait(most);
        }
        let before_script_acts = match self.ticks_before_event() {
            Some(ticks) => ticks,
            None if self.plays_on_forever => u64::MAX,
            None => PLAYS_ON_TICKS.saturating_sub(self.ticks_since_event + 1),
        };
        let last_tick = self.replay.as_ref().map_or(u64::MAX, |replay| replay.outcome.ticks);
        let before_replay_ends = last_tick.saturating_sub(self.game.ticks());
        let skipped = self.game.coast(most.min(before_script_acts).min(before_replay_ends));
        self.ticks_since_event += skipped;
        skipped
    }

    /// Passes up to `most` ticks in which a stopped game only waits, so that no gap takes long.
    fn skip_wait(&mut self, most: u64) -> u64 {
        if self.game.state() == State::Running {
            return 0;
        }
        let Some(wait) = self.ticks_before_event() else { return most };
        let skipped = most.min(wait);
        self.ticks_since_event += skipped;
        skipped
    }

    /// How many ticks pass before the tick of the next event, if there is one.
    fn ticks_before_event(&self) -> Option<u64> {
        let event = self.script.events.get(self.next_event)?;
        Some(event.gap.get() - self.ticks_since_event - 1)
    }
}
