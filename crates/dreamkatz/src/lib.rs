//! DreamKatz: falling blocks whose cleared lines pay mana, and nine spells to spend it on.
//!
//! This crate serves the Walris program alone and promises no stable interface.

#[cfg(feature = "plugin")]
mod plugin;
pub mod rules;

#[cfg(feature = "plugin")]
pub use plugin::DreamKatzPlugin;
