//! What any ticked game offers the shell: its phase, the commands that it takes, and its replay.
//!
//! | To | See |
//! | --- | --- |
//! | read a game, whichever it is | [`Session`], [`Phase`] |
//! | pause, restart or watch it | [`SessionCommand`] |
//! | score, save or verify it | [`Recording`], [`Table`] |
//! | write a new game | [`Rules`], from which [`RulesSession`] makes a whole session |
//!
//! Walris has a session of its own, `walris_core::Session`, because its ticks have phases and carry
//! one function each. That type implements [`Session`] too.
//!
//! This crate may use `walris_core`, and no engine, disk or clock. It serves the Walris program
//! alone and promises no stable interface.

mod bot_seats;
mod command;
mod keyframes;
mod recording;
mod rules;
mod rules_session;
mod run;
mod seeded_rng;
mod session;
mod table;
mod walris;

pub use bot_seats::BotSeats;
pub use command::{Change, SessionCommand};
pub use keyframes::Keyframes;
pub use recording::{Cursor, Recording, ReplaySummary};
pub use rules::{Rules, TICK, Tally};
pub use rules_session::{RulesCommand, RulesSession};
pub use run::{Outcome, Replay, Run, RunCursor};
pub use seeded_rng::SeededRng;
pub use session::{Help, Phase, Playback, Session};
pub use table::{Players, Table};
pub use walris::{DAILY_MODE, STAGE_MODE};
