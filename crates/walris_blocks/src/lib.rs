//! What falling-block games share beyond the shell: entities for their tiles and pieces, sprites for
//! those, and the jingles of starting and stopping. Cooperate and DreamKatz are built on it.
//!
//! A game implements [`BlockGame`] and adds [`BlocksPlugin`]. Its board fills the primary window.
//!
//! This crate may use `walris_shell`, `walris_render`, `walris_audio` and what they use. It names no
//! game. It serves the Walris program alone and promises no stable interface.

mod field;
mod game;
mod mirror;
mod plugin;
mod quiet_play;
mod sprites;
mod tiles;
mod view;
mod world;

pub use field::{Field, Piece, PieceCell};
pub use game::BlockGame;
pub use plugin::BlocksPlugin;
pub use sprites::BlockImages;
pub use tiles::{Look, Tile, Tiles};
pub use view::{KeyLegends, score_and_best};
