//! DreamKatz: falling blocks whose cleared lines pay mana, and nine spells to spend it on.
//!
//! This crate serves the Walris program alone and promises no stable interface.

pub mod rules;
