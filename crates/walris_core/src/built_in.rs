//! The values of the files that ship with the game.

use crate::{Config, Keys, Repertoire, Script, text};

/// The built-in `config.txt`.
impl Default for Config {
    fn default() -> Self {
        text::read_config(walris_assets::CONFIG).expect("the built-in config.txt is valid")
    }
}

/// The built-in `keys.txt`.
impl Default for Keys {
    fn default() -> Self {
        text::read_keys(walris_assets::KEYS).expect("the built-in keys.txt is valid")
    }
}

/// The built-in `shapes.txt`.
impl Default for Repertoire {
    fn default() -> Self {
        text::read_shapes(walris_assets::SHAPES, Config::default())
            .expect("the built-in shapes.txt is valid")
    }
}

impl Script {
    /// The demo that ships with the game, made for the default configuration and patterns.
    pub fn built_in() -> Self {
        text::read_script(walris_assets::DEMO).expect("the built-in demo.txt is valid")
    }
}
