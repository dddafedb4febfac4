//! The control phase: what the tick's input does to the session.

use super::Session;
use super::live_game::LiveGame;
use crate::queue::QueuedInput;
use crate::{Control, Ending, Function, Queue, ReplayCursor, Speed, State};

impl Session {
    /// Begins a tick: picks its function, and carries that out unless it steers.
    pub fn control(&mut self, queue: &mut Queue) -> Option<Control> {
        self.is_tick_played = false;
        self.function = None;
        match queue.take() {
            None => self.apply_function(None),
            Some(QueuedInput::Function(function)) => self.apply_function(Some(function)),
            Some(QueuedInput::BotMove(side, steer)) if !self.in_demo() && self.is_running() => {
                self.live.crew = self.live.crew.with_bot(side);
                self.apply_function(Some(Function::Steer(side, steer)))
            }
            Some(QueuedInput::Interrupt) if self.is_running() => {
                self.apply_function(Some(Function::Pause))
            }
            Some(input) => match self.apply_command(input) {
                Some(control) => Some(control),
                // The same game is still on screen, so the tick passes as one without a function.
                None => self.apply_function(None),
            },
        }
    }

    /// Begins a tick in which nothing happens, in place of [`control`](Self::control).
    #[doc(hidden)]
    pub fn skip_tick(&mut self) {
        self.is_tick_played = false;
        self.function = None;
    }

    /// Whether the players, or the viewer of a demo, are letting time pass.
    fn is_running(&self) -> bool {
        match &self.demo {
            Some(demo) => demo.viewer_state == State::Running,
            None => self.live.game.state() == State::Running,
        }
    }

    /// Carries out the function that was pressed, if any, and decides whether the tick is played.
    fn apply_function(&mut self, pressed: Option<Function>) -> Option<Control> {
        if pressed == Some(Function::Restart) && (self.in_demo() || !self.is_running()) {
            return Some(self.restart());
        }
        if let Some(demo) = &mut self.demo {
            let plan = demo.control(pressed);
            self.is_tick_played = plan.is_played;
            self.function = plan.function;
            return plan.control;
        }
        if pressed == Some(Function::Demo) && !self.is_running() {
            self.start_demo();
            return Some(Control::DemoStarted);
        }
        self.live.control(pressed);
        self.is_tick_played = self.is_running();
        self.function = pressed;
        None
    }

    /// Carries out an input that is not one of the fifteen functions, or drops it if it does not
    /// apply. Says if it put another game on screen.
    fn apply_command(&mut self, input: QueuedInput) -> Option<Control> {
        match input {
            QueuedInput::LeaveDemo => {
                self.demo.take()?;
                Some(Control::DemoLeft)
            }
            QueuedInput::Watch(replay) => Some(self.watch(replay)),
            QueuedInput::Seek(tick) => self.seek(tick),
            QueuedInput::SeekTo(cursor) => self.seek_to(*cursor),
            QueuedInput::TakeOver => self.take_over(),
            QueuedInput::Open(setup) => self.open(setup),
            QueuedInput::Undo => self.undo(),
            QueuedInput::Resume(saved) => self.resume(ReplayCursor::new(saved)),
            QueuedInput::ResumeFrom(cursor) => self.resume(*cursor),
            QueuedInput::Step => {
                if let Some(demo) = &mut self.demo {
                    demo.step();
                }
                None
            }
            QueuedInput::MarkSlowed => {
                self.live.is_slowed |= !self.in_demo() && self.is_running();
                None
            }
            QueuedInput::EndGame => {
                if self.can_be_ended() {
                    self.live.game.end(Ending::ByPlayers);
                }
                None
            }
            QueuedInput::ChooseMode(mode) => {
                self.setup = self.setup.clone().with_mode(mode);
                self.live.game.adopt_mode(mode);
                None
            }
            QueuedInput::ChooseLaunchSpeed(speed) => {
                self.choose_launch_speed(speed);
                None
            }
            // `control` handles these three. They get here only when they do not apply.
            QueuedInput::Function(_) | QueuedInput::BotMove(..) | QueuedInput::Interrupt => None,
        }
    }

    /// Sets the launch speed of a game that has not begun. A recording can only raise the speed, so
    /// the game starts again from its seed, and is raised to `speed`.
    fn choose_launch_speed(&mut self, speed: Speed) {
        if self.in_demo() || self.live.game.ticks() > 0 || self.live.is_taken_over {
            return;
        }
        let tick_length = self.live.game.tick_length();
        self.live = LiveGame::new(self.live.game.setup(), self.live.game.seed());
        self.live.game.adopt_tick_length(tick_length);
        while self.live.game.launch_speed() < speed {
            self.live.control(Some(Function::LaunchSpeed));
        }
    }

    fn can_be_ended(&self) -> bool {
        !self.in_demo() && self.state() == State::Paused && self.game().ticks() > 0
    }

    /// Puts another live game on screen. A Classic game that was played stays on for `recording`.
    pub(super) fn replace_live(&mut self, new: LiveGame) {
        let old = std::mem::replace(&mut self.live, new);
        if old.game.ticks() > 0 && old.is_classic() {
            self.previous = Some(old);
        }
        self.demo = None;
    }
}
