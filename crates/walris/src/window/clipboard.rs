//! The system's clipboard: copying, with a word on whether that worked, and pasting.

use bevy::prelude::*;
use walris_core::Key;
use walris_input::Shortcut;
use walris_render::Tint;
use walris_shell::{CopyText, OffersCopying};
use walris_text::tr;
use walris_ui::{Notice, OfferPanels};

use super::online::{Paste, Pasted};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OffersCopying>()
        .add_systems(Update, (copy, paste).chain().before(OfferPanels));
}

fn copy(
    mut commands: Commands,
    mut requests: MessageReader<CopyText>,
    mut clipboard: ResMut<Clipboard>,
) {
    for CopyText(text) in requests.read() {
        let failure = clipboard.set_text(text).err().map(|error| error.to_string());
        commands.write_message(copy_notice(failure));
    }
}

fn paste(
    mut commands: Commands,
    (mut requests, mut shortcuts): (MessageReader<Paste>, MessageReader<Shortcut>),
    mut clipboard: ResMut<Clipboard>,
) {
    let control_vs = shortcuts.read().filter(|shortcut| shortcut.0.contains(&Key::Character('v')));
    if requests.read().count() + control_vs.count() > 0
        && let Some(Ok(text)) = clipboard.fetch_text().poll_result()
    {
        commands.write_message(Pasted(text));
    }
}

pub(crate) fn copy_notice(failure: Option<String>) -> Notice {
    match failure {
        None => Notice { text: tr!("notice-copied"), tint: Tint::Accent },
        Some(reason) => {
            Notice { text: tr!("notice-not-copied", reason = reason), tint: Tint::Danger }
        }
    }
}
