//! The rules: pure, seeded and in whole numbers, with no engine, disk or clock.
//!
//! A cell's `x` counts from the left wall, and its `y` upward from the floor.
//!
//! ```
//! use cooperate::rules::{Game, Input, Move, Options};
//! use walris_session::Rules;
//! use walris_core::Side;
//!
//! let drawing = "
//!     ......iiii|..........
//!     JJJLLL....|##########";
//! let mut game = Game::from_drawing(Options::default(), 7, drawing)?;
//! game.tick(&[Input::new(Side::Left, Move::HardDrop)], &mut Vec::new());
//! assert_eq!((game.lines(), game.score()), (1, 100));
//! # Ok::<(), cooperate::rules::DrawingError>(())
//! ```

mod board;
mod event;
mod falling;
mod game;
mod gravity;
mod input;
mod piece;
mod queue;
mod score;
mod size;
mod tetromino;

pub use board::{Block, Board, WaitingRow};
pub use event::{Clear, Event};
pub(crate) use falling::Falling;
pub use falling::LOCK_DELAY;
pub use game::{DrawingError, Game, Options, ROWS_PER_LEVEL, Rescue, TopOut};
pub use gravity::row_time;
pub use input::{Input, Move};
pub use piece::Piece;
pub use queue::NEXT_LENGTH;
pub use score::{ClearedRow, Points};
pub use size::{HALF_WIDTH, HEIGHT, VISIBLE_HEIGHT, WIDTH, columns_of, owner_of};
pub use tetromino::{Facing, Tetromino, Turn};
