//! `walris replay --verify`.

use std::path::Path;

use walris_core::{Ending, Outcome};
use walris_store::{FileError, read_replay};

use super::print;
use crate::failure::Failure;

pub fn verify(path: &Path) -> Result<(), Failure> {
    let replay = read_replay(path)?;
    let (recorded, played) = (&replay.outcome, replay.play());
    if played == *recorded {
        return print(&format!("Verified: {}, {}.", replay.setup.mode(), summary(&played)));
    }
    let found = if summary(&played) == summary(recorded) {
        "other tiles".to_owned()
    } else {
        summary(&played)
    };
    Err(FileError::new(path, format!("playing it gives {found}; expected {}", summary(recorded)))
        .into())
}

fn summary(Outcome { ending, ticks, score, walls, .. }: &Outcome) -> String {
    let ending = match ending {
        None => "unfinished".to_owned(),
        Some(Ending::Blocked(side)) => format!("{side} launch blocked"),
        Some(Ending::OutOfTime) => "out of time".to_owned(),
        Some(_) => "ended by the players".to_owned(),
    };
    format!("score {score}, walls {walls}, ticks {ticks}, {ending}")
}
