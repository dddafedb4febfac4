//! The five lessons: each a prepared board, a few words and a goal.

use walris_core::{Cell, Game, Setup, Side, State, Steer, text};

pub(super) struct Lesson {
    pub title: &'static str,
    /// What to do. `{}` stands for the keys of `steers`.
    pub task: &'static str,
    pub steers: &'static [Steer],
    /// What to remember.
    pub moral: &'static str,
    launch_speed: u8,
    pattern: &'static str,
    rows: [&'static str; 6],
    is_passed: fn(&Game) -> bool,
    /// So many placed tiles without passing mean that the board is spoiled.
    most_tiles: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Passed,
    Failed,
}

const EMPTY: [&str; 6] = ["................."; 6];

pub(super) const LESSONS: [Lesson; 5] = [
    Lesson {
        title: "Steer",
        task: "Land each shape on the tile in its half. Up and down: {}.",
        steers: &[Steer::Up, Steer::Down],
        moral: "The outline always shows where a shape will stop.",
        launch_speed: 1,
        pattern: "0 0",
        rows: [
            "......3..........",
            ".................",
            ".................",
            ".................",
            ".................",
            "..........3......",
        ],
        is_passed: |game| {
            [Cell::new(5, 0), Cell::new(11, 5)].iter().all(|&cell| game.area().tile(cell).is_some())
        },
        most_tiles: 8,
    },
    Lesson {
        title: "Collide",
        task: "An empty area has nothing to land on. Make the shapes meet in the top row: {}.",
        steers: &[Steer::Up],
        moral: "Every game starts with a collision.",
        launch_speed: 1,
        pattern: "0 0",
        rows: EMPTY,
        is_passed: |game| game.area().tiles().any(|(cell, _)| cell.y == 0),
        most_tiles: 6,
    },
    Lesson {
        title: "Finish a wall",
        task: "A full column is a wall. Stand a bar upright to fill a gap. Rotate: {}.",
        steers: &[Steer::Rotate],
        moral: "A wall scores and goes, and the tiles outside it slide in.",
        launch_speed: 1,
        pattern: "0 0  1 0  2 0",
        rows: [
            ".......3.3.......",
            "........3........",
            "........3........",
            "........3........",
            ".......3.3.......",
            ".......3.3.......",
        ],
        is_passed: |game| game.walls() > 0,
        most_tiles: 9,
    },
    Lesson {
        title: "Speed pays",
        task: "Each tile scores the speed it lands at. Make 60 points: hold {}.",
        steers: &[Steer::Accelerate],
        moral: "Aim first, then speed up: a fast wall pays ten times a slow one.",
        launch_speed: 1,
        pattern: "0 0  0 1  0 2  0 3  0 4  0 5",
        rows: EMPTY,
        is_passed: |game| game.score() >= 60,
        most_tiles: 24,
    },
    Lesson {
        title: "Misses cost",
        task: "Just this once, let a shape fly past: {}. Watch for the warning.",
        steers: &[Steer::Up, Steer::Down],
        moral: "A miss costs its speed for each tile. That is all: go and play!",
        launch_speed: 3,
        pattern: "0 0  1 0  2 0",
        rows: EMPTY,
        is_passed: |game| Side::BOTH.iter().any(|&side| game.tally(side).misses > 0),
        most_tiles: 12,
    },
];

impl Lesson {
    pub fn setup(&self) -> Setup {
        let read = || -> Result<Setup, Box<dyn std::error::Error>> {
            // Tiles this large are limited only by the window.
            let config = text::read_config(&format!("10 17 6 128 {}", self.launch_speed))?;
            let setup = Setup::new(config, text::read_shapes(self.pattern, config)?)?;
            Ok(setup.with_first_tiles(text::read_board(&self.rows.join("\n"), config)?)?)
        };
        read().expect("a lesson's board is valid")
    }

    pub fn judge(&self, game: &Game) -> Option<Verdict> {
        let placed: u64 = Side::BOTH.iter().map(|&side| game.tally(side).tiles).sum();
        if (self.is_passed)(game) {
            Some(Verdict::Passed)
        } else {
            (game.state() == State::Over || placed >= self.most_tiles).then_some(Verdict::Failed)
        }
    }
}
