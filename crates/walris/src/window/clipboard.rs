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
        commands.write_message(match clipboard.set_text(text) {
            Ok(()) => Notice { text: tr!("notice-copied"), tint: Tint::Accent },
            Err(error) => Notice {
                text: tr!("notice-not-copied", reason = error.to_string()),
                tint: Tint::Danger,
            },
        });
    }
}
