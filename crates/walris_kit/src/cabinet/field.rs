//! The entities that mirror a cabinet's game.
//!
//! ```text
//! Cabinet ─ the field ┬ Piece ─ PieceCell
//!                     └ Tile
//! ```

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use walris_core::{Cell, PerSide, Side};
use walris_session::Rules;

use super::Cabinet;
use crate::art::Margins;
use crate::theme::Tint;

/// How a game maps to entities. `y` grows downward from the top row that is drawn.
pub trait Mirrored: Rules {
    /// The columns and rows that are drawn.
    const CELLS: UVec2;
    /// The room that its view needs around them.
    const MARGINS: Margins;

    /// Every settled cell.
    fn tiles(&self) -> impl Iterator<Item = (Cell, Tint)>;

    /// A side's falling piece. It is looked at after each tick in which something happened.
    fn piece(&self, side: Side) -> Option<(Vec<Cell>, Tint)>;

    /// Does to the tiles what an event did to the settled cells.
    fn mirror(event: &Self::Event, tiles: &mut Tiles);

    /// The side that an event gave a new piece, which must not glide from where the last one was.
    fn new_piece(event: &Self::Event) -> Option<Side>;
}

/// A settled cell.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// Where it is now.
    pub cell: Cell,
    /// Its colour.
    pub tint: Tint,
}

/// A falling piece. The entity lasts while the piece keeps its form.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Whose.
    pub side: Side,
    /// The top-left corner of its box.
    pub corner: Cell,
}

/// One cell of its parent [`Piece`], from the piece's corner.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub struct PieceCell(Tile);

/// On a [`Cabinet`]: which entity mirrors what.
#[derive(Component)]
pub struct Field {
    entity: Entity,
    tiles: HashMap<Cell, (Entity, Tint)>,
    pieces: PerSide<Option<(Entity, Vec<PieceCell>)>>,
}

impl Field {
    /// The parent of the tiles, pieces and effects. It is replaced whenever another game comes on screen.
    pub fn entity(&self) -> Entity {
        self.entity
    }

    pub(super) fn follow<R: Mirrored>(
        &mut self,
        commands: &mut Commands,
        game: &R,
        events: &[R::Event],
    ) {
        for event in events {
            R::mirror(event, &mut Tiles { field: self, commands: commands.reborrow() });
            R::new_piece(event).into_iter().for_each(|side| self.despawn_piece(commands, side));
        }
        for side in Side::BOTH {
            match game.piece(side) {
                Some((cells, tint)) => self.show_piece(commands, side, &cells, tint),
                None => self.despawn_piece(commands, side),
            }
        }
    }

    fn despawn_piece(&mut self, commands: &mut Commands, side: Side) {
        if let Some((entity, _)) = self.pieces[side].take() {
            commands.entity(entity).despawn();
        }
    }

    fn show_piece(&mut self, commands: &mut Commands, side: Side, cells: &[Cell], tint: Tint) {
        let least = |along: fn(&Cell) -> i32| cells.iter().map(along).min().unwrap_or(0);
        let corner = Cell::new(least(|cell| cell.x), least(|cell| cell.y));
        let from_corner = |cell: &Cell| Cell::new(cell.x - corner.x, cell.y - corner.y);
        let form: Vec<_> =
            cells.iter().map(|cell| PieceCell(Tile { cell: from_corner(cell), tint })).collect();
        match &self.pieces[side] {
            Some((entity, old)) if *old == form => {
                _ = commands.entity(*entity).insert(Piece { side, corner })
            }
            _ => {
                self.despawn_piece(commands, side);
                let cells = Children::spawn(SpawnIter(form.clone().into_iter()));
                let entity = commands.spawn((Piece { side, corner }, ChildOf(self.entity), cells));
                self.pieces[side] = Some((entity.id(), form));
            }
        }
    }
}

/// Spawns, moves and despawns [`Tile`]s by their cells.
pub struct Tiles<'a> {
    field: &'a mut Field,
    commands: Commands<'a, 'a>,
}

impl Tiles<'_> {
    /// A cell has settled.
    pub fn add(&mut self, cell: Cell, tint: Tint) {
        let entity = self.commands.spawn((Tile { cell, tint }, ChildOf(self.field.entity))).id();
        self.field.tiles.insert(cell, (entity, tint));
    }

    /// A cell is gone.
    pub fn remove(&mut self, cell: Cell) {
        if let Some((entity, _)) = self.field.tiles.remove(&cell) {
            self.commands.entity(entity).despawn();
        }
    }

    /// Moves every tile at once, from its cell to the one that `to` gives.
    pub fn shift(&mut self, to: impl Fn(Cell) -> Cell) {
        let moved: Vec<_> = self.field.tiles.extract_if(|&cell, _| to(cell) != cell).collect();
        for (from, (entity, tint)) in moved {
            self.commands.entity(entity).insert(Tile { cell: to(from), tint });
            self.field.tiles.insert(to(from), (entity, tint));
        }
    }
}

pub(super) fn plugin<R: Mirrored>(app: &mut App) {
    app.add_observer(|_: On<Insert, Cabinet<R>>, mut commands: Commands| {
        commands.run_system_cached(rebuild::<R>);
    });
}

pub(super) fn rebuild<R: Mirrored>(
    mut commands: Commands,
    cabinets: Query<(Entity, &Cabinet<R>, Option<&Field>)>,
) {
    for (board, cabinet, old) in &cabinets {
        old.into_iter().for_each(|old| commands.entity(old.entity).despawn());
        let entity =
            commands.spawn((Transform::default(), Visibility::default(), ChildOf(board))).id();
        let mut field = Field { entity, tiles: default(), pieces: default() };
        let mut tiles = Tiles { field: &mut field, commands: commands.reborrow() };
        cabinet.game().tiles().for_each(|(cell, tint)| tiles.add(cell, tint));
        field.follow(&mut commands, cabinet.game(), &[]);
        commands.entity(board).insert(field);
    }
}
