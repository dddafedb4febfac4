//! The one page that may be open over the pause panel.

use bevy::prelude::*;
use walris_session::{Change, Table};
use walris_text::tr;
use walris_ui::Button;

use crate::{Active, LifecycleEvent, ShellGame};

/// A page that opens from the pause panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// Sound and display.
    Options,
    /// Keys, pads and key repeat.
    Controls,
    /// The bot's seats.
    Bot,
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

pub(crate) fn set_page(mut changes: MessageReader<SetPage>, mut open: ResMut<OpenPage>) {
    for change in changes.read() {
        open.0 = change.0;
    }
}

/// The game's keys work under a page, and what they do must not stay hidden behind it.
pub(crate) fn close_when_the_game_moves_on<G: ShellGame>(
    mut events: MessageReader<LifecycleEvent<G::Replay>>,
    active: Query<(), Active<G>>,
    mut open: ResMut<OpenPage>,
) {
    for event in events.read() {
        if event.change != Change::Stopped && active.contains(event.board) {
            open.0 = None;
        }
    }
}
