//! The text of the game's files: reading it, with every problem and its line, and writing it.
//!
//! Any line end will do, blank lines are skipped, and `#` or `//` starts a comment. A title may
//! stand above the data. Numbers are separated by spaces, commas, semicolons or brackets. What
//! could be meant in two ways is a problem, never a guess. Zero-width characters are ignored,
//! except in `scores.txt`, where a name may need them.
//!
//! | File | Read | Write |
//! | --- | --- | --- |
//! | `config.txt` | [`read_config`] | |
//! | `shapes.txt` | [`read_shapes`] | |
//! | `keys.txt` | [`read_keys`] | [`write_keys`] |
//! | `demo.txt` | [`read_script`] | [`write_script`] |
//! | `scores.txt` | [`read_scores`] | [`add_score`] |
//! | first tiles | [`read_board`] | [`Area`](crate::Area)'s `Display` |
//! | a stage, which is RON | [`read_stage`] | |
//!
//! ```
//! let problems = walris_core::text::read_config("10 25\n99 20 1").unwrap_err();
//! assert_eq!(problems.to_string(), "line 2: the height is 99; expected 2 to 64");
//! ```

mod board;
mod brackets;
mod config;
mod keys;
mod printable;
mod problem;
mod scores;
mod script;
mod shapes;
mod span;
mod stage;
mod title;
mod words;
mod zero_width;

pub use board::read_board;
pub use config::read_config;
pub use keys::{read_keys, write_keys};
#[doc(hidden)]
pub use printable::printable;
pub use problem::{Problem, Problems};
pub use scores::{add_score, read_scores, replace_score};
pub use script::{read_script, write_script};
pub use shapes::read_shapes;
pub use stage::read_stage;
