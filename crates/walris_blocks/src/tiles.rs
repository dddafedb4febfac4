//! An entity for each settled cell.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use walris_core::Cell;
use walris_render::Tint;

/// How a cell looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// Its colour.
    pub tint: Tint,
    /// Its emblem, if it has one of the `MARKS`.
    pub mark: Option<u8>,
}

impl From<Tint> for Look {
    fn from(tint: Tint) -> Self {
        Self { tint, mark: None }
    }
}

/// A settled cell.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// Where it is now.
    pub cell: Cell,
    /// Its colour and emblem.
    pub look: Look,
}

/// Spawns, moves and despawns [`Tile`]s by their cells.
pub struct Tiles<'a> {
    pub(crate) parent: Entity,
    pub(crate) by_cell: &'a mut HashMap<Cell, (Entity, Look)>,
    pub(crate) commands: Commands<'a, 'a>,
}

impl Tiles<'_> {
    /// A cell has settled.
    pub fn add(&mut self, cell: Cell, look: Look) {
        let entity = self.commands.spawn((Tile { cell, look }, ChildOf(self.parent))).id();
        self.by_cell.insert(cell, (entity, look));
    }

    /// A cell is gone.
    pub fn remove(&mut self, cell: Cell) {
        if let Some((entity, _)) = self.by_cell.remove(&cell) {
            self.commands.entity(entity).despawn();
        }
    }

    /// Moves every tile at once, from its cell to the one that `to` gives.
    pub fn shift(&mut self, to: impl Fn(Cell) -> Cell) {
        let moved: Vec<_> = self.by_cell.extract_if(|&cell, _| to(cell) != cell).collect();
        for (from, (entity, look)) in moved {
            self.commands.entity(entity).insert(Tile { cell: to(from), look });
            self.by_cell.insert(to(from), (entity, look));
        }
    }
}
