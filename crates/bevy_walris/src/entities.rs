//! The entities that mirror a game.
//!
//! ```text
//! Board ─ Field ┬ Shape ─ ShapeCell
//!               ├ Tile
//!               └ Wall
//! ```

mod matching;

use std::time::Duration;

use bevy::prelude::*;
use walris_core::{self as rules, Area, Cell, Game, PerSide, Side, Speed};
use walris_ecs::part_of;

use crate::Board;

/// The parent of a board's shapes, tiles and walls, and a child of the board.
///
/// It is replaced, with all that is in it, whenever another game comes on screen.
#[derive(Component, Clone, Copy, Debug, Reflect)]
#[reflect(Component)]
#[require(Transform)]
#[non_exhaustive]
pub struct Field {
    /// The board that it mirrors.
    pub board: Entity,
}

/// A shape in flight. It changes when the shape moves, turns or speeds up.
#[derive(Component, Clone, Copy, Debug, Deref, Reflect)]
#[reflect(Component)]
pub struct Shape(rules::Shape);

/// One cell of its parent [`Shape`], from the top-left corner of the shape's box.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref, Reflect)]
#[reflect(Component)]
pub struct ShapeCell(Cell);

/// A stationary tile.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[non_exhaustive]
pub struct Tile {
    /// Where it is now.
    pub cell: Cell,
    /// The speed that its shape had at the collision.
    pub speed: Speed,
    /// The side whose shape it was part of. A tile that the game began with has none.
    pub builder: Option<Side>,
    /// Whether a fish of a stage is frozen in it.
    pub has_fish: bool,
}

impl Tile {
    fn in_area(area: &Area, cell: Cell) -> Option<Self> {
        let speed = area.tile(cell)?;
        Some(Self { cell, speed, builder: area.builder(cell), has_fish: area.has_fish(cell) })
    }
}

/// A wall that is being removed. The rules are done with it; it lingers to be seen.
#[derive(Component, Clone, Debug, Reflect)]
#[reflect(Component)]
#[non_exhaustive]
pub struct Wall {
    /// The column that it filled.
    pub x: i32,
    /// What it scored.
    pub points: u32,
    /// The entity is despawned when this finishes.
    pub removal: Timer,
}

impl Wall {
    const REMOVAL: Duration = Duration::from_millis(400);
}

/// Finds the entity for a part of the game, so that no system has to search for it.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(crate) struct Mirror {
    pub field: Entity,
    shapes: PerSide<Option<Entity>>,
    /// Which of its side's launches each of those shapes is.
    launches: PerSide<u64>,
    /// The tiles in each column.
    columns: Vec<Vec<Entity>>,
    /// The tiles of the walls that have collapsed since [`move_tiles`](Self::move_tiles) last ran.
    collapsed_tiles: Vec<Entity>,
}

/// Every board's tiles, each with its field.
pub(crate) type Tiles<'w, 's> = Query<'w, 's, (&'static mut Tile, &'static ChildOf)>;

impl Mirror {
    fn new(commands: &mut Commands, board: Entity, game: &Game) -> Self {
        let field = commands.spawn((Name::new("Field"), Field { board }, part_of(board))).id();
        let columns = vec![Vec::new(); game.area().width() as usize];
        let mut mirror = Self {
            field,
            shapes: default(),
            launches: default(),
            columns,
            collapsed_tiles: Vec::new(),
        };
        for side in Side::BOTH {
            mirror.spawn_shape(commands, game, side);
        }
        let area = game.area();
        for tile in area.tiles().filter_map(|(cell, _)| Tile::in_area(area, cell)) {
            mirror.spawn_tile(commands, tile);
        }
        mirror
    }

    /// Spawns a side's shape, if it has one.
    pub fn spawn_shape(&mut self, commands: &mut Commands, game: &Game, side: Side) {
        let Some(shape) = game.shape(side) else { return };
        let entity = commands.spawn((Shape(*shape), part_of(self.field))).id();
        self.shapes[side] = Some(entity);
        self.launches[side] = game.launches(side);
        spawn_cells(commands, entity, shape);
    }

    /// Brings a side's shape up to date, and its cells if it has turned.
    pub fn update_shape(
        &self,
        commands: &mut Commands,
        shapes: &mut Query<&mut Shape>,
        game: &Game,
        side: Side,
    ) {
        let (Some(entity), Some(now)) = (self.shapes[side], game.shape(side)) else { return };
        let Ok(mut shape) = shapes.get_mut(entity) else { return };
        if shape.pattern() != now.pattern() {
            commands.entity(entity).queue_silenced(|mut shape: EntityWorldMut| {
                shape.despawn_children();
            });
            spawn_cells(commands, entity, now);
        }
        shape.0 = *now;
    }

