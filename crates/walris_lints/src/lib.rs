//! Checks that hold the workspace to its conventions by reading its sources.
//!
//! | Check | Convention |
//! | --- | --- |
//! | [`import_cycles`] | no files of a crate import each other in a circle |
//! | [`messages`] | every `tr!` matches a message in `assets/text`, and every message is used |
//! | [`file_system`] | only disk storage, the command line and the terminal touch files or the date |
//! | [`layers`] | a crate uses only those above it in `docs/dev/architecture.md` |
//!
//! `cargo test -p walris_lints` runs them all, and each lists everything that it finds. They read
//! the checkout that this crate was built in, or the one that the environment variable
//! `WALRIS_WORKSPACE` names.
//!
//! The checks read syntax and compile nothing, so they work on code that does not build yet. They
//! skip comments and `#[cfg(test)]` code.
//!
//! This crate may read the disk, and uses no engine and no other crate of the workspace.

pub mod file_system;
pub mod import_cycles;
pub mod layers;
pub mod messages;

mod fluent;
mod modules;
mod names;
mod resolver;
mod test_code;
pub mod translations;
mod workspace;

pub use workspace::Workspace;
