//! A small, designed game with a goal.

mod built_in;
mod goal;
mod play;
mod progress;
mod stars;

use std::sync::Arc;

pub use goal::{Feat, Goal, StageLimit};
pub use stars::Stars;

use crate::{Area, Config, PerSide, Repertoire, Script};

/// A small, designed game: its first tiles, each side's deal, a goal and two feats. Cheap to clone.
///
/// Take one of the [built-in](Self::built_in) stages, or [read](crate::text::read_stage) your own.
///
/// ```
/// use walris_core::{Ending, Stage};
///
/// let stage = Stage::find("1-1").unwrap();
/// let game = stage.play(stage.solution().unwrap());
/// assert_eq!(game.ending(), Some(Ending::Won));
/// assert_eq!(game.stars().count(), 3);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[cfg_attr(feature = "reflect", reflect(opaque, Clone, Debug, PartialEq))]
pub struct Stage(pub(crate) Arc<StageParts>);

/// All that a stage's file says.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct StageParts {
    pub id: String,
    pub source: String,
    pub name: String,
    pub idea: String,
    pub config: Config,
    /// Each of its patterns fits the area.
    pub repertoire: Arc<Repertoire>,
    pub tiles: Arc<Area>,
    /// The numbers of each side's patterns, which it takes in turn, going round.
    pub deals: PerSide<Vec<usize>>,
    pub goal: Goal,
    pub limit: Option<StageLimit>,
    pub feats: [Feat; 2],
    pub solution: Option<Script>,
}

impl Stage {
    /// How many of the built-in stages make a world.
    #[doc(hidden)]
    pub const PER_WORLD: usize = 8;

    /// The id under which its stars are stored: such as `1-1` for a built-in stage, or else the one
    /// given to [`read_stage`](crate::text::read_stage).
    pub fn id(&self) -> &str {
        &self.0.id
    }

    /// Its title.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// A sentence that points the players toward its trick. It may be empty.
    pub fn idea(&self) -> &str {
        &self.0.idea
    }

    /// What wins it.
    pub fn goal(&self) -> Goal {
        self.0.goal
    }

    /// What stops the launches, if anything does.
    pub fn limit(&self) -> Option<StageLimit> {
        self.0.limit
    }

    /// What earns the second and the third star.
    pub fn feats(&self) -> [Feat; 2] {
        self.0.feats
    }

    /// A script that earns all three stars, if its file has one.
    pub fn solution(&self) -> Option<&Script> {
        self.0.solution.as_ref()
    }

    /// The text that it was read from. A replay's file holds this, and so needs no other file.
    #[doc(hidden)]
    pub fn source(&self) -> &str {
        &self.0.source
    }
}
