//! The entity that holds a session, and the systems that drive it.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use walris_storage::FileError;
use walris_ui::ShownPanel;

use crate::rules::Event;
use crate::screen::Screen;
use crate::session::{Frame, Key, Session, Stage};

/// A session, and what the window shows of it.
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Console {
    session: Session,
    screen: Screen,
    /// While the player falls, runs or waits: the time until the next frame.
    next_frame_in: Option<Duration>,
    /// Whether a panel is up: the front door before a game, and otherwise the pause panel.
    is_paused: bool,
}

impl From<Session> for Console {
    fn from(mut session: Session) -> Self {
        session.hide_key_hints();
        let is_paused = session.stage() == Stage::Name;
        Self { screen: session.screen(), session, next_frame_in: None, is_paused }
    }
}

impl Console {
    /// The session.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// What is on screen, which during a fall is behind the session.
    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    /// Makes the screen anew, as another language needs.
    pub fn redraw(&mut self) {
        if !self.is_animating() {
            self.screen = self.session.screen();
        }
    }

    /// Saves the game under way, because the players are leaving.
    pub fn quit(&mut self) -> Result<(), FileError> {
        self.session.quit()
    }

    pub(super) fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub(super) fn is_animating(&self) -> bool {
        self.next_frame_in.is_some()
    }

    /// Shows the turn's next frame, or the session as it is now.
    fn show_next(&mut self, events: &mut MessageWriter<GameEvent>) {
        let frame = self.session.next_frame();
        if let Some(frame) = &frame {
            events.write_batch(frame.events.iter().copied().map(GameEvent));
        }
        match frame {
            Some(frame) if self.session.has_frames() => {
                self.screen = frame.screen;
                self.next_frame_in = Some(Frame::TIME);
            }
            _ => {
                self.screen = self.session.screen();
                self.next_frame_in = None;
            }
        }
    }
}

/// Something happened in the frame that is now on screen.
#[derive(Message, Clone, Copy, Debug)]
pub struct GameEvent(pub Event);

/// The session has reached another stage.
#[derive(Message, Clone, Copy, Debug)]
pub struct StageReached(pub Stage);

/// What a key, a pad or a button does.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConsoleAction {
    /// Gives the session a key.
    Press(Key),
    /// A pad's A, which waits a turn in play and means Enter elsewhere.
    ActionButton,
    /// Opens the instructions. Unlike the key for them, it works over a half-typed name too.
    Instructions,
    /// Shows or hides the pause panel or the front door.
    Pause(bool),
    /// Leaves a lost game for another under the same name.
    Again,
    /// Leaves a lost game for the front door.
    Leave,
}

pub(super) fn act(
    mut actions: MessageReader<ConsoleAction>,
    mut console: Single<&mut Console>,
    mut events: MessageWriter<GameEvent>,
    mut reached: MessageWriter<StageReached>,
) {
    for &action in actions.read() {
        let before = console.session.stage();
        // The pause panel can open during a fall, a run or a long wait. The session has played all
        // of those turns already, so the panel's buttons need not wait for the picture.
        let is_pause_button = console.is_paused
            && matches!(action, ConsoleAction::Press(Key::Char('s')) | ConsoleAction::Instructions);
        let is_leaving = matches!(action, ConsoleAction::Again | ConsoleAction::Leave);
        let is_score_safe = !is_leaving || console.session.secure_score();
        console.is_paused =
            is_score_safe && matches!(action, ConsoleAction::Pause(true) | ConsoleAction::Leave);
        match action {
            // The player has no control during a fall, a run or a long wait.
            _ if console.is_animating() && !is_pause_button => continue,
            ConsoleAction::Pause(_) => continue,
            ConsoleAction::Press(key) => console.session.press(key),
            ConsoleAction::ActionButton => console.session.press_action_button(),
            ConsoleAction::Instructions => console.session.open_instructions(),
            ConsoleAction::Again | ConsoleAction::Leave if !is_score_safe => {}
            ConsoleAction::Again => console.session = console.session.play_again(),
            ConsoleAction::Leave => console.session = console.session.again(),
        }
        // Quitting the game leads back to its front door.
        if console.session.stage() == Stage::Done {
            console.session = console.session.again();
            console.is_paused = true;
        }
        console.show_next(&mut events);
        if console.session.stage() != before {
            reached.write(StageReached(console.session.stage()));
        }
    }
}

pub(super) fn show_composing(
    shown: Res<ShownPanel>,
    mut console: Single<&mut Console>,
    mut last: Local<String>,
) {
    if *last != shown.composing() {
        *last = shown.composing().to_owned();
        console.session.show_composing(&last);
        console.redraw();
    }
}

/// Autosaves when that is due, and shows a fall line by line.
pub(super) fn pass_time(
    (time, real_time): (Res<Time>, Res<Time<Real>>),
    mut console: Single<&mut Console>,
    mut events: MessageWriter<GameEvent>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    // Time alone changes nothing that is drawn, unless the session says so.
    let has_new_screen = console.bypass_change_detection().session.advance(real_time.delta());
    let Some(wait) = console.next_frame_in else {
        if has_new_screen {
            console.screen = console.session.screen();
        }
        return;
    };
    redraws.write(RequestRedraw);
    if wait > time.delta() {
        console.next_frame_in = Some(wait - time.delta());
    } else {
        console.show_next(&mut events);
    }
}
