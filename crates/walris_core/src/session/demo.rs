//! A script's clock and the game that it drives.

use std::sync::Arc;

use crate::{Control, Function, Game, Mode, Script, Setup, State};

/// How long a running game plays on after its script's last event.
pub(super) const PLAYS_ON_TICKS: u64 = 60_000;

/// What a demo does in one tick.
#[derive(Default)]
pub(super) struct Cue {
    pub playing: bool,
    pub function: Option<Function>,
    pub control: Option<Control>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Demo {
    pub game: Game,
    /// The viewer's own pause and help. They hold the clock and leave the script's game alone.
    pub viewer: State,
    pub plays_on_forever: bool,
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
        Self {
            game,
            viewer: State::Running,
            plays_on_forever: false,
            script,
            next_event: 0,
            ticks_since_event: 0,
        }
    }

    pub fn state(&self) -> State {
        if self.viewer == State::Running { self.game.state() } else { self.viewer }
    }

    pub fn has_ended(&self) -> bool {
        let is_out_of_time = self.ticks_since_event >= PLAYS_ON_TICKS && !self.plays_on_forever;
        self.next_event == self.script.events.len()
            && (self.game.state() != State::Running || is_out_of_time)
    }

    pub fn control(&mut self, pressed: Option<Function>) -> Cue {
        self.viewer = pressed.map_or(self.viewer, |function| self.viewer.after(function));
        if self.viewer != State::Running || self.has_ended() {
            return Cue::default();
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
                function.into_iter().for_each(|function| self.game.command(function));
                return Cue {
                    playing: self.game.state() == State::Running,
                    function,
                    control: None,
                };
            }
        };
        Cue { control: Some(control), ..Cue::default() }
    }

    fn advance_clock(&mut self) -> Option<Function> {
        self.ticks_since_event += 1;
        let event = self.script.events.get(self.next_event)?;
        (self.ticks_since_event == event.gap.get()).then(|| {
            self.next_event += 1;
            self.ticks_since_event = 0;
            event.function
        })
    }

    /// Passes up to `most` ticks in which a stopped game only waits, so that no gap takes long.
    pub fn skip_idle_ticks(&mut self, most: u64) -> u64 {
        if self.game.state() == State::Running {
            return 0;
        }
        let Some(event) = self.script.events.get(self.next_event) else { return most };
        let skipped = most.min(event.gap.get() - self.ticks_since_event - 1);
        self.ticks_since_event += skipped;
        skipped
    }
}
