//! Live input, waiting for its tick.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::{Daily, Function, Mode, Replay, ReplayCursor, Setup, Side, Speed, Stage, Steer};

/// One thing that a tick takes from the queue. The methods of [`Queue`] describe each.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "the methods of `Queue` have them")]
pub enum QueuedInput {
    Function(Function),
    /// A bot's move.
    BotMove(Side, Steer),
    /// Pause if the game is running. That is decided in the tick, because a press that is earlier
    /// in the queue may still resume the game.
    Interrupt,
    LeaveDemo,
    EndGame,
    ChooseMode(Mode),
    ChooseLaunchSpeed(Speed),
    Watch(Arc<Replay>),
    Seek(u64),
    SeekTo(Box<ReplayCursor>),
    Step,
    TakeOver,
    Resume(Arc<Replay>),
    ResumeFrom(Box<ReplayCursor>),
    /// Readies a stage or a daily game, or with `None` a usual one.
    Open(Option<Setup>),
    Undo,
    MarkSlowed,
}

/// Live input, first in and first out. A tick takes a press, else a key repeat, else a bot's move.
///
/// Nothing acts until a [`Session`](crate::Session) takes it, one thing a tick. A request that
/// does not apply by then, such as a seek with no replay on screen, is dropped.
///
/// ```
/// use walris_core::{Function, Queue, Session, Setup, State};
///
/// let mut session = Session::new(Setup::default(), 7);
/// let mut queue = Queue::default();
/// queue.press(Function::Pause);
/// queue.press(Function::Help);
///
/// session.tick(&mut queue);
/// assert_eq!(session.state(), State::Running);
/// session.tick(&mut queue);
/// assert_eq!(session.state(), State::Help);
/// ```
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[cfg_attr(feature = "reflect", reflect(opaque, Clone, Debug))]
pub struct Queue {
    presses: VecDeque<QueuedInput>,
    repeats: VecDeque<Function>,
    offer: Option<(Side, Steer)>,
}

impl Queue {
    /// Adds a press. None is ever lost.
    pub fn press(&mut self, function: Function) {
        self.presses.push_back(QueuedInput::Function(function));
    }

    /// Adds a key repeat, unless the same one is waiting: repeats never pile up.
    pub fn repeat(&mut self, function: Function) {
        if !self.repeats.contains(&function) {
            self.repeats.push_back(function);
        }
    }

    /// Offers a bot's move for the next tick alone, so that it never delays a person. A game in
    /// which one is taken has the bot in its [`Crew`](crate::Crew).
    pub fn offer(&mut self, side: Side, steer: Steer) {
        self.offer = Some((side, steer));
    }

    /// Withdraws the waiting repeats whose keys are no longer held.
    pub fn retain_repeats(&mut self, mut is_held: impl FnMut(Function) -> bool) {
        self.repeats.retain(|&function| is_held(function));
    }

    /// Pauses the game if it is running once the earlier presses have acted. Never resumes it.
    pub fn interrupt(&mut self) {
        self.presses.push_back(QueuedInput::Interrupt);
    }

    /// Returns from a demo or a replay to the game that it suspended.
    pub fn leave_demo(&mut self) {
        self.presses.push_back(QueuedInput::LeaveDemo);
    }

    /// Ends a live game that has begun and is paused. Its score stands.
    pub fn end_game(&mut self) {
        self.presses.push_back(QueuedInput::EndGame);
    }

    /// Sets the mode of new games, and of the live one if it has not begun.
    pub fn choose_mode(&mut self, mode: Mode) {
        self.presses.push_back(QueuedInput::ChooseMode(mode));
    }

    /// Sets the launch speed of a live game that has not begun, to no less than the configured one.
    /// The game records it as so many presses of the launch speed key.
    #[doc(hidden)]
    pub fn choose_launch_speed(&mut self, speed: Speed) {
        self.presses.push_back(QueuedInput::ChooseLaunchSpeed(speed));
    }

