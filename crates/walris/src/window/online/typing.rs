//! Typing the player's name, or the code or the link of a room.

use bevy::prelude::*;
use walris_core::Entry;
use walris_input::{Nav, PadButton, Presses, Seats};
use walris_net::LONGEST_NAME;
use walris_ui::{ShownPanel, TextField, Widget, letter_keys};

use super::known_rooms::KnownRooms;
use super::{PlayerName, Visit, actions::OnlineAction};

/// As long as the longest link.
const LONGEST_ADDRESS: usize = 300;

/// The players want the clipboard's text. A platform that has one answers with [`Pasted`].
#[derive(Message, Clone, Copy)]
pub(in crate::window) struct Paste;

#[derive(Message, Clone)]
pub(in crate::window) struct Pasted(pub String);

/// What can be typed. Each has a panel of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Name,
    Address,
}

impl Field {
    /// The id of the field, and of its panel.
    pub fn id(self) -> &'static str {
        match self {
            Self::Name => "online-name",
            Self::Address => "join",
        }
    }
}

#[derive(Resource, Default)]
pub(super) struct Typing {
    /// The field whose panel is open.
    pub field: Option<Field>,
    text: String,
    /// The next key replaces all of the text.
    is_selected: bool,
    /// The field has been chosen, so a player with no keyboard gets an on-screen one.
    is_spelling: bool,
    /// Why the text was refused.
    pub error: Option<String>,
}

#[derive(Message, Clone, Copy)]
pub(super) enum Edit {
    Open(Field),
    Spell,
    Type(char),
    Erase,
    Done,
    Close,
}

impl Typing {
    pub fn close(&mut self) {
        *self = Self::default();
    }

    pub fn widget(&self, field: Field, placeholder: String) -> TextField {
        let mut widget = TextField::new(field.id().to_owned(), placeholder, Edit::Spell);
        widget.text.clone_from(&self.text);
        widget.is_selected = self.is_selected;
        widget.has_caret = true;
        widget
    }

    /// The rows of letters, while a player with no keyboard is spelling.
    pub fn letters(&self, presses: &Presses, seats: &Seats) -> Option<Vec<Vec<Widget>>> {
        if !self.is_spelling || !presses.lacks_keyboard() {
            return None;
        }
        Some(letter_keys(Edit::Type, [Edit::Erase, Edit::Done], seats))
    }

    fn drop_selection(&mut self) {
        self.error = None;
        if std::mem::take(&mut self.is_selected) {
            self.text.clear();
        }
    }

    fn type_character(&mut self, character: char) {
        self.drop_selection();
        let longest = if self.field == Some(Field::Name) { LONGEST_NAME } else { LONGEST_ADDRESS };
        if Entry::allows(character) && self.text.chars().count() < longest {
            self.text.push(character);
        }
    }

    fn replace(&mut self, text: &str) {
        self.is_selected = true;
        self.drop_selection();
        for character in text.trim().chars().take(LONGEST_ADDRESS) {
            self.type_character(character);
        }
        self.is_selected = !self.text.is_empty();
    }
}

pub(super) fn capture(
    typing: Res<Typing>,
    mut presses: ResMut<Presses>,
    mut shown: ResMut<ShownPanel>,
    mut edits: MessageWriter<Edit>,
) {
    let Some(id) = typing.field.map(Field::id).filter(|&id| shown.id() == Some(id)) else { return };
    presses.take(|press| {
        let has_focus = shown.focused().and_then(Widget::id) == Some(id);
        let typed: Vec<_> = match press.button() {
            Some((_, PadButton::B)) if typing.is_spelling && !typing.text.is_empty() => {
                vec![Edit::Erase]
            }
            Some((_, PadButton::Start)) => vec![Edit::Done],
            Some(_) => Vec::new(),
            None if press.nav() == Some(Nav::Confirm) && !has_focus => Vec::new(),
            None if press.nav() == Some(Nav::Confirm) && press.text != " " => vec![Edit::Done],
            None if press.is_key(KeyCode::Backspace) => vec![Edit::Erase],
            None => press.text.chars().filter(|&c| Entry::allows(c)).map(Edit::Type).collect(),
        };
        if typed.is_empty() {
            return false;
        }
        if press.button().is_none() {
            shown.focus_on(id);
        }
        edits.write_batch(typed);
        true
    });
}

pub(super) fn respond(
    mut commands: Commands,
    (mut edits, mut pastes): (MessageReader<Edit>, MessageReader<Pasted>),
    mut typing: ResMut<Typing>,
    mut shown: ResMut<ShownPanel>,
    (mut name, rooms): (ResMut<PlayerName>, Res<KnownRooms>),
    mut visit: Option<ResMut<Visit>>,
) {
    for Pasted(text) in pastes.read() {
        if let Some(field) = typing.field {
            typing.replace(text);
            shown.focus_on(field.id());
        }
    }
    for &edit in edits.read() {
        match (edit, typing.field) {
            (Edit::Open(field), _) => {
                *typing =
                    Typing { field: Some(field), is_spelling: field == Field::Name, ..default() };
                typing.replace(if field == Field::Name { &name.0 } else { "" });
            }
            (Edit::Spell, _) => typing.is_spelling = true,
            (Edit::Type(character), _) => typing.type_character(character),
            (Edit::Erase, _) => {
                typing.drop_selection();
                typing.text.pop();
            }
            (Edit::Done, Some(Field::Name)) => {
                typing.text.trim().clone_into(&mut name.0);
                if let Some(visit) = &mut visit {
                    visit.client.rename(&name.0);
                    if let Some(hosting) = &mut visit.room.hosting {
                        hosting.announce(&name.0);
                    }
                }
                typing.close();
            }
            (Edit::Done, Some(Field::Address)) => match rooms.link_for(&typing.text) {
                Ok(link) => {
                    commands.write_message(OnlineAction::Join(link));
                    typing.close();
                }
                Err(sentence) => typing.error = Some(sentence),
            },
            (Edit::Done, None) | (Edit::Close, _) => typing.close(),
        }
    }
}
