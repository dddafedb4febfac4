//! The entities that mirror a game.
//!
//! ```text
//! GameRunner ─ the field ┬ Piece ─ PieceCell
//!                        └ Tile
//! ```

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use walris_core::{Cell, PerSide, Side};

use crate::{BlockGame, Look, Tile, Tiles};

/// A falling piece. The entity lasts while the piece keeps its form.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Transform, Visibility)]
pub struct Piece {
    /// Whose.
    pub side: Side,
    /// The top-left corner of its box.
    pub corner: Cell,
}

/// One cell of its parent [`Piece`], from the piece's corner.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub struct PieceCell(Tile);

/// On a board: which entity mirrors what.
#[derive(Component)]
pub struct Field {
    entity: Entity,
    tiles: HashMap<Cell, (Entity, Look)>,
    pieces: PerSide<Option<(Entity, Vec<PieceCell>)>>,
}

impl Field {
    /// Spawns the entities of a game as it is now.
    pub(crate) fn spawn<R: BlockGame>(commands: &mut Commands, board: Entity, game: &R) -> Self {
        let entity =
            commands.spawn((Transform::default(), Visibility::default(), ChildOf(board))).id();
        let mut field = Self { entity, tiles: default(), pieces: default() };
        for (cell, look) in game.tiles() {
            field.tiles(commands).add(cell, look);
        }
        field.show_pieces(commands, game);
        field
    }

    /// The parent of the tiles, pieces and effects. It is replaced whenever another game comes on screen.
    pub fn entity(&self) -> Entity {
        self.entity
    }

    pub(crate) fn follow<R: BlockGame>(&mut self, commands: &mut Commands, event: &R::Event) {
        R::mirror(event, &mut self.tiles(commands));
        if let Some(side) = R::new_piece(event) {
            self.despawn_piece(commands, side);
        }
    }

    pub(crate) fn show_pieces<R: BlockGame>(&mut self, commands: &mut Commands, game: &R) {
        for side in Side::BOTH {
            match game.piece(side) {
                Some((cells, look)) => self.show_piece(commands, side, &cells, look),
                None => self.despawn_piece(commands, side),
            }
        }
    }

    fn tiles<'a>(&'a mut self, commands: &'a mut Commands) -> Tiles<'a> {
        Tiles { parent: self.entity, by_cell: &mut self.tiles, commands: commands.reborrow() }
    }

    fn despawn_piece(&mut self, commands: &mut Commands, side: Side) {
        if let Some((entity, _)) = self.pieces[side].take() {
            commands.entity(entity).despawn();
        }
    }

    fn show_piece(&mut self, commands: &mut Commands, side: Side, cells: &[Cell], look: Look) {
        let left = cells.iter().map(|cell| cell.x).min().unwrap_or(0);
        let top = cells.iter().map(|cell| cell.y).min().unwrap_or(0);
        let piece = Piece { side, corner: Cell::new(left, top) };
        let mut form = Vec::new();
        for cell in cells {
            form.push(PieceCell(Tile { cell: Cell::new(cell.x - left, cell.y - top), look }));
        }

        if let Some((entity, old_form)) = &self.pieces[side]
            && *old_form == form
        {
            commands.entity(*entity).insert(piece);
            return;
        }
        self.despawn_piece(commands, side);
        let cells = Children::spawn(SpawnIter(form.clone().into_iter()));
        let entity = commands.spawn((piece, ChildOf(self.entity), cells)).id();
        self.pieces[side] = Some((entity, form));
    }
}
