//! The rules: pure, seeded and in whole numbers, with no engine, disk or clock.
//!
//! A [`Game`] takes [`Input`]s a tick at a time and reports what happened in [`Event`]s:
//!
//! ```
//! use dreamkatz::rules::{Action, CastError, Game, Input, Options, Spell};
//! use walris_session::Rules;
//! use walris_core::Side;
//!
//! let board = "
//!     ..LLL...
//!     ~
//!     .....333
//!     111122..";
//! let mut game = Game::from_board(Options::default(), 7, 40, board)?;
//! let mut events = Vec::new();
//! game.tick(&[Input::new(Side::Left, Action::Cast(Spell::VerticalCompress))], &mut events);
//!
//! // Two cells fell into the gap, and the line paid back 10 of the 40 mana.
//! assert_eq!((game.score(), game.mana()), (100, 10));
//! assert_eq!(game.can_cast(Side::Left, Spell::CutLine), Err(CastError::TooLittleMana));
//! # Ok::<(), dreamkatz::rules::BoardError>(())
//! ```

mod block;
mod dealer;
mod event;
mod game;
mod input;
mod options;
mod pile;
mod size;
mod spell;

pub use block::{Block, Colour};
pub use event::{Change, Event};
pub use game::{BoardError, Game};
pub use input::{Action, Input};
pub use options::Options;
pub use pile::{Pile, Shift};
pub use size::{HEIGHT, WIDTH};
pub use spell::{CastError, Spell};
