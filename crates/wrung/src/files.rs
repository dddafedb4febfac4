//! The players' saves and the log, in the program's folder.

mod log;
mod name;
mod save;

pub use log::{LOG, Log, LogEntry, best_score, check_log, log_text, set_up};
pub use name::{Name, NameError};
pub use save::{ResumeError, Save, saved_names};
