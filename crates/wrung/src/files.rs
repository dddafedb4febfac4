//! The players' saves and the log, in the program's folder.
//!
//! A session reaches them through a `PersistedGame`, which decides what to write and when.

mod damage;
mod log;
mod name;
mod persisted_game;
mod save;

pub use log::{LOG, Log, LogEntry, best_score, check_log, log_text, set_up};
pub use name::{Name, NameError};
pub(crate) use persisted_game::{Ending, LogOutcome, PersistedGame};
pub use save::{ResumeError, Save, saved_names};
