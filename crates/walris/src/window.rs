//! The games in a window: their plugins, and around them all that a plugin must leave to its app.

mod announcements;
mod assist;
mod clipboard;
mod clock;
mod effects;
mod fault_panel;
mod font_atlases;
mod frame;
mod games;
mod icon;
mod input_method;
pub(crate) mod language;
mod log;
mod menu;
mod monitors;
pub(crate) mod online;
mod opening;
// Only a platform asks for the whole outline.
#[cfg_attr(not(any(feature = "cli", target_arch = "wasm32")), expect(dead_code))]
mod outline;
mod program;
mod quit;
mod runner_game;
mod settings;
mod settings_file;
mod size;
mod sleep;
mod systems;
pub(crate) mod transfer;
mod walris;
mod wrung;

#[cfg(feature = "cli")]
pub(crate) use clock::ClockState;
#[cfg(all(test, feature = "cli"))]
pub(crate) use games::install as install_games;
pub use opening::Opening;
pub use program::build_app;
#[cfg(any(feature = "cli", target_arch = "wasm32"))]
pub(crate) use {
    announcements::Announcement, outline::Outliner, program::build_app_on,
    settings_file::ChosenLanguage, systems::ProgramSystems,
};
#[cfg(target_arch = "wasm32")]
pub(crate) use {clipboard::copy_notice, program::LOG_FILTER};

/// A browser sizes the window itself, and has its own ways to quit and to fill the screen.
const IS_BROWSER: bool = cfg!(target_arch = "wasm32");
