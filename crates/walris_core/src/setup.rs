//! What every new game starts from.

use std::sync::Arc;
use std::time::Duration;

use crate::repertoire::check_size;
use crate::{Area, Config, Daily, Mode, Repertoire, SetupError, Side, Stage};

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
    occasion: Option<Occasion>,
}

/// The stage or the daily game that a setup is for. Either fixes the seed, and adds rules to the mode's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    Stage(Stage),
    Daily(Daily),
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
            occasion: None,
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
            Some(_) => Self { deal: Some(deal.into()), ..self.clone() }.without_occasion(),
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
        area.keep_only_speeds();
        Ok(Self { first_tiles: Some(Arc::new(area)), occasion: None, ..self })
    }

    /// Makes a stage's or a day's setup an ordinary one, with no goal and no fish. Once its deal is
    /// changed, it is no longer the game that others play.
    fn without_occasion(self) -> Result<Self, SetupError> {
        if self.occasion.is_none() {
            return Ok(self);
        }
        let area = self.first_tiles();
        self.with_first_tiles(area)
    }

    pub(crate) fn of_stage(stage: &Stage) -> Self {
        Self {
            config: stage.0.config,
            repertoire: Arc::clone(&stage.0.repertoire),
            mode: Mode::Classic,
            deal: None,
            first_tiles: Some(Arc::clone(&stage.0.tiles)),
            occasion: Some(Occasion::Stage(stage.clone())),
        }
    }

    pub(crate) fn with_occasion(self, occasion: Occasion) -> Self {
        Self { occasion: Some(occasion), ..self }
    }

    /// Whether it is a stage or a daily game.
    pub(crate) fn has_occasion(&self) -> bool {
        self.occasion.is_some()
    }

    /// The stage, if this is a stage's setup.
    pub fn stage(&self) -> Option<&Stage> {
        match &self.occasion {
            Some(Occasion::Stage(stage)) => Some(stage),
            _ => None,
        }
    }

    /// The day, if this is a daily game's setup.
    #[doc(hidden)]
    pub fn daily(&self) -> Option<Daily> {
        match self.occasion {
            Some(Occasion::Daily(daily)) => Some(daily),
            _ => None,
        }
    }

    /// The seed that its games have, whatever seed is asked for.
    pub(crate) fn fixed_seed(&self) -> Option<u64> {
        match self.occasion.as_ref()? {
            Occasion::Stage(_) => Some(0),
            Occasion::Daily(daily) => Some(daily.seed()),
        }
    }

    /// The pattern numbers that replace chance for one side, if any.
    pub(crate) fn deal_for(&self, side: Side) -> Option<&[usize]> {
        match self.stage() {
            Some(stage) => Some(&stage.0.deals[side]),
            None => self.deal(),
        }
    }

    /// The time after which its games end at once. A stage's limit only stops the launches.
    pub(crate) fn time_limit(&self) -> Option<Duration> {
        let is_timed = self.mode == Mode::ThreeMinutes || self.daily().is_some();
        if is_timed { Some(Duration::from_secs(180)) } else { None }
    }

    /// Sets the mode of live games. A demo is always Classic, and a stage has no other mode.
    #[must_use]
    pub fn with_mode(self, mode: Mode) -> Self {
        if self.has_occasion() { self } else { Self { mode, ..self } }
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
