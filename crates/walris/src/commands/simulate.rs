//! `walris simulate`.

use serde_json::{Value, json};
use walris_core::{Cell, Game, Session, Side, text};
use walris_store::Folder;

use super::print;
use crate::cli::Simulate;
use crate::failure::Failure;

pub fn simulate(folder: &Folder, options: &Simulate) -> Result<(), Failure> {
    let (mut setup, errors) = folder.read_setup();
    Failure::if_any(errors)?;
    let mut script = match &options.script {
        Some(path) => walris_store::read(path, text::read_script)?,
        None => folder.read_script()?,
    };
    script.seed = options.seed.unwrap_or(script.seed);
    if let Some(path) = &options.board {
        let area = walris_store::read(path, |board| text::read_board(board, setup.config()))?;
        setup = setup
            .with_first_tiles(area)
            .map_err(|error| Failure::Usage(format!("--board: {error}")))?;
    }
    if !options.deal.is_empty() {
        setup = setup
            .with_deal(&options.deal)
            .map_err(|error| Failure::Usage(format!("--deal: {error}")))?;
    }

    let mut session = Session::new(setup.clone(), script.seed);
    session.reconfigure(setup, script);
    let ticks = session.play_demo(options.ticks);
    print(&if options.format.json {
        as_json(session.game(), ticks).to_string()
    } else {
        as_text(session.game(), ticks)
    })
}

fn as_json(game: &Game, ticks: u64) -> Value {
    let [left, right] = Side::BOTH.map(|side| {
        game.shape(side).map(|shape| {
            json!({"cells": Value::from_iter(shape.cells().map(|cell| [cell.x, cell.y])), "speed": shape.speed().get()})
        })
    });
    json!({
        "state": game.state().to_string(),
        "ticks": ticks,
        "score": game.score(),
        "walls": game.walls(),
        "launch_speed": game.launch_speed().get(),
        "left": left,
        "right": right,
        "board": Value::from_iter(game.area().to_string().lines()),
    })
}

/// The tiles, with the shapes drawn over them as arrows.
fn as_text(game: &Game, ticks: u64) -> String {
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
