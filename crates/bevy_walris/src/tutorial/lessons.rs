//! The lessons: each a prepared board, a few words and a goal.

use bevy::prelude::Reflect;
use walris_core::{Cell, Game, Setup, Side, State, Steer, text};
use walris_text::tr;

pub(super) struct Lesson {
    pub title: fn() -> String,
    /// Says what to do, given the keys of `steers`.
    pub task: fn(&str) -> String,
    pub steers: &'static [Steer],
    /// Praises the players, and says what to remember.
    pub praise: fn() -> String,
    pub partner: Partner,
    launch_speed: u8,
    pattern: &'static str,
    rows: [&'static str; 6],
    is_passed: fn(&Game) -> bool,
    /// So many placed tiles without passing mean that the board is spoiled.
    most_tiles: u64,
}

/// How the bot plays the right side of a lesson, for a person on their own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Partner {
    /// It makes these moves and no others, once its first shape has flown so many columns.
    Moves { after_columns: i32, moves: &'static [Steer] },
    /// It plays as in any game.
    Thinks,
}

const fn moves(moves: &'static [Steer]) -> Partner {
    Partner::Moves { after_columns: 0, moves }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Reflect)]
pub(super) enum Verdict {
    Passed,
    Failed,
}

const EMPTY: [&str; 6] = ["................."; 6];

pub(super) const LESSONS: [Lesson; 9] = [
    Lesson {
        title: || tr!("lesson-steer"),
        task: |keys| tr!("lesson-steer-task", keys = keys),
        steers: &[Steer::Up, Steer::Down],
        praise: || tr!("lesson-steer-praise"),
        partner: moves(&[Steer::Down; 3]),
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
        task: |keys| tr!("lesson-collide-task", keys = keys),
        steers: &[Steer::Up],
        praise: || tr!("lesson-collide-praise"),
        partner: moves(&[Steer::Up; 2]),
        launch_speed: 1,
        pattern: "0 0",
        rows: EMPTY,
        is_passed: |game| game.area().tiles().any(|(cell, _)| cell.y == 0),
        most_tiles: 6,
    },
    Lesson {
        title: || tr!("lesson-wall"),
        task: |keys| tr!("lesson-wall-task", keys = keys),
        steers: &[Steer::Rotate],
        praise: || tr!("lesson-wall-praise"),
        partner: moves(&[Steer::Rotate]),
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
        is_passed: each_side_has_a_wall,
        most_tiles: 12,
    },
    Lesson {
        title: || tr!("lesson-flip"),
        task: |keys| tr!("lesson-flip-task", keys = keys),
        steers: &[Steer::Flip],
        praise: || tr!("lesson-flip-praise"),
        partner: moves(&[Steer::Flip]),
        launch_speed: 1,
        pattern: "0 0  1 0  1 1",
        rows: [
            "......3...3......",
            "......3...3......",
            ".........3.......",
            "......3..........",
            "......3...3......",
            "......3...3......",
        ],
        is_passed: each_side_has_a_wall,
        most_tiles: 12,
    },
    Lesson {
        title: || tr!("lesson-late"),
        task: |keys| tr!("lesson-late-task", keys = keys),
        steers: &[Steer::Down],
        praise: || tr!("lesson-late-praise"),
        partner: Partner::Moves { after_columns: 5, moves: &[Steer::Down] },
        launch_speed: 1,
        pattern: "0 0",
        rows: [
            ".......3.3.......",
            ".......3.3.......",
            ".......3.3.......",
            "....3...3...3....",
            ".......3.3.......",
            ".......3.3.......",
        ],
        is_passed: each_side_has_a_wall,
        most_tiles: 4,
    },
    Lesson {
        title: || tr!("lesson-speed"),
        task: |keys| tr!("lesson-speed-task", keys = keys),
        steers: &[Steer::Accelerate],
        praise: || tr!("lesson-speed-praise"),
        partner: moves(&[]),
        launch_speed: 1,
        pattern: "0 0  0 1  0 2  0 3  0 4  0 5",
        rows: EMPTY,
        is_passed: |game| game.score() >= 60,
        most_tiles: 24,
    },
    Lesson {
        title: || tr!("lesson-miss"),
        task: |keys| tr!("lesson-miss-task", keys = keys),
        steers: &[Steer::Up, Steer::Down],
        praise: || tr!("lesson-miss-praise"),
        partner: moves(&[]),
        launch_speed: 3,
        pattern: "0 0  1 0  2 0",
        rows: EMPTY,
        is_passed: |game| Side::BOTH.iter().any(|&side| game.tally(side).misses > 0),
        most_tiles: 12,
    },
    Lesson {
        title: || tr!("lesson-lose"),
        task: |_| tr!("lesson-lose-task"),
        steers: &[],
        praise: || tr!("lesson-lose-praise"),
        partner: moves(&[]),
        launch_speed: 1,
        pattern: "0 0  1 0",
        rows: [
            ".................",
            ".................",
            "....3.......3....",
            ".................",
            ".................",
            ".................",
        ],
        is_passed: |game| game.blocked_launch().is_some(),
        most_tiles: 40,
    },
    Lesson {
        title: || tr!("lesson-win"),
        task: |_| tr!("lesson-win-task"),
        steers: &[],
        praise: || tr!("lesson-win-praise"),
        partner: Partner::Thinks,
        launch_speed: 1,
        pattern: "0 0  1 0  2 0  2 1\n0 0  1 0  2 0  1 1\n0 0  1 0  0 1  1 1\n0 0  0 1  0 2  0 3",
        rows: [
            "........3........",
            "........3........",
            ".................",
            "........3........",
            ".......333.......",
            ".......3.3.......",
        ],
        is_passed: |game| game.walls() >= 3,
        most_tiles: u64::MAX,
    },
];

fn each_side_has_a_wall(game: &Game) -> bool {
    Side::BOTH.iter().all(|&side| game.tally(side).walls > 0)
}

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
