//! What the games share, with no engine, disk or clock: seeded chance, top tens' names, and the
//! playing, recording and replaying of any game that follows [`Rules`].
//!
//! This crate serves the Walris program alone and promises no stable interface.

mod chance;
mod recording;
mod rules;
mod run;
mod session;
mod table;

pub use chance::Chance;
pub use recording::{Recording, Standing};
pub use rules::{Rules, TICK};
pub use run::{Outcome, Replay, Run};
pub use session::{Change, Phase, Request, Session};
pub use table::{Players, Table};
