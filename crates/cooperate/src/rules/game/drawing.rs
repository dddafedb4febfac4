//! A game as text: the settled cells that a replay is checked by, and positions for tests.

use std::fmt;

use walris_core::{Cell, PerSide, Side};
use walris_session::Rules;

use super::{Game, Options};
use crate::rules::{
    Block, Facing, Falling, HALF_WIDTH, HEIGHT, Piece, Tetromino, columns_of, owner_of,
};

/// Why a drawing is not a game. Rows count from 1, from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DrawingError {
    /// The drawing is taller than the board.
    #[error("a board has at most {HEIGHT} rows")]
    TooTall,
    /// A row has the wrong form.
    #[error("row {0} should be {HALF_WIDTH} cells, a `|` and {HALF_WIDTH} cells")]
    Row(usize),
    /// A character stands for nothing.
    #[error("`{0}` should be `.`, `#` or a tetromino's letter")]
    Cell(char),
    /// The small letters of a half are not a piece.
    #[error("the small letters in the {0} half should form the tetromino that they name")]
    Piece(Side),
}

impl Game {
    /// A game that starts from a drawing of its lowest rows, such as `..tt.SS###|OO........`.
    ///
    /// A capital is a settled cell of that tetromino, and `#` one whose tetromino does not matter.
    /// Four small letters in a half are its falling piece, in the first [`Facing`] that matches.
    /// White space separates the rows. A half that is drawn full was completed long ago.
    pub fn from_drawing(options: Options, seed: u64, drawing: &str) -> Result<Self, DrawingError> {
        let rows: Vec<_> = drawing.split_whitespace().collect();
        if rows.len() > HEIGHT as usize {
            return Err(DrawingError::TooTall);
        }
        let mut game = Self::new(options, seed);
        let mut pieces = PerSide::<Vec<_>>::default();
        for (y, (place, row)) in (0..).zip(rows.iter().enumerate().rev()) {
            let is_half = |half: &str| half.chars().count() == HALF_WIDTH as usize;
            let halves =
                row.split_once('|').filter(|(left, right)| is_half(left) && is_half(right));
            let (left, right) = halves.ok_or(DrawingError::Row(place + 1))?;
            for (x, symbol) in (0..).zip(left.chars().chain(right.chars())) {
                let cell = Cell::new(x, y);
                let owner = owner_of(x);
                match tetromino_of(symbol)? {
                    None => {}
                    Some(tetromino) if symbol.is_lowercase() => {
                        pieces[owner].push((cell, tetromino))
                    }
                    Some(tetromino) => game.board.put(cell, Block { owner, tetromino }),
                }
            }
        }
        for (side, cells) in pieces.iter().filter(|(_, cells)| !cells.is_empty()) {
            let piece = piece_on(side, cells).ok_or(DrawingError::Piece(side))?;
            game.players[side].falling = Some(Falling::new(piece));
        }
        Ok(game)
    }

    /// The same game with so many rows already cleared, which sets its level.
    pub fn with_lines(self, lines: u32) -> Self {
        Self { rows: lines.into(), ..self }
    }

    /// The same game with these pieces at the front of a player's queue.
    pub fn with_next(mut self, side: Side, tetrominoes: &[Tetromino]) -> Self {
        self.players[side].queue.put_first(tetrominoes);
        self
    }
}

fn tetromino_of(symbol: char) -> Result<Option<Tetromino>, DrawingError> {
    let is_named = |tetromino: &Tetromino| tetromino.letter().eq_ignore_ascii_case(&symbol);
    match symbol {
        '.' => Ok(None),
        '#' => Ok(Some(Tetromino::O)),
        _ => Tetromino::ALL.into_iter().find(is_named).map(Some).ok_or(DrawingError::Cell(symbol)),
    }
}

/// The piece that covers exactly these cells. Its pivot is always one of them.
fn piece_on(side: Side, cells: &[(Cell, Tetromino)]) -> Option<Piece> {
    if cells.len() != 4 {
        return None;
    }
    for facing in Facing::ALL {
        for &(pivot, tetromino) in cells {
            let piece = Piece { side, tetromino, facing, pivot };
            if piece.cells().iter().all(|&cell| cells.contains(&(cell, tetromino))) {
                return Some(piece);
            }
        }
    }
    None
}

/// Draws the settled cells of every row, as [`Game::from_drawing`] reads them.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for y in (0..HEIGHT).rev() {
            let symbol =
                |x| self.board.block(Cell::new(x, y)).map_or('.', |b| b.tetromino.letter());
            let [left, right] =
                Side::BOTH.map(|side| String::from_iter(columns_of(side).map(symbol)));
            writeln!(f, "{left}|{right}")?;
        }
        Ok(())
    }
}
