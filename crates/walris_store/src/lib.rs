//! The disk: where the game's files live, reading them, and writing them safely.
//!
//! This crate serves the Walris program alone and promises no stable interface.

mod arcade_file;
mod crew_name;
mod disk;
mod error;
mod folder;
mod game_files;
mod replay_file;
mod saved_game;
mod shelf;
mod stored;
mod versioned;

pub use disk::{check_writable, read, read_text, write};
pub use error::FileError;
pub use folder::Folder;
pub use game_files::GameFiles;
pub use shelf::Shelved;
pub use stored::{Stored, game_of_replay, read_replay};
pub use versioned::{Versioned, free_name, read_ron, write_ron};
