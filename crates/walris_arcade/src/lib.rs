//! What Cooperate, DreamKatz and WRUNG share, with no engine, disk or clock: seeded chance, and
//! the recording and replaying of any game that follows [`Rules`].
//!
//! This crate serves the Walris program alone and promises no stable interface.

mod chance;
mod rules;
mod run;

pub use chance::Chance;
pub use rules::{Rules, TICK};
pub use run::{Outcome, Replay, Run};
