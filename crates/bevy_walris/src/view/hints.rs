//! What the tiles mean: how full each column is, the last gaps in a wall, and danger at a launch.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use walris_core::{Area, Cell, Game, Side};
use walris_render::sprites::{Canvas, Layers, Layout, TileImages, depth};

use walris_render::text_width;
use walris_text::tr;

use super::layout::METERS;
use super::mosaic;
use crate::Board;
use crate::entities::Mirror;

/// Tiles are a danger from this many columns in front of the widest launch.
const WARNING_COLUMNS: i32 = 3;
/// The width, in logical pixels, of the columns that share a meter in a huge area.
const SHARED_METER: f32 = 10.0;

/// What the hints were drawn for. Tiles change only by a landing, a wall or a rescue.
#[derive(PartialEq)]
pub(super) struct Hints {
    field: Entity,
    tiles: u64,
    walls: u64,
    rescues: u64,
    is_blocked: bool,
}

pub(super) fn build(
    boards: Query<(Entity, &Board, &Mirror, Ref<Layout>, &TileImages)>,
    mut layers: Layers<Hints>,
) {
    for (entity, board, mirror, layout, images) in &boards {
        let game = board.game();
        let tiles = Side::BOTH.iter().map(|&side| game.tally(side).tiles).sum();
        let hints = Hints {
            field: mirror.field,
            tiles,
            walls: game.walls(),
            rescues: game.teamwork().rescues,
            is_blocked: game.blocked_launch().is_some(),
        };
        let Some(mut canvas) = layers.refresh(entity, &layout, hints) else { continue };
        if layout.is_front_door() {
            continue;
        }
        columns(&mut canvas, game.area());
        for side in Side::BOTH {
            if let Some(zone) = threatened_launch(game, side)
                && game.ending().is_none()
            {
                warning(&mut canvas, side, zone);
                // A stage may be designed with tiles there, and the words would lie across them.
                if layout.has_hud() && game.setup().stage().is_none() {
                    warning_words(&mut canvas, side);
                }
            }
        }
        for cell in game.blocked_launch().iter().flat_map(|shape| shape.cells()) {
            // A dark ground, so that the cross shows on a tile of any speed.
            canvas.tile(
                &images.still,
                cell,
                canvas.theme.background.with_alpha(0.85),
                depth::EFFECT,
            );
            let image =
                if game.area().tile(cell).is_some() { &images.crossed } else { &images.ghost };
            canvas.tile(image, cell, canvas.theme.danger, depth::EFFECT + 0.01);
        }
    }
}

fn is_nearly_a_wall(area: &Area, x: i32) -> bool {
    let height = area.height() as u32;
    area.gaps(x) <= (height / 4).max(3).min(height / 2)
}

/// A meter under each column, and a dot in each gap of those that are nearly walls.
fn columns(canvas: &mut Canvas, area: &Area) {
    let layout = canvas.layout;
    let theme = canvas.theme;
    // Where tiles are specks, one meter shows the fullest of several columns, and a dot would not be seen.
    let are_specks = mosaic::is_used(layout);
    let per_meter = if are_specks { (SHARED_METER / layout.tile).ceil() as i32 } else { 1 };
    for first in (0..area.width()).step_by(per_meter as usize) {
        let last = first.saturating_add(per_meter - 1).min(area.width() - 1);
        let x = (first..=last).min_by_key(|&x| area.gaps(x)).unwrap_or(first);
        if area.column(x) == 0 {
            continue;
        }
        let is_near = is_nearly_a_wall(area, x);
        let column = layout.span(Cell::new(first, 0), Cell::new(last, area.height() - 1));
        let (top, bottom) = (column.max.y + 4.0 * layout.zoom, column.max.y + METERS * layout.zoom);
        let [left, right] = [-0.3, 0.3].map(|out| column.center().x + out * column.width());
        let level = top.lerp(bottom, area.gaps(x) as f32 / area.height() as f32);
        canvas.rect(Rect::new(left, top, right, bottom), theme.grid, depth::GRID);
        canvas.rect(
            Rect::new(left, level, right, bottom),
            if is_near { theme.accent } else { theme.muted },
            depth::HINT,
        );

        for y in 0..area.height() {
            let cell = Cell::new(x, y);
            if is_near && !are_specks && area.tile(cell).is_none() {
                canvas.dot(cell, theme.accent);
            }
        }
    }
}

/// The corners of the cells that any launch of a side may need, if a tile is in or near them.
pub fn threatened_launch(game: &Game, side: Side) -> Option<[Cell; 2]> {
    let area = game.area();
    let patterns = game.setup().repertoire().patterns();
    let (width, height) = patterns
        .iter()
        .fold((0, 0), |(w, h), pattern| (pattern.width().max(w), pattern.height().max(h)));
    let top = (area.height() - height) / 2;
    let rows = u64::MAX >> (64 - height) << top;
    let x = |from_edge| if side == Side::Left { from_edge } else { area.width() - 1 - from_edge };
    let reach = (width + WARNING_COLUMNS).min(area.width() / 2);
    let is_threatened = (0..reach).any(|from_edge| area.column(x(from_edge)) & rows != 0);
    if is_threatened {
        Some([Cell::new(x(0), top), Cell::new(x(width - 1), top + height - 1)])
    } else {
        None
    }
}

fn warning(canvas: &mut Canvas, side: Side, [near, far]: [Cell; 2]) {
    let layout = canvas.layout;
    let danger = canvas.theme.danger;
    let zone = layout.span(near, far);
    canvas.rounded(zone, 4.0, danger.with_alpha(0.16), depth::HINT);
    canvas.rounded(
        layout.edge(side, zone.min.y, zone.max.y).inflate(layout.zoom),
        2.0,
        danger,
        depth::HINT,
    );
}

fn warning_words(canvas: &mut Canvas, side: Side) {
    let layout = canvas.layout;
    let anchor = if side == Side::Left { Anchor::CENTER_LEFT } else { Anchor::CENTER_RIGHT };
    let at = Vec2::new(layout.outside(side, -10.0), layout.above(-16.0));
    let text = tr!("hud-launch-warning");
    let room = layout.stage.width() / 2.0 - 16.0 * layout.zoom;
    let size = (18.0 * layout.text_scale).min(room / text_width(&text, layout.zoom));
    canvas.text_behind_tiles(text, size.floor(), canvas.theme.danger, anchor, at);
}

#[cfg(test)]
mod tests {
    use walris_core::{Session, Setup, Speed};

    use super::*;

    fn game_with(cells: impl IntoIterator<Item = (i32, i32)>) -> Game {
        let mut area = Area::new(default());
        cells.into_iter().for_each(|(x, y)| area.place(Cell::new(x, y), Speed::MIN));
        Session::new(Setup::default().with_first_tiles(area).unwrap(), 0).game().clone()
    }

    #[test]
    fn a_launch_is_threatened_by_tiles_in_its_rows_within_three_columns() {
        for (tile, expected) in [
            ((5, 4), [true, false]),
            ((6, 4), [false; 2]),
            ((0, 3), [false; 2]),
            ((19, 7), [false, true]),
        ] {
            assert_eq!(
                Side::BOTH.map(|side| threatened_launch(&game_with([tile]), side).is_some()),
                expected,
                "{tile:?}"
            );
        }
    }

    #[test]
    fn a_column_is_nearly_a_wall_with_three_gaps() {
        let is_near = |tiles| is_nearly_a_wall(game_with((0..tiles).map(|y| (12, y))).area(), 12);
        assert_eq!([8, 9].map(is_near), [false, true]);
    }
}
