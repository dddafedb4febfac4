//! Puts text on the system's clipboard, and says whether that worked.

use bevy::prelude::*;
use walris_render::Tint;
use walris_shell::{CopyText, OffersCopying};
use walris_text::tr;
use walris_ui::{Notice, OfferPanels};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OffersCopying>().add_systems(Update, copy.before(OfferPanels));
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

pub(crate) fn copy_notice(failure: Option<String>) -> Notice {
    match failure {
        None => Notice { text: tr!("notice-copied"), tint: Tint::Accent },
        Some(reason) => {
            Notice { text: tr!("notice-not-copied", reason = reason), tint: Tint::Danger }
        }
    }
}