    /// Suspends the live game and shows a replay from its start. Keys act on it as on a demo.
    pub fn watch(&mut self, replay: Arc<Replay>) {
        self.presses.push_back(QueuedInput::Watch(replay));
    }

    /// Moves the replay on screen to just after this many played ticks.
    pub fn seek(&mut self, tick: u64) {
        self.push_seek(QueuedInput::Seek(tick));
    }

    /// As [`seek`](Self::seek), but to a position that is prepared, so the tick has nothing to
    /// play. It is dropped unless the cursor's replay equals the one on screen.
    #[doc(hidden)]
    pub fn seek_to(&mut self, cursor: ReplayCursor) {
        self.push_seek(QueuedInput::SeekTo(Box::new(cursor)));
    }

    /// Dragging a timeline asks for many seeks in a row, and only the last one matters.
    fn push_seek(&mut self, seek: QueuedInput) {
        if matches!(self.presses.back(), Some(QueuedInput::Seek(_) | QueuedInput::SeekTo(_))) {
            self.presses.pop_back();
        }
        self.presses.push_back(seek);
    }

    /// Plays one tick of the replay on screen, and holds it there.
    pub fn step(&mut self) {
        self.presses.push_back(QueuedInput::Step);
    }

    /// Makes the replay on screen the live game, paused, unless it is over. It enters no top ten.
    pub fn take_over(&mut self) {
        self.presses.push_back(QueuedInput::TakeOver);
    }

    /// Makes an unfinished game the live one, paused where it was left.
    pub fn resume(&mut self, saved: Arc<Replay>) {
        self.presses.push_back(QueuedInput::Resume(saved));
    }

    /// As [`resume`](Self::resume), from a cursor at the end of the saved game. If the cursor is
    /// short of the end, the tick plays the rest.
    #[doc(hidden)]
    pub fn resume_from(&mut self, cursor: ReplayCursor) {
        self.presses.push_back(QueuedInput::ResumeFrom(Box::new(cursor)));
    }

    /// Throws the live game away, and readies a stage, paused. Each restart then tries it again.
    pub fn open_stage(&mut self, stage: &Stage) {
        self.open(Some(stage.setup()));
    }

    /// As [`open_stage`](Self::open_stage), for a day's game.
    #[doc(hidden)]
    pub fn open_daily(&mut self, daily: Daily) {
        self.open(Some(daily.setup()));
    }

    /// Throws away a stage that was opened, and readies a usual game.
    pub fn leave_stage(&mut self) {
        self.open(None);
    }

    fn open(&mut self, setup: Option<Setup>) {
        // As with a restart, a game stops before it is replaced, so that it can be saved.
        self.interrupt();
        self.presses.push_back(QueuedInput::Open(setup));
    }

    /// In a stage that is not won, takes back the latest landing or miss: the game goes back to just
    /// after the one before, paused. That try can then earn only the first star.
    pub fn undo(&mut self) {
        self.presses.push_back(QueuedInput::Undo);
    }

    /// Marks the live game, if it is running, as one that is played at less than full speed.
    #[doc(hidden)]
    pub fn mark_slowed(&mut self) {
        self.presses.push_back(QueuedInput::MarkSlowed);
    }

    /// Whether no press and no key repeat is waiting.
    pub fn is_empty(&self) -> bool {
        self.presses.is_empty() && self.repeats.is_empty()
    }

    /// The input of one tick. A bot's move is dropped if anything else comes first.
    #[doc(hidden)]
    pub fn take(&mut self) -> Option<QueuedInput> {
        let offer = self.offer.take();
        if let Some(input) = self.presses.pop_front() {
            return Some(input);
        }
        if let Some(function) = self.repeats.pop_front() {
            return Some(QueuedInput::Function(function));
        }
        let (side, steer) = offer?;
        Some(QueuedInput::BotMove(side, steer))
    }
}
