//! The players' names, which are typed, or picked from a grid with a pad or a finger.
//!
//! They are part of the ending. A score whose game is no longer on screen gets a card of its own.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use walris_core::{Entry, Side};
use walris_input::{Nav, PadButton, Presses, Seats};
use walris_render::Tint;
use walris_session::{Recording, Session};
use walris_text::tr;
use walris_ui::{Button, Label, Layer, Panel, ShownPanel, TextField, Widget, letter_keys, widgets};

use super::results::rank_label;
use crate::name_prompt::{NameEdit, NamePrompt, Question, TypedNames};
use crate::{Active, Page, SetPage, ShellGame};

/// The id of a panel in which names can be typed.
pub(super) const ID: &str = "name";

fn field_id(side: Side) -> String {
    format!("{}-name", side.id())
}

/// Turns presses into edits of the names, before they can move the panel's focus.
pub(super) fn take_typing<R: Recording>(
    prompt: Res<NamePrompt<R>>,
    mut presses: ResMut<Presses>,
    mut shown: ResMut<ShownPanel>,
    mut edits: MessageWriter<NameEdit>,
) {
    let (NamePrompt::Open(question), Some(ID)) = (&*prompt, shown.id()) else { return };
    presses.take(|press| {
        let focused_id = shown.focused().and_then(Widget::id);
        let focused = Side::BOTH.into_iter().find(|&side| focused_id == Some(&field_id(side)));
        let is_spelling = question.editing.is_some();
        let typed: Vec<_> = match press.button() {
            Some((_, PadButton::B)) if is_spelling => vec![NameEdit::Erase],
            Some((_, PadButton::Start)) if is_spelling => vec![NameEdit::Next],
            Some((_, PadButton::Start)) => vec![NameEdit::Save],
            Some(_) => Vec::new(),
            None if press.nav() == Some(Nav::Confirm) && press.text != " " && focused.is_some() => {
                vec![NameEdit::Next]
            }
            None if press.is_key(KeyCode::Backspace) => vec![NameEdit::Erase],
            None => press.text.chars().filter(|&c| Entry::allows(c)).map(NameEdit::Type).collect(),
        };
        if typed.is_empty() {
            return false;
        }
        if press.button().is_none()
            && let Some(side) = focused.or(question.editing).or(question.sides.first().copied())
        {
            // The focus follows the typist, so that Enter goes on to the next name and starts no game.
            let has_moved_on = matches!(typed[0], NameEdit::Next);
            shown.focus_on(&field_id(if has_moved_on { side.other() } else { side }));
            edits.write(NameEdit::Edit(side));
        }
        edits.write_batch(typed);
        true
    });
}

/// Makes the widgets of a question.
#[derive(SystemParam)]
pub(super) struct NameWidgets<'w> {
    names: Res<'w, TypedNames>,
    presses: Res<'w, Presses>,
    seats: Res<'w, Seats>,
}

impl NameWidgets<'_> {
    pub fn is_touch(&self) -> bool {
        self.seats.is_touch
    }

    /// A field for each person.
    pub fn fields<R>(&self, question: &Question<R>) -> Vec<Widget> {
        let mut row = Vec::new();
        for &side in &question.sides {
            let placeholder = if question.sides.len() == 1 {
                tr!("your-name")
            } else {
                tr!("side-name", side = side.id())
            };
            let mut field = TextField::new(field_id(side), placeholder, NameEdit::Edit(side));
            field.text.clone_from(&self.names.0[side].text);
            field.is_selected = self.names.0[side].is_suggestion;
            field.has_caret = question.editing == Some(side);
            field.tint = Tint::Side(side);
            row.push(field.into());
        }
        row
    }

    /// The name that an answered question's score was entered under.
    pub fn entered<R>(&self, question: &Question<R>) -> String {
        self.names.joined(&question.sides)
    }

    /// The rows of letters, while a player with no keyboard is spelling a name.
    pub fn letters<R>(&self, question: &Question<R>) -> Option<Vec<Vec<Widget>>> {
        if question.editing.is_none() || !self.presses.lacks_keyboard() {
            return None;
        }
        Some(letter_keys(NameEdit::Type, [NameEdit::Erase, NameEdit::Next], &self.seats))
    }
}

pub(super) fn skip_button() -> Button {
    Button::new("skip", tr!("button-skip-score"), NameEdit::Skip)
}

/// Whether a question is about the finished game on screen, and so belongs in its ending.
pub(super) fn is_about_ending<G: ShellGame>(question: &Question<G::Replay>, board: &G) -> bool {
    let summary = board.session().summary();
    summary.is_over && board.session().phase().is_live() && question.game.summary() == summary
}

pub(super) fn offer<G: ShellGame>(
    mut commands: Commands,
    board: Single<&G, Active<G>>,
    prompt: Res<NamePrompt<G::Replay>>,
    names: NameWidgets,
) {
    let NamePrompt::Open(question) = &*prompt else { return };
    if is_about_ending(question, *board) {
        return;
    }
    let summary = question.game.summary();
    let save = Button::new("save", tr!("button-save"), NameEdit::Save)
        .then(SetPage(Some(Page::TopTen(summary.table))));
    let title = Label::title(tr!("results-points", score = summary.score));
    let panel = Panel::card(ID, Layer::Prompt, Vec2::new(760.0, 0.0))
        .modal()
        .on_back(NameEdit::Skip)
        .row(widgets![title, Widget::Spacer, rank_label(summary.score, Some(question.place))])
        .row(names.fields(question))
        .table(names.letters(question).unwrap_or_default())
        .row(widgets![save.first_focus(true), skip_button().hint_escape()]);
    commands.write_message(panel);
}
