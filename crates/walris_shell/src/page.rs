//! The one page that may be open over the front door, the pause panel or the ending.

use bevy::prelude::*;
use walris_session::{Change, Phase, Session, Table};
use walris_text::tr;
use walris_ui::Button;

use crate::{Active, LifecycleEvent, ShellGame};

/// A page that opens from the front door or the pause panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// Who plays with what, before a game.
    Players,
    /// The kinds of game.
    Modes,
    /// The list of the options, the controls, and what else is seldom needed.
    Settings,
    /// Sound and display.
    Options,
    /// The size of text, contrast, and the speed of the game.
    Access,
    /// The list of languages.
    Language,
    /// Keys, pads and key repeat.
    Controls,
    /// The bot's seats.
    Bot,
    /// Export and import.
    Files,
    /// One top ten.
    TopTen(Table),
    /// The latest replays.
    Recent,
    /// The question whether to end the game.
    EndGame,
    /// A page that one game or the program offers, by an id of its choice.
    Own(&'static str),
}

/// The page that is open, if any.
#[derive(Resource, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[reflect(opaque, Resource, Clone, Debug)]
pub struct OpenPage(pub Option<Page>);

impl OpenPage {
    /// Whether this is the open page.
    pub fn is(&self, page: Page) -> bool {
        self.0 == Some(page)
    }
}

/// Opens a page in place of the open one. `None` only closes that.
#[derive(Message, Clone, Copy, Debug)]
pub struct SetPage(pub Option<Page>);

/// The button that closes a page. The panel should send the same message on Escape.
pub fn close_button() -> Button {
    Button::new("close", tr!("button-close"), SetPage(None)).hint_escape()
}

/// The button that leads from a page of the settings back to their list. Escape sends [`TO_SETTINGS`] too.
pub fn back_to_settings_button() -> Button {
    Button::new("close", tr!("button-close"), TO_SETTINGS).hint_escape()
}

/// Opens the list of the settings.
pub const TO_SETTINGS: SetPage = SetPage(Some(Page::Settings));

/// The button that leads from a page of the options back to them. Escape sends [`TO_OPTIONS`] too.
pub fn back_to_options_button() -> Button {
    Button::new("close", tr!("button-close"), TO_OPTIONS).hint_escape()
}

/// Opens the options.
pub const TO_OPTIONS: SetPage = SetPage(Some(Page::Options));

pub(crate) fn set_page(mut changes: MessageReader<SetPage>, mut open: ResMut<OpenPage>) {
    for change in changes.read() {
        open.0 = change.0;
    }
}

/// Closes the open page when a game starts, ends or is replaced. The game's keys work under a page,
/// which would hide what they do.
pub(crate) fn close_when_the_game_moves_on<G: ShellGame>(
    mut events: MessageReader<LifecycleEvent<G::Replay>>,
    active: Query<&G, Active<G>>,
    mut open: ResMut<OpenPage>,
) {
    for event in events.read() {
        let Ok(board) = active.get(event.board) else { continue };
        // Choosing an option also sets up a new game, but the page of options must stay open.
        let is_new_option =
            event.change == Change::Switched && board.session().phase() == Phase::Ready;
        if event.change != Change::Stopped && !is_new_option {
            open.0 = None;
        }
    }
}
