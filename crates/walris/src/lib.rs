//! The Walris program: all four games in one app.
//!
//! [`build_app`] makes the app from a place for its files and what it should open on. It uses no
//! command line, disk or signal of its own: those are in [`cli`], behind the feature of that name.
//! In a browser, `web` takes their place.
//!
//! This crate may use every other. Its command line is promised, and its Rust interface is not.

mod any_replay;
#[cfg(feature = "cli")]
pub mod cli;
mod game;
mod pace_name;
mod stderr;
#[cfg(target_arch = "wasm32")]
pub mod web;
mod window;

pub use game::Game;
pub use window::{Opening, build_app};
