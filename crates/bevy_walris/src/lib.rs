#![doc = include_str!("../tutorial.md")]

mod board;
mod bot;
mod bound_input;
#[cfg(any(feature = "panels", feature = "view"))]
mod daily_par;
mod entities;
#[cfg(any(feature = "sound", feature = "view"))]
mod highlights;
#[cfg(feature = "input")]
mod input;
#[cfg(feature = "panels")]
mod journey;
pub mod messages;
#[cfg(feature = "panels")]
mod panels;
mod remote;
mod schedule;
#[cfg(feature = "sound")]
mod sound;
#[cfg(feature = "store")]
mod store;
mod tick;
mod true_pace;
#[cfg(feature = "panels")]
mod tutorial;
#[cfg(feature = "view")]
mod view;
#[cfg(any(feature = "panels", feature = "sound", feature = "view"))]
mod worlds;

use bevy::app::plugin_group;
pub use board::{Board, Focused, InputQueue};
pub use bot::Bot;
#[doc(hidden)]
pub use bound_input::BoundInput;
pub use entities::{Field, Shape, ShapeCell, Tile, Wall};
#[cfg(feature = "input")]
pub use input::WalrisInputPlugin;
#[cfg(all(feature = "panels", feature = "view"))]
pub use panels::PanelsInBoard;
#[cfg(feature = "panels")]
pub use panels::{TopTens, WalrisPanelsPlugin};
#[doc(hidden)]
pub use remote::{Remote, RemoteSystems, Signalled};
pub use schedule::{WalrisSchedulePlugin, WalrisSystems};
#[cfg(feature = "sound")]
pub use sound::WalrisSoundPlugin;
#[cfg(feature = "store")]
pub use store::WalrisStorePlugin;
pub use tick::SimulationPlugin;
pub use true_pace::TruePace;
#[cfg(feature = "panels")]
pub use tutorial::Tutorial;
#[cfg(feature = "view")]
#[doc(hidden)]
pub use view::threatened_launch;
#[cfg(feature = "view")]
pub use view::{ViewSize, WalrisViewPlugin, WalrisViewSystems};
#[cfg(any(feature = "panels", feature = "sound"))]
pub use walris_audio::Volumes;
pub use walris_bot::Pace;
pub use walris_core as rules;
#[cfg(feature = "view")]
pub use walris_render::sprites::NoSky;
#[cfg(any(feature = "panels", feature = "view"))]
pub use walris_render::{DisplayOptions, Theme};

/// What most apps need.
pub mod prelude {
    pub use crate::rules::{Function, Side, Steer};
    pub use crate::{Board, Bot, InputQueue, WalrisPlugins, WalrisSystems};
}

plugin_group! {
    /// The whole game. Any part but the simulation can be disabled.
    pub struct WalrisPlugins {
        :SimulationPlugin,
        #[cfg(feature = "input")]
        :WalrisInputPlugin,
        #[cfg(feature = "view")]
        :WalrisViewPlugin,
        #[cfg(feature = "sound")]
        :WalrisSoundPlugin,
        #[cfg(feature = "panels")]
        :WalrisPanelsPlugin,
    }
}
