//! A game as a drawing, for tests and pictures.

use walris_core::{Cell, Pattern, PerSide, Side};

use super::Game;
use crate::rules::{Block, Colour, HEIGHT, Options, WIDTH, pile};

const BLOCK_SYMBOLS: PerSide<char> = PerSide { left: 'L', right: 'R' };
const GAP: &str = "~";

/// Why a drawing is not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    /// The drawing has too many rows.
    #[error("the board has {0} rows; expected at most {HEIGHT}")]
    Height(usize),
    /// A row is too short or too long.
    #[error("found the row {0:?}; expected {WIDTH} cells, or one {GAP} in the board")]
    Width(String),
    /// A symbol means nothing.
    #[error("found {0:?}; expected . # L R or a colour from 1 to {max}", max = Colour::ALL.len())]
    Symbol(char),
    /// A side's cells are too many or apart.
    #[error("the {0} block is not one piece of at most {max} cells", max = Block::MAX_CELLS)]
    Block(Side),
    /// The drawing has a block for a side that does not play.
    #[error("found a right block; expected none without two players")]
    NoSecondPlayer,
    /// No running game has such a pile.
    #[error("the pile has a full line or touches the top; expected a game in progress")]
    Pile,
}

impl Game {
    /// A game in this position. It has no replay, since its seed does not lead there.
    ///
    /// White space separates the rows. `.` is empty, `1` to `6` are the pile's colours, `#` is `1`,
    /// and `L` and `R` are the blocks. A player with no block drawn is dealt one. Missing rows are
    /// empty: they go where a row is just `~`, or else at the top.
    ///
    /// # Errors
    ///
    /// Unless the drawing shows a game in progress.
    pub fn from_board(
        options: Options,
        seed: u64,
        mana: u32,
        board: &str,
    ) -> Result<Self, BoardError> {
        let mut game = Self { mana, ..Self::empty(options, seed) };
        let mut blocks = PerSide::<Vec<Cell>>::default();
        for (cell, symbol) in symbols(board)? {
            if symbol == BLOCK_SYMBOLS.left {
                blocks.left.push(cell);
            } else if symbol == BLOCK_SYMBOLS.right {
                blocks.right.push(cell);
            } else if symbol != '.' {
                game.pile.put(cell, colour(symbol)?);
            }
        }
        if game.pile.height() == HEIGHT || !game.pile.full_rows().is_empty() {
            return Err(BoardError::Pile);
        }
        for (side, cells) in blocks.iter().filter(|(_, cells)| !cells.is_empty()) {
            if !game.is_playing(side) {
                return Err(BoardError::NoSecondPlayer);
            }
            if cells.len() > Block::MAX_CELLS || Pattern::new(cells).is_err() {
                return Err(BoardError::Block(side));
            }
            game.players[side].block = Some(Block::new(cells.iter().copied(), Colour::default()));
        }
        game.bring_in_blocks(&mut Vec::new());
        Ok(game)
    }

    /// Every row of the area: `#` is the pile, and `L` and `R` are the blocks.
    pub fn board(&self) -> String {
        pile::draw(|cell| {
            let covers = |&side: &Side| self.block(side).is_some_and(|b| b.cells().contains(&cell));
            match Side::BOTH.into_iter().find(covers) {
                Some(side) => BLOCK_SYMBOLS[side],
                None if self.pile.get(cell).is_some() => '#',
                None => '.',
            }
        })
    }
}

/// Each symbol of a drawing, with its place in the area.
fn symbols(board: &str) -> Result<Vec<(Cell, char)>, BoardError> {
    let mut rows: Vec<_> = board.split_whitespace().collect();
    let gap = rows.iter().position(|&row| row == GAP);
    if let Some(gap) = gap {
        rows.remove(gap);
    }
    let missing =
        (HEIGHT as usize).checked_sub(rows.len()).ok_or(BoardError::Height(rows.len()))?;
    let mut symbols = Vec::new();
    for (index, row) in rows.into_iter().enumerate() {
        if row.chars().count() != WIDTH as usize {
            return Err(BoardError::Width(row.to_owned()));
        }
        let y = if index < gap.unwrap_or(0) { index } else { index + missing };
        for (x, symbol) in (0..).zip(row.chars()) {
            symbols.push((Cell::new(x, y as i32), symbol));
        }
    }
    Ok(symbols)
}

fn colour(symbol: char) -> Result<Colour, BoardError> {
    if symbol == '#' {
        return Ok(Colour::default());
    }
    let colour = Colour::ALL.into_iter().find(|colour| colour.symbol() == symbol);
    colour.ok_or(BoardError::Symbol(symbol))
}
