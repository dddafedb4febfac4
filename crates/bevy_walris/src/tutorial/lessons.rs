//! The five lessons: each a prepared board, a few words and a goal.

use bevy::prelude::Reflect;
use walris_core::{Cell, Game, Setup, Side, State, Steer, text};
use walris_text::tr;

pub(super) struct Lesson {
    pub title: fn() -> String,
    /// Says what to do, given the keys of `steers`.
    pub task: fn(LessonKeys) -> String,
    pub steers: &'static [Steer],
    /// Praises the players, and says what to remember.
    pub praise: fn() -> String,
    launch_speed: u8,
    pattern: &'static str,
    rows: [&'static str; 6],
    is_passed: fn(&Game) -> bool,
    /// So many placed tiles without passing mean that the board is spoiled.
    most_tiles: u64,
}

/// The keys that a lesson needs, as they are bound now.
pub(super) struct LessonKeys {
    /// `own`, `same` or `focus`: see the message `lesson-keys`.
    pub layout: &'static str,
    pub left: String,
    pub right: String,
    /// The key that passes the focus.
    pub pass: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Reflect)]
pub(super) enum Verdict {
    Passed,
    Failed,
}

const EMPTY: [&str; 6] = ["................."; 6];

pub(super) const LESSONS: [Lesson; 5] = [
    Lesson {
        title: || tr!("lesson-steer"),
        task: |keys| {
            tr!(
                "lesson-steer-task",
                layout = keys.layout,
                left = keys.left,
                right = keys.right,
                pass = keys.pass
            )
        },
        steers: &[Steer::Up, Steer::Down],
        praise: || tr!("lesson-steer-praise"),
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
        title: || tr!("lesson-collide"),
        task: |keys| {
            tr!(
                "lesson-collide-task",
                layout = keys.layout,
                left = keys.left,
                right = keys.right,
                pass = keys.pass
            )
        },
        steers: &[Steer::Up],
        praise: || tr!("lesson-collide-praise"),
        launch_speed: 1,
        pattern: "0 0",
        rows: EMPTY,
        is_passed: |game| game.area().tiles().any(|(cell, _)| cell.y == 0),
        most_tiles: 6,
    },
    Lesson {
        title: || tr!("lesson-wall"),
        task: |keys| {
            tr!(
                "lesson-wall-task",
                layout = keys.layout,
                left = keys.left,
                right = keys.right,
                pass = keys.pass
            )
        },
        steers: &[Steer::Rotate],
        praise: || tr!("lesson-wall-praise"),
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
        title: || tr!("lesson-speed"),
        task: |keys| {
            tr!(
                "lesson-speed-task",
                layout = keys.layout,
                left = keys.left,
                right = keys.right,
                pass = keys.pass
            )
        },
        steers: &[Steer::Accelerate],
        praise: || tr!("lesson-speed-praise"),
        launch_speed: 1,
        pattern: "0 0  0 1  0 2  0 3  0 4  0 5",
        rows: EMPTY,
        is_passed: |game| game.score() >= 60,
        most_tiles: 24,
    },
    Lesson {
        title: || tr!("lesson-miss"),
        task: |keys| {
            tr!(
                "lesson-miss-task",
                layout = keys.layout,
                left = keys.left,
                right = keys.right,
                pass = keys.pass
            )
        },
        steers: &[Steer::Up, Steer::Down],
        praise: || tr!("lesson-miss-praise"),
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
        } else if game.state() == State::Over || placed >= self.most_tiles {
            Some(Verdict::Failed)
        } else {
            None
        }
    }
}
