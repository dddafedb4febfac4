//! The default game files, the theme, the art and the texts, compiled in so that the program runs from anywhere.
//!
//! This crate uses nothing. It serves the Walris program alone and promises no stable interface.

/// The default `config.txt`.
pub const CONFIG: &str = include_str!("../config.txt");
/// The default `keys.txt`.
pub const KEYS: &str = include_str!("../keys.txt");
/// The default `shapes.txt`.
pub const SHAPES: &str = include_str!("../shapes.txt");
/// The default `demo.txt`.
pub const DEMO: &str = include_str!("../demo.txt");
/// The colours of every board and panel, as RON.
pub const THEME: &str = include_str!("../theme.ron");
/// The art, as SVG. `walris_render::Drawing` says how their classes are used.
pub mod art {
    /// A walrus in each mood.
    pub const WALRUS: &str = include_str!("../art/walrus.svg");
    /// The cat of DreamKatz in each mood.
    pub const CAT: &str = include_str!("../art/cat.svg");
    /// Each game's name.
    pub const LOGOS: &str = include_str!("../art/logos.svg");
    /// Mountains and ice.
    pub const SHORE: &str = include_str!("../art/shore.svg");
    /// The signs that the help explains.
    pub const SIGNS: &str = include_str!("../art/signs.svg");
    /// The icons of DreamKatz's spells.
    pub const SPELLS: &str = include_str!("../art/spells.svg");
}
/// The program's icon, as a PNG with 8-bit red, green, blue and alpha.
pub const ICON: &[u8] = include_bytes!("../icon.png");
/// Every text that a player reads, in English, as Fluent messages.
pub const ENGLISH: &str = concat!(
    include_str!("../text/en/window.ftl"),
    include_str!("../text/en/core.ftl"),
    include_str!("../text/en/storage.ftl"),
    include_str!("../text/en/wrung.ftl"),
);
