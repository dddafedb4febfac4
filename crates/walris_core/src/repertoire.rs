//! The patterns of a game, and why the parts of a setup may not fit together.

use std::fmt;

use walris_text::tr;

use crate::{Cell, Config, Pattern, PatternError};

/// The patterns that the sides draw from, as `shapes.txt` lists them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repertoire {
    patterns: Vec<Pattern>,
    written: Vec<Vec<Cell>>,
}

impl Repertoire {
    /// The most patterns in a game.
    pub(crate) const MAX_PATTERNS: usize = 4096;

    /// A repertoire with one pattern for each list of cells.
    ///
    /// # Errors
    ///
    /// If a list is not a [`Pattern`], or unless there are 1 to 4,096 lists.
    pub fn new(written: Vec<Vec<Cell>>) -> Result<Self, SetupError> {
        if !(1..=Self::MAX_PATTERNS).contains(&written.len()) {
            return Err(SetupError::PatternCount(written.len()));
        }
        let patterns = written.iter().map(|cells| Pattern::new(cells)).collect::<Result<_, _>>()?;
        Ok(Self { patterns, written })
    }

    /// The patterns, numbered from 0.
    pub fn patterns(&self) -> &[Pattern] {
        &self.patterns
    }

    /// Each pattern's cells, in the order and coordinates that they were given in.
    pub fn as_written(&self) -> &[Vec<Cell>] {
        &self.written
    }
}

/// Why the parts of a [`Setup`](crate::Setup) do not make a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// A list of cells is not a pattern.
    Pattern(PatternError),
    /// There are no patterns, or too many.
    PatternCount(usize),
    /// A pattern is taller than the area.
    #[non_exhaustive]
    TooTall {
        /// The pattern's rows.
        height: i32,
        /// The most that fit.
        most: i32,
    },
    /// A pattern is wider than half the area.
    #[non_exhaustive]
    TooWide {
        /// The pattern's columns.
        width: i32,
        /// The most that fit.
        most: i32,
    },
    /// The deal has no numbers.
    EmptyDeal,
    /// The deal names a pattern that the repertoire lacks.
    #[non_exhaustive]
    NoSuchPattern {
        /// The number in the deal.
        number: usize,
        /// The repertoire's last number.
        last: usize,
    },
    /// The first tiles are for an area of another size.
    #[non_exhaustive]
    FirstTilesSize {
        /// The configured width.
        width: i32,
        /// The configured height.
        height: i32,
    },
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = match self {
            Self::Pattern(error) => error.to_string(),
            Self::PatternCount(count) => tr!(
                "shapes-pattern-count",
                count = count.to_string(),
                most = Repertoire::MAX_PATTERNS
            ),
            Self::TooTall { height, most } => {
                tr!("shapes-too-tall", height = *height, most = *most)
            }
            Self::TooWide { width, most } => tr!("shapes-too-wide", width = *width, most = *most),
            Self::EmptyDeal => tr!("setup-empty-deal"),
            Self::NoSuchPattern { number, last } => {
                tr!("setup-no-such-pattern", number = number.to_string(), last = *last)
            }
            Self::FirstTilesSize { width, height } => {
                tr!("setup-first-tiles-size", width = *width, height = *height)
            }
        };
        f.write_str(&message)
    }
}

impl std::error::Error for SetupError {}

impl From<PatternError> for SetupError {
    fn from(error: PatternError) -> Self {
        Self::Pattern(error)
    }
}

/// Refuses a pattern that is taller than the area, or wider than half of it.
pub(crate) fn check_size(pattern: &Pattern, config: Config) -> Result<(), SetupError> {
    if pattern.height() > config.height() {
        Err(SetupError::TooTall { height: pattern.height(), most: config.height() })
    } else if pattern.width() > config.width() / 2 {
        Err(SetupError::TooWide { width: pattern.width(), most: config.width() / 2 })
    } else {
        Ok(())
    }
}
