//! The rules, with no engine, disk or clock. Nothing happens except in answer to a [`Command`].
//!
//! ```
//! use wrung::rules::{Command, Event, Game, Side, Size};
//!
//! let mut game = Game::new(Size::DEFAULT, 7);
//! assert_eq!(game.play(Command::Fill(Side::Left)), None, "there is no hole to fill");
//! assert_eq!(game.play(Command::Dig(Side::Left)), Some(vec![Event::Dug { digs: 1 }]));
//! assert_eq!(game.score(), -1);
//! ```

mod chase;
mod check;
mod command;
mod danger;
mod field;
mod game;
mod layout;
mod monster;
mod monster_moves;
mod round;
mod series;
mod size;
mod spot;
#[cfg(test)]
mod tests;
mod turn;

pub use check::Fault;
pub use command::{Command, Event, Side};
pub use field::{Egg, Field, Floor, Ladder};
pub use game::{Game, State};
pub use monster::Monster;
pub use round::Feature;
pub use series::{Plan, Series, Stop};
pub use size::Size;
pub use spot::Spot;
