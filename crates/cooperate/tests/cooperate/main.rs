//! The rules of Cooperate and its bot, as a player meets them.

mod bot;
mod clearing;
mod ending;
mod pieces;
#[cfg(feature = "plugin")]
mod plugin;
mod properties;
mod session;
mod time;

use cooperate::rules::{Event, Game, HEIGHT, Input, Move, Options};
use walris_core::{Cell, Side};
use walris_session::Rules;

fn game(drawing: &str) -> Game {
    Game::from_drawing(Options::default(), 7, drawing).unwrap()
}

/// Plays one tick.
fn play(game: &mut Game, moves: &[(Side, Move)]) -> Vec<Event> {
    let inputs: Vec<_> = moves.iter().map(|&(side, action)| Input::new(side, action)).collect();
    let mut events = Vec::new();
    game.tick(&inputs, &mut events);
    events
}

fn wait(game: &mut Game, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        game.tick(&[], &mut events);
    }
    events
}

fn hard_drop(game: &mut Game, side: Side) -> Vec<Event> {
    play(game, &[(side, Move::HardDrop)])
}

/// Compares the lowest rows, with `#` for a settled cell and small letters for a falling piece.
#[track_caller]
fn assert_shows(game: &Game, drawing: &str) {
    let expected: Vec<_> = drawing.split_whitespace().collect();
    let symbol = |cell| {
        let mut pieces = Side::BOTH.into_iter().filter_map(|side| game.piece(side));
        match pieces.find(|piece| piece.cells().contains(&cell)) {
            Some(piece) => piece.tetromino.letter().to_ascii_lowercase(),
            None if game.board().block(cell).is_some() => '#',
            None => '.',
        }
    };
    let row = |y| {
        let [left, right] = [0..10, 10..20].map(|xs| xs.map(|x| symbol(Cell::new(x, y))));
        format!("{}|{}", String::from_iter(left), String::from_iter(right))
    };
    let shown: Vec<_> = (0..HEIGHT).take(expected.len()).rev().map(row).collect();
    assert!(shown == expected, "the board shows\n{}", shown.join("\n"));
}
