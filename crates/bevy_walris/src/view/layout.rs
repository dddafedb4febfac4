//! How large a board is drawn, and the room that it keeps around its area.

use bevy::prelude::*;
use walris_core::Config;
use walris_render::screen::{DESIGN_SIZE, PanelCover, zoom};
use walris_render::sprites::{Layout, Margins, Measure, View};

use crate::{Board, Focused};

/// The room for the columns' meters under the area.
pub(super) const METERS: f32 = 12.0;
/// The part of the view's width that the area is to take, which leaves the rest to the walruses.
/// With the default 25 × 12 cells, that is a little over 60% of a 16:9 window.
const WIDTH_SHARE: f32 = 0.84;
/// Tiles are whole pixels, so the default area may come out up to this much narrower than its room.
const ROUNDING: f32 = 26.0;

/// The figures are above the area and the keys under it. They need a stage however small it is.
fn margins(size: Vec2) -> Margins {
    let beside = (size.x * (1.0 - WIDTH_SHARE) - ROUNDING) / 2.0;
    Margins {
        above: 92.0,
        beside: beside.max(0.0) / zoom(size),
        below: 42.0,
        least_stage: Vec2::new(500.0, 120.0),
    }
}

/// The size that a [`Board`] is drawn to fill. Without it, tiles have their configured size.
///
/// Unlike a scaled `Transform`, it keeps tiles and type sharp.
#[derive(Component, Clone, Copy, Debug, PartialEq, Reflect)]
#[reflect(Component)]
pub struct ViewSize(pub Vec2);

impl ViewSize {
    /// The size at which tiles are as large as `config` asks. At any other, they fill the room.
    pub fn natural(config: Config) -> Self {
        let area = cells(config) * f32::from(config.tile_px());
        let margins = Margins::FRONT_DOOR.under(PanelCover::FrontDoor).size();
        // A larger view has larger margins. A few rounds settle that.
        let grow = |size: Vec2, _| size.max((area + margins * zoom(size)).ceil());
        Self((0..32).fold(DESIGN_SIZE, grow))
    }
}

fn cells(config: Config) -> Vec2 {
    IVec2::new(config.width(), config.height()).as_vec2()
}

fn layout(config: Config, view: View) -> Layout {
    // A window with a fractional scale factor opens within a pixel of the size that it asks for.
    let is_natural = view.size.abs_diff_eq(ViewSize::natural(config).0, 1.0);
    if !is_natural {
        return Layout::fit(cells(config), margins(view.size), f32::INFINITY, view);
    }
    // A very wide area leaves its walruses less than their share. There is height to spare, which
    // keeps the figures clear of the pause panel.
    let margins = Margins { beside: 0.0, above: Margins::FRONT_DOOR.above, ..margins(view.size) };
    Layout::fit(cells(config), margins, config.tile_px().into(), view)
}

/// A stage has no size of tile of its own, and fills the room of the board's usual games.
fn natural_size(board: &Board) -> ViewSize {
    let setup = board.game().setup();
    let sizing = if setup.stage().is_some() { board.setup() } else { setup };
    ViewSize::natural(if sizing.stage().is_some() { default() } else { sizing.config() })
}

pub(super) fn measure(
    mut measure: Measure,
    boards: Query<(Entity, &Board, Option<&ViewSize>, Has<Focused>)>,
) {
    let window = measure.window();
    for (entity, board, size, is_focused) in &boards {
        let config = board.game().setup().config();
        let ViewSize(size) = size.copied().unwrap_or_else(|| natural_size(board));
        let cover = if is_focused { window.cover } else { PanelCover::Nothing };
        measure
            .lay_out(entity, layout(config, View { size: size.max(Vec2::ONE), cover, ..window }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const COVERS: [PanelCover; 4] =
        [PanelCover::Nothing, PanelCover::Bar(172), PanelCover::FrontDoor, PanelCover::Ending];

    fn configs() -> impl Iterator<Item = Config> {
        let sizes = [(4, 2), (25, 12), (26, 64), (1024, 2), (1024, 64)].into_iter();
        sizes.flat_map(|(width, height)| {
            [4, 20, 33, 256].map(|tile| Config::new(10, width, height, tile, 1).unwrap())
        })
    }

    #[test]
    fn at_its_natural_size_a_board_has_the_configured_tiles() {
        assert_eq!(ViewSize::natural(default()).0, DESIGN_SIZE);
        for config in configs() {
            for density in [1.0, 2.0] {
                for cover in [PanelCover::Nothing, PanelCover::FrontDoor] {
                    let layout = layout(
                        config,
                        View { size: ViewSize::natural(config).0, density, cover, ..default() },
                    );
                    assert_eq!(layout.tile, f32::from(config.tile_px()), "{config:?}");
                }
            }
        }
    }

    #[test]
    fn in_play_the_default_area_covers_three_fifths_of_any_16_to_9_window() {
        for height in 300..=2160_u16 {
            let size = Vec2::new((f32::from(height) * 16.0 / 9.0).round(), height.into());
            let area = layout(
                default(),
                View { size, density: 1.0, cover: PanelCover::Nothing, ..default() },
            )
            .area;
            assert!(
                area.size().element_product() >= 0.6 * size.element_product(),
                "{area:?} in {size}"
            );
        }
    }

    #[test]
    fn any_area_fits_any_window_on_whole_pixels_and_leaves_a_panel_its_room() {
        let windows = [((480.0, 300.0), 1.0), ((1281.0, 721.0), 1.25), ((3840.0, 2160.0), 1.0)];
        for config in configs() {
            for ((size, density), cover) in
                windows.into_iter().flat_map(|window| COVERS.map(|cover| (window, cover)))
            {
                let layout =
                    layout(config, View { size: size.into(), density, cover, ..default() });
                let margins = margins(layout.size).under(cover);
                assert!(
                    layout.area.min.x > margins.beside * layout.zoom - 1.0
                        && layout.above(margins.above) > -1.0,
                    "{layout:?}"
                );
                assert!(layout.below(margins.below) < layout.size.y + 1.0, "{layout:?}");
                let corner = layout.area.min * density;
                assert!(corner.abs_diff_eq(corner.round(), 0.01), "{layout:?}");
            }
        }
    }
}
