//! A simplified game with which `examples/tune.rs` compares weights quickly.

use std::sync::Arc;

use walris_core::{Cell, PerSide, Setup, Side, Speed};

use crate::Weights;
use crate::board::Board;
use crate::piece::Piece;
use crate::reach::Flyer;
use crate::timing::Timing;

/// A game with no ticks and no look ahead, for a tuner: one shape at a time lands where it
/// costs least. It is far quicker than real play, and far sooner lost.
#[derive(Clone, Debug)]
pub struct Drill {
    board: Board,
    flyers: PerSide<Vec<Flyer>>,
}

impl Drill {
    /// A drill with a setup's area and patterns. One tile at the centre stops the first shape.
    pub fn new(setup: &Setup) -> Self {
        let mut area = setup.first_tiles();
        let width = area.width();
        let height = area.height();
        area.place(Cell::new(width / 2, height / 2), Speed::MIN);
        let config = setup.config();
        let timing = Timing::at_launch(config.launch_speed(), config.tick().as_micros() as u32);
        let flyers = PerSide::from_fn(|side| {
            let pieces =
                setup.repertoire().patterns().iter().map(|p| Arc::new(Piece::new(side, p)));
            pieces.map(|piece| Flyer { pose: piece.launch(width, height), piece, timing }).collect()
        });
        Self { board: Board::new(area), flyers }
    }

    /// The walls made until a shape cannot land or `deal` ends. `deal` gives each shape's side and
    /// pattern number, which wraps around the repertoire.
    pub fn walls(&self, weights: &Weights, deal: impl IntoIterator<Item = (Side, usize)>) -> u64 {
        let mut board = self.board.clone();
        let mut walls = 0;
        let mut landings = Vec::new();
        let mut scratch = Vec::new();
        for (side, number) in deal {
            let flyer = &self.flyers[side][number % self.flyers[side].len()];
            flyer.list_landings(&board, &mut landings);
            let cost = |&pose: &_| {
                board
                    .weigh(&flyer.piece, pose, &mut scratch, |after, _| weights.cost(&after.pile))
                    .0
            };
            let Some(pose) = landings.iter().copied().min_by_key(cost) else { break };
            let (after, made) = board.after(&flyer.piece, pose);
            board = after;
            walls += u64::from(made.walls);
        }
        walls
    }
}
