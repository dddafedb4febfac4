//! The names and the defaults of Walris's five text files.

use walris_core::text::Problems;
use walris_core::{Config, text};

use crate::formats::CLASSIC_SCORES;

pub(crate) const CONFIG: &str = "config.txt";
pub(crate) const KEYS: &str = "keys.txt";
pub(crate) const SHAPES: &str = "shapes.txt";
pub(crate) const DEMO: &str = "demo.txt";

/// The five files.
pub(crate) const NAMES: [&str; 5] = [CONFIG, KEYS, SHAPES, DEMO, CLASSIC_SCORES];
/// The four of them that set a game up.
pub(crate) const SETUP_NAMES: [&str; 4] = [CONFIG, KEYS, SHAPES, DEMO];

/// The text that stands in for one of the five files while it is missing.
pub(crate) fn default_of(name: &str) -> &'static str {
    match name.to_ascii_lowercase().as_str() {
        CONFIG => walris_assets::CONFIG,
        KEYS => walris_assets::KEYS,
        SHAPES => walris_assets::SHAPES,
        DEMO => walris_assets::DEMO,
        _ => "",
    }
}

/// Finds the faults that one of the five files has by itself.
pub(crate) fn check(name: &str, text: &str) -> Result<(), Problems> {
    match name.to_ascii_lowercase().as_str() {
        CONFIG => text::read_config(text).map(drop),
        KEYS => text::read_keys(text).map(drop),
        SHAPES => text::read_shapes(text, largest_area()).map(drop),
        DEMO => text::read_script(text).map(drop),
        _ => {
            let (_, problems) = text::read_scores(text);
            if problems.as_slice().is_empty() { Ok(()) } else { Err(problems) }
        }
    }
}

/// The area against which `shapes.txt` is checked when no valid `config.txt` gives one.
pub(crate) fn largest_area() -> Config {
    Config::new(10, 1024, 64, 20, 1).unwrap_or_default()
}
