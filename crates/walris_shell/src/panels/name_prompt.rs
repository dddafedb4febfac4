//! The name prompt, in which a name can be typed, clicked or picked with a pad.

use bevy::prelude::*;
use walris_core::Entry;
use walris_input::{PadButton, Presses, Seats};
use walris_render::Tint;
use walris_session::Recording;
use walris_text::tr;
use walris_ui::{Button, Label, Layer, Panel, ShownPanel, TextField, letter_keys, widgets};

use crate::name_prompt::{NameEdit, NamePrompt, TypedName};

const ID: &str = "name";

pub(super) fn take_typing(
    mut presses: ResMut<Presses>,
    mut shown: ResMut<ShownPanel>,
    mut edits: MessageWriter<NameEdit>,
) {
    if shown.id() != Some(ID) {
        return;
    }
    presses.take(|press| {
        let typed: Vec<_> = match press.button() {
            Some((_, PadButton::B)) => vec![NameEdit::Erase],
            Some((_, PadButton::Start)) => vec![NameEdit::Save],
            _ if press.is_key(KeyCode::Backspace) => vec![NameEdit::Erase],
            _ => press.text.chars().filter(|&c| Entry::allows(c)).map(NameEdit::Type).collect(),
        };
        if typed.is_empty() {
            return false;
        }
        if press.button().is_none() {
            // Whoever types expects Enter to save.
            shown.focus_on("save");
        }
        edits.write_batch(typed);
        true
    });
}

pub(super) fn offer<R: Recording>(
    mut commands: Commands,
    prompt: Res<NamePrompt<R>>,
    name: Res<TypedName>,
    seats: Res<Seats>,
) {
    let Some(question) = &prompt.0 else { return };
    let score = question.game.summary().score;
    let rank_text = if question.place == 0 {
        tr!("score-is-best", score = score)
    } else {
        tr!("score-has-place", score = score, place = question.place + 1)
    };
    let save_cap = if seats.has_pad() { PadButton::Start.cap() } else { tr!("key-enter") };
    let row = widgets![
        Label::title(&question.title),
        Label::strong(rank_text).tint(Tint::Accent),
        TextField {
            text: name.text.clone(),
            placeholder: tr!("your-name"),
            is_selected: name.is_suggestion
        },
        Button::new("save", tr!("button-save"), NameEdit::Save).hint(save_cap),
        Button::new("skip", tr!("button-skip"), NameEdit::Skip).compact(),
    ];
    let starts_on_letters = seats.has_pad() && !name.is_suggestion;
    let letters = letter_keys(NameEdit::Type, NameEdit::Erase, starts_on_letters);
    commands.write_message(
        Panel::bar(ID, Layer::Prompt).modal().on_back(NameEdit::Skip).row(row).table(letters),
    );
}
