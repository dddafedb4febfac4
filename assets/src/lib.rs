//! The default game files, the theme and the texts, compiled in so that the program runs from anywhere.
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
/// The program's icon, as a PNG with 8-bit red, green, blue and alpha.
pub const ICON: &[u8] = include_bytes!("../icon.png");
/// Every text that a player reads, in English, as Fluent messages.
pub const ENGLISH: &str = concat!(
    include_str!("../text/en/window.ftl"),
    include_str!("../text/en/core.ftl"),
    include_str!("../text/en/storage.ftl"),
    include_str!("../text/en/wrung.ftl"),
);
