//! The file format of each kind of replay. The rest of this crate's replay code names no game.

mod crew_name;
mod drawing;
mod rules_replay;
mod walris_replay;

pub(crate) use walris_replay::CLASSIC_SCORES;
