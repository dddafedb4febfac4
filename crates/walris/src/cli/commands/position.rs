//! Where a game of Walris stands, for people or for programs.

use serde_json::{Value, json};
use walris_core::{Cell, Game, Script, Session, Setup, Side, State};

use crate::cli::failure::Failure;
use crate::cli::output::print;

/// Plays a script in demo mode, to its end or for so many ticks. Returns the game and the ticks that it took.
pub(super) fn play_demo(setup: Setup, script: Script, ticks: Option<u64>) -> (Game, u64) {
    let mut session = Session::new(setup.clone(), script.seed);
    session.reconfigure(setup, script);
    let ticks = session.play_demo(ticks);
    (session.game().clone(), ticks)
}

pub(super) fn print_position(game: &Game, ticks: u64, json: bool) -> Result<(), Failure> {
    print(&if json { as_json(game, ticks).to_string() } else { as_text(game, ticks) })
}

pub(super) fn as_json(game: &Game, ticks: u64) -> Value {
    let [left, right] = Side::BOTH.map(|side| {
        game.shape(side).map(|shape| {
            json!({"cells": Value::from_iter(shape.cells().map(|cell| [cell.x, cell.y])), "speed": shape.speed().get()})
        })
    });
    json!({
        "state": state_id(game.state()),
        "ticks": ticks,
        "score": game.score(),
        "walls": game.walls(),
        "launch_speed": game.launch_speed().get(),
        "left": left,
        "right": right,
        "board": Value::from_iter(game.area().to_string().lines()),
    })
}

fn state_id(state: State) -> &'static str {
    match state {
        State::Running => "running",
        State::Paused => "paused",
        State::Help => "help",
        State::Over => "over",
    }
}

/// The tiles, with the shapes drawn over them as arrows.
pub(super) fn as_text(game: &Game, ticks: u64) -> String {
    let mut rows: Vec<Vec<char>> =
        game.area().to_string().lines().map(|row| row.chars().collect()).collect();
    for (side, arrow) in [(Side::Left, '>'), (Side::Right, '<')] {
        let cells = game.shape(side).into_iter().flat_map(|shape| shape.cells());
        for Cell { x, y } in cells.filter(|&cell| game.area().contains(cell)) {
            rows[y as usize][x as usize] = arrow;
        }
    }
    format!(
        "{}\n{} after {ticks} ticks: score {}, walls {}, launch speed {}",
        rows.iter().map(String::from_iter).collect::<Vec<_>>().join("\n"),
        game.state(),
        game.score(),
        game.walls(),
        game.launch_speed(),
    )
}
