//! WRUNG: a turn-based game of platforms, ladders, holes and monsters, drawn in characters.
//!
//! | Module | Job |
//! | --- | --- |
//! | [`rules`] | the game: pure, seeded and in whole numbers |
//! | [`screen`] | a grid of characters, each with the ink of what it shows |
//! | [`files`] | the saves and the log, in a [`DataDir`](walris_storage::DataDir) |
//! | [`session`] | the stages from the name to the log: keys go in, screens and events come out |
//! | `terminal` | a front end that shows a session in a terminal, behind the feature `terminal` |
//! | `plugin` | a front end that shows a session in a Bevy window, behind the feature `plugin` |
//!
//! This crate may use `walris_core`, `walris_session`, `walris_storage` and `walris_text`, and its
//! plugin also the engine crates. It never touches the file system itself, and only its front ends
//! read a clock. It serves the Walris program alone and promises no stable interface.

pub mod files;
#[cfg(feature = "plugin")]
pub mod plugin;
pub mod rules;
pub mod screen;
pub mod session;
#[cfg(feature = "terminal")]
pub mod terminal;
