//! What a day's game starts from. It must never change: people compare their scores.

use crate::setup::Occasion;
use crate::{Config, Daily, Mode, Setup, text};

/// The patterns of each day of the week, from Monday, as `shapes.txt` would list them.
const PATTERN_SETS: [&str; 7] = [
    // The original four.
    "0 0 1 0 2 0 2 1\n0 0 1 0 2 0 1 1\n0 0 1 0 0 1 1 1\n0 0 0 1 0 2 0 3",
    // Small patterns, of one to three tiles.
    "0 0\n0 0 0 1\n0 0 0 1 0 2\n0 0 1 0 1 1",
    // All five tetrominoes.
    "0 0 1 0 2 0 2 1\n0 0 1 0 2 0 1 1\n0 0 1 0 0 1 1 1\n0 0 0 1 0 2 0 3\n0 0 1 0 1 1 2 1",
    // Straight lines.
    "0 0 0 1\n0 0 0 1 0 2\n0 0 0 1 0 2 0 3\n0 0 0 1 0 2 0 3 0 4",
    // Corners.
    "0 0 1 0 1 1\n0 0 1 0 2 0 2 1\n0 0 0 1 0 2 1 2 2 2\n0 0 0 1",
    // Chunky patterns, of up to six tiles.
    "0 0 1 0 0 1 1 1\n0 0 1 0 0 1 1 1 0 2\n0 0 1 0 0 1 1 1 0 2 1 2\n0 0 0 1 0 2\n0 0 1 0 1 1",
    // Odd patterns. The first one's two tiles touch only by a corner.
    "0 0 1 1\n0 0\n0 0 1 0 2 0 1 1\n0 0 1 0 0 1 0 2 1 2\n0 0 0 1 0 2",
];

impl Daily {
    /// What its games start from. They have its seed, whatever seed is asked for.
    pub fn setup(self) -> Setup {
        let read = || -> Result<Setup, Box<dyn std::error::Error>> {
            let config = Config::new(10, 25, 12, 20, 1)?;
            Ok(Setup::new(config, text::read_shapes(PATTERN_SETS[self.weekday()], config)?)?)
        };
        let setup = read().expect("each day's patterns are valid");
        setup.with_mode(Mode::Duet).with_occasion(Occasion::Daily(self))
    }
}
