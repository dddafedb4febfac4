//! Where everything goes, in whole pixels so that it stays sharp.
//!
//! Positions here are logical pixels from the view's top-left corner, with `y` downward.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use walris_core::{Cell, Config, Side};
use walris_kit::Preferences;
use walris_kit::screen::{DESIGN_SIZE, FOOTER, zoom};
use walris_kit::theme::Theme;

use crate::Board;

/// The room for the figures above the area and for the keys beside it, at zoom 1.
const HEADER: f32 = 132.0;
const GUTTER: f32 = 176.0;
/// The room for the columns' meters under the area.
pub(super) const METERS: f32 = 24.0;
/// The keys need this much height, and the figures this much width, however small the area.
const LEAST_STAGE: Vec2 = Vec2::new(500.0, 240.0);
const MARGINS: Vec2 = Vec2::new(2.0 * GUTTER, HEADER + METERS + FOOTER);

/// The size that a [`Board`] is drawn to fit. Without it, tiles have their configured size.
///
/// Unlike a scaled `Transform`, it keeps tiles and type sharp.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct ViewSize(pub Vec2);

impl ViewSize {
    /// The size at which tiles are as large as `config` asks.
    pub fn natural(config: Config) -> Self {
        let area = cells(config) * f32::from(config.tile_px());
        // A larger view has larger margins. A few rounds settle that.
        let grow = |size: Vec2, _| size.max((area + MARGINS * zoom(size)).ceil());
        Self((0..32).fold(DESIGN_SIZE, grow))
    }
}

fn cells(config: Config) -> Vec2 {
    IVec2::new(config.width(), config.height()).as_vec2()
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(super) struct Layout {
    pub size: Vec2,
    /// Physical pixels to a logical one.
    pub density: f32,
    pub zoom: f32,
    pub cells: Vec2,
    /// The side of a tile.
    pub tile: f32,
    pub area: Rect,
    /// The area, grown to the least room that the figures and keys are arranged around.
    pub stage: Rect,
}

impl Layout {
    fn new(config: Config, size: Vec2, density: f32) -> Self {
        let (zoom, cells) = (zoom(size), cells(config));
        let room = (size - MARGINS * zoom).max(Vec2::ONE);
        // A small area keeps its configured tiles until the view grows.
        let growth = (size / ViewSize::natural(config).0).min_element().max(1.0);
        let pixels =
            (room / cells).min_element().min(f32::from(config.tile_px()) * growth * growth)
                * density;
        let tile = if pixels < 1.0 { pixels } else { (pixels + 0.001).floor() } / density;

        let centre = Vec2::new(size.x / 2.0, HEADER * zoom + room.y / 2.0);
        let corner = ((centre - cells * tile / 2.0) * density).round() / density;
        let area = Rect::from_corners(corner, corner + cells * tile);
        let stage = Rect::from_center_size(area.center(), area.size().max(LEAST_STAGE * zoom));
        Self { size, density, zoom, cells, tile, area, stage }
    }

    /// The transform, relative to the board, of a point of the view.
    pub fn at(&self, point: Vec2, depth: f32) -> Transform {
        Transform::from_xyz(point.x - self.size.x / 2.0, self.size.y / 2.0 - point.y, depth)
    }

    /// As [`at`](Self::at), but in front and on a whole pixel, for text.
    pub fn text_at(&self, point: Vec2) -> Transform {
        self.at((point * self.density).round() / self.density, super::depth::TEXT)
    }

    /// The rectangle that covers two cells of the area and all between them.
    pub fn span(&self, a: Cell, b: Cell) -> Rect {
        let [a, b] =
            [a, b].map(|cell| self.area.min + IVec2::new(cell.x, cell.y).as_vec2() * self.tile);
        Rect::from_corners(a.min(b), a.max(b) + self.tile)
    }

    /// The part of a side's launch edge from `top` to `bottom`.
    pub fn edge(&self, side: Side, top: f32, bottom: f32) -> Rect {
        let width = (4.0 * self.zoom).round();
        let x = self.area.center().x - side.forward() as f32 * (self.area.width() / 2.0 + width);
        Rect::new(x - width / 2.0, top, x + width / 2.0, bottom)
    }

    /// The `x` that is `distance`, at zoom 1, outside a side's edge of the stage.
    pub fn outside(&self, side: Side, distance: f32) -> f32 {
        self.stage.center().x
            - side.forward() as f32 * (self.stage.width() / 2.0 + distance * self.zoom)
    }

    /// The `y` that is `distance`, at zoom 1, above the stage.
    pub fn above(&self, distance: f32) -> f32 {
        self.stage.min.y - distance * self.zoom
    }
}

/// Everything is drawn again when a layout is inserted, so a new theme inserts one too.
pub(super) fn measure(
    mut commands: Commands,
    theme: Res<Theme>,
    preferences: Res<Preferences>,
    window: Query<&Window, With<PrimaryWindow>>,
    boards: Query<(Entity, &Board, Option<&ViewSize>, Option<&Layout>)>,
) {
    let density = window.single().map_or(1.0, Window::scale_factor);
    for (entity, board, size, old) in &boards {
        let config = board.game().setup().config();
        let ViewSize(size) = size.copied().unwrap_or_else(|| ViewSize::natural(config));
        let layout = Layout::new(config, size, density);
        if old != Some(&layout) || theme.is_changed() || preferences.is_changed() {
            commands.entity(entity).insert(layout);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn configs() -> impl Iterator<Item = Config> {
        let sizes = [(4, 2), (25, 12), (26, 64), (1024, 2), (1024, 64)].into_iter();
        sizes.flat_map(|(width, height)| {
            [4, 20, 33, 256].map(|tile| Config::new(10, width, height, tile, 1).unwrap())
        })
    }

    #[test]
    fn at_its_natural_size_a_board_has_the_configured_tiles() {
        for config in configs() {
            for density in [1.0, 2.0] {
                let layout = Layout::new(config, ViewSize::natural(config).0, density);
                assert_eq!(layout.tile, f32::from(config.tile_px()), "{config:?}");
            }
        }
    }

    #[test]
    fn any_area_fits_any_window_on_whole_pixels_and_leaves_the_footer_free() {
        for config in configs() {
            for (size, density) in
                [((480.0, 300.0), 1.0), ((1281.0, 721.0), 1.25), ((3840.0, 2160.0), 1.0)]
            {
                let layout = Layout::new(config, size.into(), density);
                assert!(
                    layout.outside(Side::Left, GUTTER) > -1.0 && layout.above(HEADER) > -1.0,
                    "{layout:?}"
                );
                assert!(
                    layout.stage.max.y + (METERS + FOOTER) * layout.zoom < layout.size.y + 1.0,
                    "{layout:?}"
                );
                let corner = layout.area.min * density;
                assert!(corner.abs_diff_eq(corner.round(), 0.01), "{layout:?}");
            }
        }
    }
}
