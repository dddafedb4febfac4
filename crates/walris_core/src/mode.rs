//! The ways to play, and the ways that a game ends.

use std::fmt;
use std::time::Duration;

use crate::Side;

/// What, besides a blocked launch, drives a game toward its end. Each mode has its own top ten.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Nothing: the players set the pace.
    #[default]
    Classic,
    /// The launch speed rises by itself every five walls.
    Marathon,
    /// The game ends after three minutes of play.
    ThreeMinutes,
}

impl Mode {
    /// Every mode.
    pub const ALL: &[Self] = &[Self::Classic, Self::Marathon, Self::ThreeMinutes];

    pub(crate) const WALLS_PER_RISE: u64 = 5;

    pub(crate) fn time_limit(self) -> Option<Duration> {
        (self == Self::ThreeMinutes).then_some(Duration::from_secs(180))
    }

    /// Its name in file names and on the command line, such as `three-minutes`.
    pub fn slug(self) -> String {
        self.to_string().to_lowercase().replace(' ', "-")
    }
}

/// Reads a [`slug`](Mode::slug), in either case.
impl std::str::FromStr for Mode {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let slugs: Vec<_> = Self::ALL.iter().map(|mode| mode.slug()).collect();
        let index = slugs.iter().position(|slug| slug.eq_ignore_ascii_case(word));
        index
            .map(|index| Self::ALL[index])
            .ok_or_else(|| format!("there is no such mode; expected {}", slugs.join(", ")))
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Classic => "Classic",
            Self::Marathon => "Marathon",
            Self::ThreeMinutes => "Three Minutes",
        })
    }
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// This side's launch lay on a tile.
    Blocked(Side),
    /// The players ended it.
    ByPlayers,
    /// The mode's time ran out.
    OutOfTime,
}
