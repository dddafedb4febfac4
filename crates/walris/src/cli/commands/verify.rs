//! `walris replay --verify`.

use std::path::Path;

use std::sync::Arc;

use indicatif::{ProgressBar, ProgressStyle};
use walris_core::{Ending, Outcome, Setup};
use walris_session::{Cursor, Recording, Replay};
use walris_shell::runner::RunnerGame;
use walris_storage::{FileError, disk};

use crate::any_replay::AnyReplay;
use crate::cli::failure::Failure;
use crate::cli::output::print;

pub fn verify(path: &Path) -> Result<(), Failure> {
    let verdict = match AnyReplay::read(&disk::read_file(path)?)? {
        AnyReplay::Walris(replay) => compare(
            &walris_title(&replay.setup),
            &replay.outcome,
            &play(&replay).outcome(),
            walris_summary,
        ),
        AnyReplay::Cooperate(replay) => compare_with_rules(&replay),
        AnyReplay::DreamKatz(replay) => compare_with_rules(&replay),
    };
    print(&verdict.map_err(|reason| FileError::new(path, reason))?)
}

/// Plays a replay to its end, with a bar of progress if standard error is a terminal.
fn play<R: Recording>(replay: &R) -> R::Cursor {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")
        .expect("the template is valid");
    let progress = ProgressBar::new(replay.summary().ticks).with_style(style);
    let mut cursor = R::Cursor::new(Arc::new(replay.clone()));
    while !cursor.advance(u64::MAX, 100_000) {
        progress.set_position(cursor.ticks());
    }
    progress.finish_and_clear();
    cursor
}

fn compare<O: PartialEq>(
    title: &str,
    recorded: &O,
    played: &O,
    summary: fn(&O) -> String,
) -> Result<String, String> {
    let expected = summary(recorded);
    let found = summary(played);
    if played == recorded {
        return Ok(format!("Verified: {title}, {found}."));
    }
    let found = if found == expected { "other tiles" } else { &found };
    Err(format!("playing it gives {found}; expected {expected}"))
}

fn compare_with_rules<R: RunnerGame>(replay: &Replay<R>) -> Result<String, String> {
    compare(&R::title(), &replay.outcome, &play(replay).outcome(), |outcome| {
        let walris_session::Outcome { is_over, ticks, score, lines, .. } = outcome;
        let ending = if *is_over { "over" } else { "unfinished" };
        format!("score {score}, lines {lines}, ticks {ticks}, {ending}")
    })
}

fn walris_title(setup: &Setup) -> String {
    match (setup.stage(), setup.daily()) {
        (Some(stage), _) => format!("stage {}", stage.name()),
        (_, Some(day)) => format!("daily game {day}"),
        _ => setup.mode().to_string(),
    }
}

fn walris_summary(Outcome { ending, ticks, score, walls, .. }: &Outcome) -> String {
    let ending = match ending {
        None => "unfinished".to_owned(),
        Some(Ending::Blocked(side)) => format!("{side} launch blocked"),
        Some(Ending::OutOfTime) => "out of time".to_owned(),
        Some(Ending::OutOfShapes) => "out of shapes".to_owned(),
        Some(Ending::Won) => "won".to_owned(),
        Some(_) => "ended by the players".to_owned(),
    };
    format!("score {score}, walls {walls}, ticks {ticks}, {ending}")
}
