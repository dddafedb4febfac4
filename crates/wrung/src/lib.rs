//! WRUNG: a turn-based game of platforms, ladders, holes and monsters, drawn in characters.
//!
//! | Module | Job |
//! | --- | --- |
//! | [`rules`] | the game: pure, seeded and in whole numbers |
//! | [`screen`] | a grid of characters, each with the ink of what it shows |
//! | [`files`] | `NAME.RNG` and `WRUNG.LOG` |
//! | [`session`] | one sitting, from the name to the log: keys go in, screens and events come out |
//! | [`terminal`] | a front end that shows a session in a terminal |
//! | `plugin` | a front end that shows one in a Bevy window |
//!
//! This crate serves the Walris program alone and promises no stable interface.

pub mod files;
#[cfg(feature = "plugin")]
pub mod plugin;
pub mod rules;
pub mod screen;
pub mod session;
pub mod terminal;
