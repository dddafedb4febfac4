//! The panel that lists what is wrong with some files.

use bevy::prelude::*;
use walris_core::text::printable;
use walris_render::Tint;
use walris_storage::FileError;
use walris_text::tr;
use walris_ui::{Label, Layer, Panel, widgets};

use super::IS_BROWSER;

/// The terminal gets every fault. The panel has room for this many.
const MOST_SHOWN: usize = 6;
const LONGEST_FILE_NAME: usize = 24;

/// A modal panel with a row for each fault. The caller adds the buttons.
pub(super) fn fault_panel(
    id: &'static str,
    title: String,
    errors: &[FileError],
    remark: String,
) -> Panel {
    let mut faults = Vec::new();
    let mut unshown = 0;
    for error in errors {
        for reason in error.reasons() {
            if faults.len() < MOST_SHOWN {
                let file = Label::strong(printable(&error.file_name(), LONGEST_FILE_NAME));
                faults.push(widgets![file.tint(Tint::Danger), Label::body(reason)]);
            } else {
                unshown += 1;
            }
        }
    }
    let mut panel = Panel::card(id, Layer::Alert, Vec2::new(776.0, 0.0))
        .modal()
        .row(widgets![Label::title(title)])
        .table(faults);
    if unshown > 0 {
        let more = if IS_BROWSER {
            tr!("bad-files-more-in-browser", count = unshown)
        } else {
            tr!("bad-files-more", count = unshown)
        };
        panel = panel.row(widgets![Label::body(more)]);
    }
    panel.gap().row(widgets![Label::note(remark)]).gap()
}
