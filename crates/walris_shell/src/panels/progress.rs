//! The bar that shows while a long replay is being played in the background.

use bevy::prelude::*;
use walris_session::Recording;
use walris_text::tr;
use walris_ui::{Button, Label, Layer, Panel, widgets};

use crate::loading::{Load, Loading};

/// A job that is done within this many frames shows no bar, which would only flicker.
const FRAMES_BEFORE_BAR: u32 = 6;

pub(super) fn offer<R: Recording>(mut commands: Commands, loading: Res<Loading<R>>) {
    if let Some(job) = &loading.0
        && job.frames >= FRAMES_BEFORE_BAR
    {
        let row = widgets![
            Label::title(tr!("loading-title")),
            Label::body(tr!("percent", percent = job.percent())),
            Button::new("cancel", tr!("button-cancel"), Load::Cancel).hint_escape(),
        ];
        commands.write_message(
            Panel::bar("loading", Layer::Prompt).modal().on_back(Load::Cancel).row(row),
        );
    }
}
