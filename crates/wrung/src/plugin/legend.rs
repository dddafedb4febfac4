//! The keys or buttons that work now, in a strip under the grid.

use bevy::prelude::*;
use walris_input::{PadButton, Seats};
use walris_render::screen::PanelCover;
use walris_render::sprites::{Layers, Layout};
use walris_text::tr;

use super::console::Console;
use crate::session::Stage;

/// The strip's height, at zoom 1.
pub(super) const STRIP: f32 = 44.0;

/// The cap and the name of each key or button. A page of text lists its own keys, so it gets a
/// legend only for a pad.
fn caps(stage: Stage, has_pad: bool) -> Vec<(String, String)> {
    let dig = tr!("wrung-window-dig");
    let fill = tr!("wrung-window-fill");
    let wait = tr!("wrung-window-wait");
    let wait_long = tr!("wrung-window-wait-long");
    let run = tr!("wrung-window-run");
    let menu = tr!("wrung-window-menu");
    let back = tr!("wrung-window-back");
    let [a, b, x, y] = [PadButton::A, PadButton::B, PadButton::X, PadButton::Y].map(PadButton::cap);
    match (stage, has_pad) {
        (Stage::Play, false) => vec![
            (tr!("wrung-window-arrows"), tr!("wrung-window-move")),
            ("B  M".to_owned(), dig),
            ("Y  I".to_owned(), fill),
            (tr!("key-space"), wait),
            ("W".to_owned(), wait_long),
            ("[  ]".to_owned(), run),
            ("?".to_owned(), tr!("action-help")),
            (tr!("key-escape"), menu),
        ],
        (Stage::Play, true) => vec![
            ("LB RB".to_owned(), dig),
            ("LT RT".to_owned(), fill),
            (a, wait),
            (y, wait_long),
            ("X  B".to_owned(), run),
            (PadButton::Select.cap(), tr!("wrung-window-instructions")),
            (PadButton::Start.cap(), menu),
        ],
        (Stage::Cleared | Stage::Lost | Stage::Log, true) => vec![(a, tr!("wrung-window-go-on"))],
        (Stage::Instructions, true) => vec![
            (a, tr!("wrung-window-next-page")),
            (PadButton::Left.cap(), back),
            (b, tr!("wrung-window-close")),
        ],
        (Stage::NameTaken, true) => vec![
            (a, tr!("wrung-window-resume")),
            (y, tr!("wrung-window-older-save")),
            (x, tr!("legend-new-game")),
            (b, back),
        ],
        (Stage::NotSaved, true) => vec![
            (a, tr!("wrung-window-play-on")),
            (x, tr!("wrung-window-retry")),
            (y, tr!("wrung-window-quit-unsaved")),
        ],
        _ => Vec::new(),
    }
}

pub(super) fn build(
    board: Single<(Entity, &Console, Ref<Layout>)>,
    seats: Res<Seats>,
    mut layers: Layers<Option<(Stage, bool)>>,
) {
    let (board, console, layout) = board.into_inner();
    let shown = if layout.cover != PanelCover::Nothing {
        None
    } else {
        Some((console.session().stage(), seats.has_pad()))
    };
    if let Some(mut canvas) = layers.refresh(board, &layout, shown)
        && let Some((stage, has_pad)) = shown
    {
        let at = Vec2::new(layout.size.x / 2.0, layout.size.y - STRIP * layout.zoom / 2.0);
        canvas.key_row(&caps(stage, has_pad), canvas.theme.text, at, 0.97 * layout.size.x);
    }
}
