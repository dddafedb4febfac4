//! Keys on screen, for spelling a name with a pad or a finger.

use bevy::prelude::Message;
use walris_input::Seats;
use walris_text::tr;

use crate::{Button, Widget};

/// The rows of a table. Each key sends the message that `typed` makes of its character.
pub fn letter_keys<M: Message + Clone>(
    typed: fn(char) -> M,
    [erase, done]: [M; 2],
    seats: &Seats,
) -> Vec<Vec<Widget>> {
    let key = |character: char| -> Widget {
        let key = Button::key_cap(character).sends(&format!("key-{character}"), typed(character));
        key.first_focus(character == 'A').into()
    };
    let mut keys: Vec<_> = ('A'..='Z').chain('0'..='9').chain(['&', '-']).map(key).collect();
    for wide_key in [
        Button::key_cap(tr!("key-space")).sends("key-space", typed(' ')),
        Button::key_cap(tr!("key-erase")).sends("key-erase", erase),
        Button::key_cap(tr!("key-done")).sends("key-done", done),
    ] {
        keys.extend([wide_key.into(), Widget::Covered]);
    }
    // A phone is only eleven fingers wide.
    let per_row = if seats.is_touch { 11 } else { 22 };
    keys.chunks(per_row).map(<[Widget]>::to_vec).collect()
}
