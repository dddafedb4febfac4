//! `walris replay --verify`.

use std::path::Path;

use walris_core::{Ending, Outcome};
use walris_kit::cabinet::Described;
use walris_session::Replay;
use walris_storage::FileError;

use super::print;
use crate::any_replay::AnyReplay;
use crate::failure::Failure;

pub fn verify(path: &Path) -> Result<(), Failure> {
    let verdict = match AnyReplay::read(path)? {
        AnyReplay::Walris(replay) => compare(
            &replay.setup.mode().to_string(),
            &replay.outcome,
            &replay.play(),
            walris_summary,
        ),
        AnyReplay::Cooperate(replay) => compare_arcade(&replay),
        AnyReplay::DreamKatz(replay) => compare_arcade(&replay),
    };
    print(&verdict.map_err(|reason| FileError::new(path, reason))?)
}

fn compare<O: PartialEq>(
    title: &str,
    recorded: &O,
    played: &O,
    summary: fn(&O) -> String,
) -> Result<String, String> {
    let (expected, found) = (summary(recorded), summary(played));
    if played == recorded {
        return Ok(format!("Verified: {title}, {found}."));
    }
    let found = if found == expected { "other tiles" } else { &found };
    Err(format!("playing it gives {found}; expected {expected}"))
}

fn compare_arcade<R: Described>(replay: &Replay<R>) -> Result<String, String> {
    compare(R::TITLE, &replay.outcome, &replay.play(), |outcome| {
        let walris_session::Outcome { is_over, ticks, score, lines, .. } = outcome;
        let ending = if *is_over { "over" } else { "unfinished" };
        format!("score {score}, lines {lines}, ticks {ticks}, {ending}")
    })
}

fn walris_summary(Outcome { ending, ticks, score, walls, .. }: &Outcome) -> String {
    let ending = match ending {
        None => "unfinished".to_owned(),
        Some(Ending::Blocked(side)) => format!("{side} launch blocked"),
        Some(Ending::OutOfTime) => "out of time".to_owned(),
        Some(_) => "ended by the players".to_owned(),
    };
    format!("score {score}, walls {walls}, ticks {ticks}, {ending}")
}
