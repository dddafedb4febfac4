//! Cooperate: falling blocks for two players on one board. Each fills one half, and a row clears
//! only when both halves are full.
//!
//! This crate serves the Walris program alone and promises no stable interface.

pub mod bot;
#[cfg(feature = "plugin")]
mod plugin;
pub mod rules;

#[cfg(feature = "plugin")]
pub use plugin::CooperatePlugin;
