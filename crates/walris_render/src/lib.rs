//! How the games look: the [`Theme`], and the sprites, type and effects that boards are drawn with.
//!
//! Every image is painted by this crate's code or from the project's own SVG, at the size that it
//! has on screen.
//!
//! This crate may use `walris_assets`, `walris_core`, `walris_ecs`, `walris_text` and Bevy's 2D renderer, and no
//! input, sound or storage. It serves the Walris program alone and promises no stable interface,
//! except for [`Theme`], [`DisplayOptions`] and `NoSky`, which `bevy_walris` exports.

mod display_options;
mod drawing;
mod font;
mod palette;
mod scenery;
pub mod screen;
#[cfg(feature = "sprites")]
pub mod sprites;
mod theme;

pub use display_options::DisplayOptions;
pub use drawing::Drawing;
pub use font::{BOLD_FONT, FallbackFont, Lettering, REGULAR_FONT, text_width};
pub use scenery::Scenery;
pub use theme::{Theme, ThemePlugin, Tint};
pub use walris_assets::art;
