//! Scores, saves, replays and settings, over a small [`Storage`] trait.
//!
//! A [`Storage`] only moves bytes by name. A [`DataDir`] wraps one, and knows the files: their
//! names, formats, limits and backups. So every rule about files is written once, and holds on disk,
//! in a browser and in memory alike.
//!
//! ```
//! use std::time::SystemTime;
//!
//! use walris_core::{Entry, Mode, Replay};
//! use walris_storage::{DataDir, MemoryStorage};
//!
//! let dir = DataDir::new(MemoryStorage::default(), || SystemTime::UNIX_EPOCH);
//! dir.add_score::<Replay>(Mode::Classic.into(), Entry::new(120, "Ann"))?;
//! assert_eq!(dir.read_text("scores.txt")?.unwrap(), "120\tAnn\n");
//! # Ok::<(), walris_storage::FileError>(())
//! ```
//!
//! A game's replay type implements [`Stored`] to name its files and give their format. Its
//! saved game is then kept through a [`SaveSlot`], and its score is a [`PendingScore`] until the
//! players have named it.
//!
//! This crate may use `walris_core`, `walris_session`, `walris_text` and `walris_assets`, and no
//! engine. Only its `disk` module touches the file system or the clock. It serves the Walris program
//! alone and promises no stable interface.

mod backup;
mod browser;
mod data_dir;
mod decode;
mod deflate;
#[cfg(feature = "disk")]
pub mod disk;
mod error;
mod formats;
mod link;
mod loose_file;
mod memory;
mod own_stages;
mod progress;
mod progress_files;
mod replays;
mod save_slot;
mod save_state;
mod scores;
mod settings;
mod storage;
mod stored;
mod text_files;
mod versioned;
mod walris_files;

pub use backup::{Export, FileKind, Import};
pub use browser::{BrowserStorage, KeyValueStore};
pub use data_dir::DataDir;
pub use deflate::{deflate, inflate};
pub use error::{FileError, LoadError};
pub use link::LONGEST_FRAGMENT;
pub use loose_file::{Contents, LooseFile};
pub use memory::MemoryStorage;
pub use progress::{DayRecord, Progress};
pub use replays::StoredReplay;
pub use save_slot::{SaveSlot, numbered_names};
pub use save_state::SaveState;
pub use scores::PendingScore;
pub use storage::{Lock, Storage};
pub use stored::Stored;
pub use versioned::Versioned;
pub use walris_files::WalrisFiles;