    pub fn despawn_shape(&mut self, commands: &mut Commands, side: Side) {
        if let Some(entity) = self.shapes[side].take() {
            commands.entity(entity).try_despawn();
        }
    }

    pub fn spawn_tile(&mut self, commands: &mut Commands, tile: Tile) {
        let entity = commands.spawn((tile, part_of(self.field))).id();
        self.columns[tile.cell.x as usize].push(entity);
    }

    /// Follows a rescue, which empties whole columns.
    pub fn despawn_cleared_tiles(&mut self, commands: &mut Commands, game: &Game) {
        for (x, column) in (0..).zip(&mut self.columns) {
            if game.area().column(x) == 0 {
                for tile in column.drain(..) {
                    commands.entity(tile).try_despawn();
                }
            }
        }
    }

    /// Puts a wall entity in the place of the wall's tiles. [`move_tiles`](Self::move_tiles) must follow.
    pub fn collapse(&mut self, commands: &mut Commands, collapse: rules::Collapse) {
        let rules::Collapse { wall, score, .. } = collapse;
        let x = wall.x as usize;
        self.collapsed_tiles.append(&mut self.columns[x]);
        let removal = Timer::new(Wall::REMOVAL, TimerMode::Once);
        commands.spawn((Wall { x: wall.x, points: score, removal }, part_of(self.field)));
        match wall.slid {
            Side::Left => self.columns[..=x].rotate_right(1),
            Side::Right => self.columns[x..].rotate_left(1),
        }
    }

    /// Despawns the collapsed walls' tiles, and gives each other tile the column that it is listed in.
    /// However many walls went, a tile changes once.
    pub fn move_tiles(&mut self, commands: &mut Commands, tiles: &mut Tiles) {
        commands.queue(despawn_children(self.field, std::mem::take(&mut self.collapsed_tiles)));

        let mut new_column = Vec::from_iter(0..self.columns.len() as i32);
        for (x, column) in (0..).zip(&self.columns) {
            if let Some((tile, _)) = tiles.iter_many(column).next()
                && let Some(new_x) = new_column.get_mut(tile.cell.x as usize)
            {
                *new_x = x;
            }
        }
        // Going through all tiles in the order of their storage is far quicker than looking each up.
        for (mut tile, field) in tiles {
            if field.parent() == self.field
                && let Some(&x) = new_column.get(tile.cell.x as usize)
                && tile.cell.x != x
            {
                tile.cell.x = x;
            }
        }
    }
}

/// Despawns some of a parent's children, in one pass over its list of them.
///
/// The engine searches that list from its end for each child that goes, and a field may have 65,000.
fn despawn_children(parent: Entity, doomed: Vec<Entity>) -> impl Command {
    move |world: &mut World| {
        // A table by entity index is several times quicker to ask than a hash set.
        let index = |entity: Entity| entity.index_u32() as usize;
        let Some(most) = doomed.iter().copied().map(index).max() else { return };
        let mut is_doomed = vec![false; most + 1];
        for &child in &doomed {
            is_doomed[index(child)] = true;
        }
        if let Some(mut children) = world.get_mut::<Children>(parent) {
            let mut end = children.len();
            for place in (0..end).rev() {
                if is_doomed.get(index(children[place])) == Some(&true) {
                    end -= 1;
                    children.swap(place, end);
                }
            }
        }
        for child in doomed {
            _ = world.try_despawn(child);
        }
    }
}

fn spawn_cells(commands: &mut Commands, entity: Entity, shape: &rules::Shape) {
    for cell in shape.pattern().cells() {
        commands.spawn((ShapeCell(cell), part_of(entity)));
    }
}

/// Replaces all of a board's entities with those of the game that it has now.
pub(crate) fn rebuild(
    commands: &mut Commands,
    entity: Entity,
    board: &Board,
    old: Option<&Mirror>,
) {
    if let Some(old) = old {
        commands.entity(old.field).try_despawn();
    }
    let mirror = Mirror::new(commands, entity, board.game());
    commands.entity(entity).try_insert(mirror);
}

pub(crate) fn rebuild_on_insert(
    inserted: On<Insert, Board>,
    mut commands: Commands,
    boards: Query<(&Board, Option<&Mirror>)>,
) {
    if let Ok((board, old)) = boards.get(inserted.entity) {
        rebuild(&mut commands, inserted.entity, board, old);
    }
}
