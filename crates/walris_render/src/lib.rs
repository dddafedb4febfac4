//! How the games look: the [`Theme`], and the sprites, type and effects that boards are drawn with.
//!
//! Every image is drawn by this crate's code, at the size that it has on screen.
//!
//! This crate may use `walris_assets`, `walris_core`, `walris_ecs` and Bevy's 2D renderer, and no
//! input, sound or storage. It serves the Walris program alone and promises no stable interface,
//! except for [`Theme`] and [`DisplayOptions`], which `bevy_walris` exports.

mod display_options;
mod palette;
pub mod screen;
#[cfg(feature = "sprites")]
pub mod sprites;
mod theme;

pub use display_options::DisplayOptions;
pub use theme::{Theme, ThemePlugin, Tint};

/// The typeface for running text.
pub const REGULAR_FONT: &[u8] = notosans::REGULAR_TTF;
/// The typeface for titles, figures and key caps.
pub const BOLD_FONT: &[u8] = notosans::BOLD_TTF;
