//! Keys on screen, for spelling a name with a pad or a finger.

use bevy::prelude::Message;
use walris_text::tr;

use crate::{Button, Widget};

/// Two rows of a table. Each key sends the message that `typed` makes of its character.
pub fn letter_keys<M: Message + Clone>(typed: fn(char) -> M, erase: M) -> Vec<Vec<Widget>> {
    let key = |character: char| -> Widget {
        let key = Button::key_cap(character).sends(&format!("key-{character}"), typed(character));
        key.first_focus(character == 'A').into()
    };
    let first_row = ('A'..='U').map(key).collect();
    let mut second_row: Vec<_> = "VWXYZ0123456789&-".chars().map(key).collect();
    second_row.extend([
        Button::key_cap(tr!("key-space")).sends("key-space", typed(' ')).into(),
        Widget::Covered,
        Button::key_cap(tr!("key-erase")).sends("key-erase", erase).into(),
        Widget::Covered,
    ]);
    vec![first_row, second_row]
}
