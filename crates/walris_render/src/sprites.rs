//! Sprites, type and effects for boards.
//!
//! A board gets a [`Layout`] in [`ViewSystems::Measure`]. Its still parts are then drawn in
//! [`Layers`], and its moving parts are children of a field in which one unit is one cell.

mod art;
mod canvas;
mod cutout;
pub mod depth;
mod digits;
mod drawn;
mod effects;
mod fallback_fonts;
mod fleeting;
mod front_door;
mod images;
mod key_caps;
mod layers;
mod layout;
mod mascots;
mod plugin;
mod sky;
mod sky_images;
mod tiles;

pub use art::{Art, tinted};
pub use canvas::Canvas;
pub use drawn::Drawn;
pub use effects::{EffectMaker, Effects};
pub use fleeting::Fleeting;
pub use front_door::{QuietGame, QuietPlay};
pub use images::{MARKS, marked_tile, numbered_tile, pixel_art};
pub use key_caps::{Legend, cap_width, row_width};
pub use layers::Layers;
pub use layout::{Layout, Margins, Measure, View};
pub use mascots::{Mascots, Mood};
pub use plugin::{SpritesPlugin, TileImageSystems, ViewSystems};
pub use sky::{AreaHidesSky, NoSky, Sky};
pub use tiles::{Gliding, TileImages, centre};
