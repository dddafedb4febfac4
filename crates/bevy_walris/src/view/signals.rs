//! An online game's names and signals: a badge on each cliff, and a bubble over a walrus who calls.

use bevy::prelude::*;
use walris_core::text::printable;
use walris_core::{PerSide, Side, Signal};
use walris_render::sprites::{Canvas, Layers, Layout, depth};
use walris_render::{Drawing, Tint, art};

use crate::{Board, Remote};

/// The most characters of a name that a cliff has room for.
const LONGEST_BADGE: usize = 8;
/// The side of a bubble at zoom 1.
const BUBBLE: f32 = 68.0;

/// What is drawn for one side.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Caller {
    name: String,
    signal: Option<Signal>,
    /// The first and the last row that "here" points to.
    rows: Option<(i32, i32)>,
}

pub(super) fn build(
    boards: Query<(Entity, &Board, Option<&Remote>, Ref<Layout>)>,
    mut layers: Layers<Option<PerSide<Caller>>>,
) {
    for (entity, board, remote, layout) in &boards {
        let callers = remote.map(|remote| PerSide::from_fn(|side| caller(board, remote, side)));
        let Some(mut canvas) = layers.refresh(entity, &layout, callers.clone()) else { continue };
        if let Some(callers) = callers
            && layout.has_hud()
        {
            for (side, caller) in callers.iter() {
                draw(&mut canvas, side, caller);
            }
        }
    }
}

fn caller(board: &Board, remote: &Remote, side: Side) -> Caller {
    let signal = remote.signal_of(side);
    let mut rows = None;
    if let (Some(Signal::Here), Some(shape)) = (signal, board.game().shape(side)) {
        let ys = || shape.cells().map(|cell| cell.y);
        rows = ys().min().zip(ys().max());
    }
    Caller { name: printable(&remote.names[side], LONGEST_BADGE), signal, rows }
}

fn draw(canvas: &mut Canvas, side: Side, caller: &Caller) {
    let layout = *canvas.layout;
    let color = canvas.theme.side(side);
    let cliff = layout.beside(side);
    let at = Vec2::new(cliff.center().x, layout.waterline() - 22.0 * layout.zoom);
    canvas.badge_within(caller.name.clone(), cliff.width(), color, at);

    if let Some(signal) = caller.signal {
        let size = cliff.width().min(BUBBLE * layout.zoom);
        let at = Vec2::new(cliff.center().x, layout.stage.min.y + 0.6 * size);
        let bubble = Drawing::new(art::SIGNALS, signal.id(), Tint::Side(side));
        canvas.drawing(bubble, Rect::from_center_size(at, Vec2::splat(size)), depth::HUD);
    }
    if let Some((top, bottom)) = caller.rows {
        let last_column = layout.cells.x as i32 - 1;
        let band = layout
            .span(walris_core::Cell::new(0, top), walris_core::Cell::new(last_column, bottom));
        canvas.rect(band, color.with_alpha(0.12), depth::GHOST - 0.01);
    }
}
