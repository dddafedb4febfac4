//! The file formats of replays and of progress. The rest of this crate's replay code names no game.

mod crew_name;
mod drawing;
mod progress;
mod rules_replay;
mod walris_replay;

pub(crate) use walris_replay::CLASSIC_SCORES;
