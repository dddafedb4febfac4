//! A headless app for the games' tests, with a keyboard, pads and a pointer to work it.
//!
//! This crate may use any crate below the games. Only tests use it.
#![expect(missing_docs, reason = "a test's helpers say what they do")]

mod ambiguity;
mod devices;
mod folder;
mod runner;
mod test_app;

pub use ambiguity::assert_no_ambiguous_order;
pub use folder::{copy_folder, read_folder};
pub use test_app::{TICK, TestApp, peak_of};
