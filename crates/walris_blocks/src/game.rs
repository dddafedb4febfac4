//! How a game maps to entities.

use bevy::prelude::*;
use walris_core::{Cell, Side};
use walris_render::sprites::{Margins, Mood};
use walris_shell::runner::{RunnerGame, Think};

use crate::{Look, Tiles};

/// A game of settled cells and one falling piece a side. `y` grows downward from the top row drawn.
pub trait BlockGame: RunnerGame {
    /// The columns and rows that are drawn.
    const CELLS: UVec2;
    /// The room that its view needs around them.
    const MARGINS: Margins;

    /// Every settled cell.
    fn tiles(&self) -> impl Iterator<Item = (Cell, Look)>;

    /// A side's falling piece. It is looked at after each tick in which something happened.
    fn piece(&self, side: Side) -> Option<(Vec<Cell>, Look)>;

    /// Does to the tiles what an event did to the settled cells.
    fn mirror(event: &Self::Event, tiles: &mut Tiles);

    /// The side that an event gave a new piece, which must not glide from where the last one was.
    fn new_piece(event: &Self::Event) -> Option<Side>;

    /// Who plays a side behind the front door.
    fn quiet_player(side: Side) -> Option<Think<Self>> {
        Self::bot(side)
    }

    /// How the characters react to an event: whose, or `None` for both, and in what mood.
    fn reaction(event: &Self::Event) -> Option<(Option<Side>, Mood)>;

    /// Whether a side is close to losing.
    fn is_in_danger(&self, side: Side) -> bool;
}
