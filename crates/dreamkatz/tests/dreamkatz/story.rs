//! Plays a game along boards that are drawn side by side.

use dreamkatz::rules::{Action, Change, Event, Game, HEIGHT, Input, Options, Spell};
use walris_core::{Cell, Side};
use walris_session::Rules;

pub const PLAIN: Options = Options {
    rising_rate: false,
    shapes: false,
    rotation: false,
    two_players: false,
    arcade: false,
};
pub const ROTATION: Options = Options { rotation: true, ..PLAIN };
pub const TWO: Options = Options { two_players: true, ..PLAIN };

/// This seed deals a bar of 2, and then bars of 3.
const SEED: u64 = 7;

/// What leads from one board to the next.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// One tick with the left player's action.
    L(Action),
    /// One tick with the right player's action.
    R(Action),
    /// So many ticks with no input.
    Wait(u32),
}

pub fn cast(spell: Spell) -> Step {
    Step::L(Action::Cast(spell))
}

pub fn start(options: Options, mana: u32, board: &str) -> Game {
    Game::from_board(options, SEED, mana, board).unwrap()
}

pub fn take(game: &mut Game, step: Step) -> Vec<Event> {
    let mut events = Vec::new();
    match step {
        Step::L(action) => game.tick(&[Input::new(Side::Left, action)], &mut events),
        Step::R(action) => game.tick(&[Input::new(Side::Right, action)], &mut events),
        Step::Wait(ticks) => {
            for _ in 0..ticks {
                game.tick(&[], &mut events);
            }
        }
    }
    events
}

/// Starts from the first board, and checks that each step gives the next one.
#[track_caller]
pub fn story(options: Options, mana: u32, steps: &[Step], strip: &str) -> (Game, Vec<Event>) {
    let boards = boards(strip);
    assert_eq!(boards.len(), steps.len() + 1, "a story has a board before and after each step");
    let (mut game, mut events) = (start(options, mana, &boards[0]), Vec::new());
    for (number, (&step, expected)) in (1..).zip(steps.iter().zip(&boards[1..])) {
        events.extend(take(&mut game, step));
        assert!(game.board() == *expected, "step {number}, {step:?}, gave\n{}", game.board());
    }
    (game, events)
}

/// Each column of a strip as a whole board. A line that is just `~` stands for the empty rows.
pub fn boards(strip: &str) -> Vec<String> {
    let lines: Vec<Vec<_>> =
        strip.trim().lines().map(|line| line.split_whitespace().collect()).collect();
    let gap = "........\n".repeat(HEIGHT as usize + 1 - lines.len());
    let board = |index: usize| {
        let rows = lines.iter().map(|line| match line[..] {
            ["~"] => gap.clone(),
            _ => format!("{}\n", line[index]),
        });
        rows.collect()
    };
    (0..lines.iter().map(Vec::len).max().unwrap()).map(board).collect()
}

pub fn changes(events: &[Event]) -> Vec<Change> {
    let change = |event: &Event| match *event {
        Event::Block { change, .. } => Some(change),
        _ => None,
    };
    events.iter().filter_map(change).collect()
}

pub fn places(cells: &[Cell]) -> Vec<(i32, i32)> {
    cells.iter().map(|cell| (cell.x, cell.y)).collect()
}

/// Every mix of options.
pub fn all_options() -> impl Iterator<Item = Options> {
    (0..32).map(|bits| Options {
        rising_rate: bits & 1 != 0,
        shapes: bits & 2 != 0,
        rotation: bits & 4 != 0,
        two_players: bits & 8 != 0,
        arcade: bits & 16 != 0,
    })
}
