//! Brings the entities in line with a game that a rollback has changed. Those that are right stay untouched.

use bevy::prelude::*;
use walris_core::{Area, Cell, Game, Side};

use super::{Mirror, Shape, Tile, Tiles};

impl Mirror {
    pub fn match_tiles(&mut self, commands: &mut Commands, tiles: &Tiles, area: &Area) {
        for x in 0..area.width() {
            // One bit for each row, as in `Area::column`.
            let mut missing = area.column(x);
            self.columns[x as usize].retain(|&entity| match tiles.get(entity) {
                Ok((tile, _)) if Tile::in_area(area, tile.cell) == Some(*tile) => {
                    missing &= !(1 << tile.cell.y);
                    true
                }
                _ => {
                    commands.entity(entity).try_despawn();
                    false
                }
            });
            while missing != 0 {
                let y = missing.trailing_zeros();
                missing &= !(1 << y);
                if let Some(tile) = Tile::in_area(area, Cell::new(x, y as i32)) {
                    self.spawn_tile(commands, tile);
                }
            }
        }
    }

    pub fn match_shapes(
        &mut self,
        commands: &mut Commands,
        shapes: &mut Query<&mut Shape>,
        game: &Game,
    ) {
        for side in Side::BOTH {
            let shown = self.shapes[side].and_then(|entity| shapes.get(entity).ok()).copied();
            match (shown, game.shape(side)) {
                (Some(shown), Some(now)) if self.launches[side] == game.launches(side) => {
                    if !looks_alike(&shown, now) {
                        self.update_shape(commands, shapes, game, side);
                    }
                }
                _ => {
                    self.despawn_shape(commands, side);
                    self.spawn_shape(commands, game, side);
                }
            }
        }
    }
}

/// A shape's progress toward its next step changes in every tick, and is not mirrored.
fn looks_alike(a: &walris_core::Shape, b: &walris_core::Shape) -> bool {
    a.corner() == b.corner() && a.pattern() == b.pattern() && a.speed() == b.speed()
}
