//! How large a board is drawn, and the room that it keeps around its area.

use bevy::prelude::*;
use walris_core::Config;
use walris_render::screen::{DESIGN_SIZE, zoom};
use walris_render::sprites::{Layout, Margins, Measure};

use crate::Board;

/// The room for the columns' meters under the area.
pub(super) const METERS: f32 = 24.0;
/// The figures are above the area and the keys beside it. They need a stage however small it is.
const MARGINS: Margins =
    Margins { above: 132.0, beside: 176.0, below: METERS, least_stage: Vec2::new(500.0, 240.0) };

/// The size that a [`Board`] is drawn to fit. Without it, tiles have their configured size.
///
/// Unlike a scaled `Transform`, it keeps tiles and type sharp.
#[derive(Component, Clone, Copy, Debug, PartialEq, Reflect)]
#[reflect(Component)]
pub struct ViewSize(pub Vec2);

impl ViewSize {
    /// The size at which tiles are as large as `config` asks.
    pub fn natural(config: Config) -> Self {
        let area = cells(config) * f32::from(config.tile_px());
        // A larger view has larger margins. A few rounds settle that.
        let grow = |size: Vec2, _| size.max((area + MARGINS.size() * zoom(size)).ceil());
        Self((0..32).fold(DESIGN_SIZE, grow))
    }
}

fn cells(config: Config) -> Vec2 {
    IVec2::new(config.width(), config.height()).as_vec2()
}

fn layout(config: Config, size: Vec2, density: f32) -> Layout {
    // A small area keeps its configured tiles until the view grows.
    let growth = (size / ViewSize::natural(config).0).min_element().max(1.0);
    let most_tile = f32::from(config.tile_px()) * growth * growth;
    Layout::fit(cells(config), MARGINS, most_tile, size, density)
}

pub(super) fn measure(mut measure: Measure, boards: Query<(Entity, &Board, Option<&ViewSize>)>) {
    let (_, density) = measure.window();
    for (entity, board, size) in &boards {
        let config = board.game().setup().config();
        let ViewSize(size) = size.copied().unwrap_or_else(|| ViewSize::natural(config));
        measure.lay_out(entity, layout(config, size, density));
    }
}

#[cfg(test)]
mod tests {
    use walris_core::Side;
    use walris_render::screen::FOOTER;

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
                let layout = layout(config, ViewSize::natural(config).0, density);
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
                let layout = layout(config, size.into(), density);
                assert!(
                    layout.outside(Side::Left, MARGINS.beside) > -1.0
                        && layout.above(MARGINS.above) > -1.0,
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
