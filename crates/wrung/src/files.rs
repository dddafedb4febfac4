//! The players' saves and the log, in the program's folder.
//!
//! A session claims a name's `PlayerFiles`, and plays through a `PersistedGame`, which decides what
//! to write and when.
//!
//! | File | Holds | Is written |
//! | --- | --- | --- |
//! | `NAME.RNG` | the saved game | by `s`, or by quitting |
//! | `NAME.RNG.auto` | the game in play | within seconds of each turn, and removed by a save or a loss |
//! | `NAME.RNG.lost` | a lost game that is still to be logged | if the log cannot be changed |
//! | `WRUNG.LOG` | the top ten | by a save or a loss |

mod autosave;
mod backup;
mod damage;
mod ending;
mod log;
mod name;
mod persisted_game;
mod player_files;
mod save;

pub use backup::file_kinds;
pub(crate) use ending::{Ending, LogOutcome, log_postponed_games};
pub use log::{LOG, Log, LogEntry, best_score, check_log, log_text, set_up};
pub use name::{Name, NameError};
pub(crate) use persisted_game::PersistedGame;
pub(crate) use player_files::PlayerFiles;
pub use save::{ResumeError, Save, saved_names};
