//! The ways to play, and the ways that a game ends.

use std::fmt;

use walris_text::tr;

use crate::Side;

/// What, besides a blocked launch, drives a game toward its end. Each mode has its own top ten.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[cfg_attr(feature = "reflect", reflect(Clone, Debug, PartialEq, Hash))]
#[non_exhaustive]
pub enum Mode {
    /// Nothing: the players set the pace.
    #[default]
    Classic,
    /// The launch speed rises by itself every five walls.
    Marathon,
    /// The game ends after three minutes of play.
    ThreeMinutes,
    /// Marathon that pays for [`Teamwork`](crate::Teamwork), and rescues a pair whose meter is full.
    Duet,
}

impl Mode {
    /// Every mode. Later releases may add to the list.
    pub const ALL: &[Self] = &[Self::Classic, Self::Marathon, Self::ThreeMinutes, Self::Duet];

    pub(crate) const WALLS_PER_RISE: u64 = 5;

    /// Whether the launch speed rises by itself.
    pub(crate) fn speeds_up(self) -> bool {
        matches!(self, Self::Marathon | Self::Duet)
    }

    /// Its name in file names and on the command line, such as `three-minutes`.
    pub fn slug(self) -> String {
        self.id().to_owned()
    }

    /// The [`slug`](Self::slug), without allocating. Files hold it, so it must never change.
    #[doc(hidden)]
    pub const fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Marathon => "marathon",
            Self::ThreeMinutes => "three-minutes",
            Self::Duet => "duet",
        }
    }
}

/// A word is not the [`slug`](Mode::slug) of any mode.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnknownMode;

impl fmt::Display for UnknownMode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ids: Vec<_> = Mode::ALL.iter().map(|mode| mode.id()).collect();
        f.write_str(&tr!("setup-unknown-mode", ids = ids.join(", ")))
    }
}

impl std::error::Error for UnknownMode {}

/// Reads a [`slug`](Mode::slug), in either case.
///
/// ```
/// use walris_core::Mode;
///
/// assert_eq!("Three-Minutes".parse(), Ok(Mode::ThreeMinutes));
/// let error = "sprint".parse::<Mode>().unwrap_err();
/// assert!(error.to_string().contains("expected classic, marathon"));
/// ```
impl std::str::FromStr for Mode {
    type Err = UnknownMode;

    fn from_str(word: &str) -> Result<Self, UnknownMode> {
        let mut modes = Self::ALL.iter().copied();
        modes.find(|mode| mode.id().eq_ignore_ascii_case(word)).ok_or(UnknownMode)
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Classic => "Classic",
            Self::Marathon => "Marathon",
            Self::ThreeMinutes => "Three Minutes",
            Self::Duet => "Duet",
        })
    }
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[cfg_attr(feature = "reflect", reflect(Clone, Debug, PartialEq))]
#[non_exhaustive]
pub enum Ending {
    /// This side's launch lay on a tile.
    Blocked(Side),
    /// The players ended it.
    ByPlayers,
    /// The time of the mode or the stage ran out.
    OutOfTime,
    /// A stage's goal was reached.
    Won,
    /// Both sides have used all of a stage's shapes.
    OutOfShapes,
}
