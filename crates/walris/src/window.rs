//! The games in a window: their plugins, and around them all that a plugin must leave to its app.

mod clipboard;
mod clock;
mod effects;
mod font_atlases;
mod frame;
mod games;
mod icon;
mod input_method;
mod log;
mod menu;
mod monitors;
mod opening;
mod program;
mod quit;
mod runner_game;
mod settings;
mod settings_file;
mod size;
mod sleep;
mod systems;
mod walris;
mod wrung;

pub use opening::Opening;
pub use program::build_app;
#[cfg(feature = "cli")]
pub(crate) use {clock::ClockState, program::build_app_on, systems::ProgramSystems};
