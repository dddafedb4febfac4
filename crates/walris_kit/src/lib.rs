//! Bevy parts that the games share: the theme, drawn art, sound, keys and pads, and panels.
//!
//! This crate serves the Walris program alone and promises no stable interface.

#[cfg(feature = "art")]
pub mod art;
#[cfg(any(feature = "input", feature = "theme"))]
mod bounded;
#[cfg(feature = "cabinet")]
pub mod cabinet;
#[cfg(feature = "input")]
pub mod input;
#[cfg(feature = "store")]
pub mod keeping;
#[cfg(feature = "panels")]
pub mod panel;
mod part;
#[cfg(feature = "theme")]
mod preferences;
#[cfg(feature = "panels")]
pub mod records;
pub mod screen;
#[cfg(feature = "sound")]
pub mod sound;
#[cfg(feature = "theme")]
pub mod theme;

use bevy::prelude::*;
#[cfg(any(feature = "input", feature = "theme"))]
pub use bounded::Bounded;
pub use part::{PartPlugin, part_of};
#[cfg(feature = "theme")]
pub use preferences::Preferences;

/// Adds a plugin that several games need, unless one of them already has.
pub fn add_once<P: Plugin>(app: &mut App, plugin: P) {
    if !app.is_plugin_added::<P>() {
        app.add_plugins(plugin);
    }
}

/// Runs the schedules that the app has so far on its main thread. The renderer's are not among them.
///
/// These games' systems are so small that handing one to another thread costs more than running it.
pub fn run_on_one_thread(app: &mut App) {
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new());
    }
}

/// The text with its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// A number with its noun, such as `1 wall` or `2 walls`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
