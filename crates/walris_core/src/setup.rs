//! What every new game starts from.

use std::fmt;
use std::sync::Arc;

use walris_text::tr;

use crate::{Area, Cell, Config, Mode, Pattern, PatternError};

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

/// Why the parts of a [`Setup`] do not make a game.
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

/// The configuration, the patterns, the mode, and optionally a deal and first tiles. Cheap to clone.
///
/// The default is Classic, with the built-in configuration and patterns.
///
/// ```
/// use walris_core::{Config, Mode, Session, Setup, Side, text};
///
/// let config = text::read_config("10 25 12 20 3")?;
/// let repertoire = text::read_shapes("0 0\n0 0  1 0  2 0", config)?;
/// let setup = Setup::new(config, repertoire)?.with_mode(Mode::Marathon).with_deal(&[1, 0])?;
///
/// let session = Session::new(setup, 7);
/// assert_eq!(session.game().next_pattern(Side::Left).to_string(), "###\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[cfg_attr(feature = "reflect", reflect(opaque, Clone, Debug, PartialEq))]
pub struct Setup {
    config: Config,
    repertoire: Arc<Repertoire>,
    mode: Mode,
    deal: Option<Arc<[usize]>>,
    first_tiles: Option<Arc<Area>>,
}

impl Setup {
    /// Classic games on an empty area, with patterns picked at random.
    ///
    /// # Errors
    ///
    /// If a pattern is taller than the area or wider than half of it.
    pub fn new(config: Config, repertoire: Repertoire) -> Result<Self, SetupError> {
        for pattern in repertoire.patterns() {
            check_size(pattern, config)?;
        }
        Ok(Self {
            config,
            repertoire: Arc::new(repertoire),
            mode: Mode::Classic,
            deal: None,
            first_tiles: None,
        })
    }

    /// Replaces chance: each side takes these pattern numbers in turn, going round.
    ///
    /// # Errors
    ///
    /// If the list is empty or names a pattern that the repertoire lacks.
    pub fn with_deal(self, deal: &[usize]) -> Result<Self, SetupError> {
        let last = self.repertoire.patterns().len() - 1;
        match deal.iter().max() {
            None => Err(SetupError::EmptyDeal),
            Some(&number) if number > last => Err(SetupError::NoSuchPattern { number, last }),
            Some(_) => Ok(Self { deal: Some(deal.into()), ..self }),
        }
    }

    /// Gives each new game these tiles.
    ///
    /// # Errors
    ///
    /// If the area is not of the configured size.
    pub fn with_first_tiles(self, mut area: Area) -> Result<Self, SetupError> {
        let width = self.config.width();
        let height = self.config.height();
        if (area.width(), area.height()) != (width, height) {
            return Err(SetupError::FirstTilesSize { width, height });
        }
        // A replay stores only their speeds, and must look as its game did.
        area.forget_builders();
        Ok(Self { first_tiles: Some(Arc::new(area)), ..self })
    }

    /// Sets the mode of live games. A demo is always Classic.
    #[must_use]
    pub fn with_mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    /// The mode.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The pace and size.
    pub fn config(&self) -> Config {
        self.config
    }

    /// The patterns.
    pub fn repertoire(&self) -> &Repertoire {
        &self.repertoire
    }

    /// The pattern numbers that replace chance, if any.
    pub fn deal(&self) -> Option<&[usize]> {
        self.deal.as_deref()
    }

    /// The area of a new game.
    pub fn first_tiles(&self) -> Area {
        self.first_tiles.as_deref().cloned().unwrap_or_else(|| Area::new(self.config))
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
