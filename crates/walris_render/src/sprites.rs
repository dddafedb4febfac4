//! Sprites, type and effects for boards.
//!
//! A board gets a [`Layout`] in [`ViewSystems::Measure`]. Its still parts are then drawn in
//! [`Layers`], and its moving parts are children of a field in which one unit is one cell.

mod art;
mod canvas;
pub mod depth;
mod digits;
mod effects;
mod images;
mod key_caps;
mod layers;
mod layout;
mod plugin;
mod tiles;

pub use art::{Art, tinted};
pub use canvas::Canvas;
pub use effects::{EffectMaker, Effects, Fleeting};
pub use images::numbered_tile;
pub use key_caps::cap_width;
pub use layers::Layers;
pub use layout::{Layout, Margins, Measure};
pub use plugin::{SpritesPlugin, ViewSystems};
pub use tiles::{Gliding, TileImages, centre};
