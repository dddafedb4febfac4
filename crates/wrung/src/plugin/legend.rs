//! The keys or buttons that work now, in a strip under the grid.

use bevy::prelude::*;
use walris_kit::art::{Layers, Layout};
use walris_kit::input::Seats;
use walris_kit::screen::FooterTaken;

use super::Console;
use crate::session::Stage;

/// The strip's height, at zoom 1.
pub(super) const STRIP: f32 = 50.0;

type Caps = &'static [(&'static str, &'static str)];

#[derive(Component, PartialEq)]
pub(super) struct Legend(Caps);

/// The grid's own pages name their keys, so those need only a pad's.
fn caps(stage: Stage, has_pad: bool) -> Caps {
    match (stage, has_pad) {
        (Stage::Play, false) => &[
            ("Arrows", "move"),
            ("B  M", "dig"),
            ("Y  I", "fill"),
            ("Space", "wait"),
            ("Esc", "menu"),
        ],
        (Stage::Play, true) => &[
            ("LB RB", "dig"),
            ("LT RT", "fill"),
            ("A", "wait"),
            ("Select", "instructions"),
            ("Start", "menu"),
        ],
        (Stage::Cleared | Stage::Lost | Stage::Log, true) => &[("A", "go on")],
        (Stage::Instructions, true) => &[("A", "next page"), ("Left", "back"), ("B", "close")],
        (Stage::NameTaken, true) => &[("A", "resume"), ("X", "new game"), ("B", "back")],
        (Stage::NotSaved, true) => &[("A", "play on"), ("X", "retry"), ("Y", "quit unsaved")],
        _ => &[],
    }
}

pub(super) fn build(
    board: Single<(Entity, &Console, Ref<Layout>)>,
    seats: Res<Seats>,
    footer_taken: Res<FooterTaken>,
    mut layers: Layers<Legend>,
) {
    let (board, console, layout) = board.into_inner();
    let caps = if footer_taken.0 { &[] } else { caps(console.session.stage(), seats.has_pad()) };
    if let Some(mut canvas) = layers.refresh(board, &layout, Legend(caps)) {
        let at = Vec2::new(layout.size.x / 2.0, layout.size.y - STRIP * layout.zoom / 2.0);
        canvas.key_row(
            caps.iter().map(|&(cap, name)| (cap.to_owned(), name)).collect(),
            canvas.theme.text,
            at,
        );
    }
}
