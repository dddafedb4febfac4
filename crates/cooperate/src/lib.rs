//! Cooperate: falling blocks for two players on one board. Each fills one half, and a row clears
//! only when both halves are full.
//!
//! [`rules`] is the game, and [`bot`] plays one half of it. Both may use `walris_core` and
//! `walris_session`, and no engine, disk, clock or text for players. The `plugin` feature, which is
//! on by default, adds the Bevy plugin that shows the game, and may use the engine, `walris_blocks` and
//! what that uses, `walris_ui` and `walris_text`.
//!
//! This crate serves the Walris program alone and promises no stable interface.

pub mod bot;
#[cfg(feature = "plugin")]
mod plugin;
pub mod rules;

#[cfg(feature = "plugin")]
pub use plugin::{CooperatePlugin, SCENE};
