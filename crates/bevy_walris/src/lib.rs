//! Walris, a co-op block game, as a plugin for Bevy 0.19.
//!
//! Add the plugins, spawn a camera and a [`Board`], and two people can play:
//!
//! ```no_run
//! use bevy::prelude::*;
//! use bevy_walris::prelude::*;
//!
//! App::new()
//!     .add_plugins((DefaultPlugins, WalrisPlugins))
//!     .add_systems(Startup, |mut commands: Commands| {
//!         commands.spawn(Camera2d);
//!         commands.spawn(Board::default());
//!     })
//!     .run();
//! ```
//!
//! # How it runs
//!
//! One fixed step is one tick, at whatever timestep the app has. A tick is the chain of
//! [`WalrisSystems`] in `FixedUpdate`. Each runs one phase of the [`rules`], brings the entities
//! that the phase touched up to date, and sends [`messages`] about what happened.
//!
//! To drive a board yourself, write to its [`InputQueue`]. To draw it yourself, query its
//! [`Shape`], [`Tile`] and [`Wall`] entities. [`SimulationPlugin`] alone is enough for both, and
//! runs on `MinimalPlugins`.
//!
//! To let the bot play a side, or show hints, add a [`Bot`] to the board.
//!
//! The plugins never touch the app's timestep, camera, window or clear colour, and write no file.
//!
//! # Features
//!
//! `view`, `sound`, `input` and `panels` are on by default. Each adds its plugin to [`WalrisPlugins`].

mod board;
mod bot;
mod entities;
#[cfg(feature = "input")]
mod input;
pub mod messages;
#[cfg(feature = "panels")]
mod panels;
#[cfg(feature = "sound")]
mod sound;
mod tick;
#[cfg(feature = "panels")]
mod tutorial;
#[cfg(feature = "view")]
mod view;

use bevy::app::plugin_group;
pub use board::{Board, Focused, InputQueue};
pub use bot::Bot;
pub use entities::{Field, Shape, ShapeCell, Tile, Wall};
#[cfg(feature = "input")]
pub use input::WalrisInputPlugin;
#[cfg(feature = "panels")]
pub use panels::{DemoChosen, WalrisPanelsPlugin};
#[cfg(feature = "sound")]
pub use sound::WalrisSoundPlugin;
pub use tick::{SimulationPlugin, WalrisSystems};
#[cfg(feature = "panels")]
pub use tutorial::{Newcomer, Tutorial};
#[cfg(feature = "view")]
pub use view::{ViewSize, WalrisViewPlugin};
pub use walris_bot::Pace;
pub use walris_core as rules;
#[cfg(feature = "panels")]
pub use walris_kit::{
    panel::HelpNote,
    records::{HighScores, ReplayChosen, ReplayLink, ReplayLinks, SavedGame, ScoreEntered},
};

/// What most apps need.
pub mod prelude {
    pub use crate::rules::{Function, Side, Steer};
    pub use crate::{Board, InputQueue, WalrisPlugins, WalrisSystems};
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
