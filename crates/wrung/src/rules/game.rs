//! One game, from its first round until the player is eaten.

use serde::{Deserialize, Serialize};
use walris_session::SeededRng;

use super::layout::lay_out;
use super::round::Round;
use super::{Feature, Field, Monster, Size, Spot};

/// How a game stands between turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// The game waits for a command.
    Playing,
    /// The monsters are dead, and the game waits for [`Game::next_round`].
    Cleared,
    /// The player was eaten.
    Lost,
}

/// All of a game, with its random state. One that was read from a file must pass [`check`](Self::check).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub(super) round: Round,
    pub(super) score: i64,
    #[serde(rename = "chance")]
    pub(super) rng: SeededRng,
    pub(super) player: Spot,
    /// The platform that the player last stood on, which is where the monsters go.
    pub(super) platform: u16,
    /// An egg has hatched, so this round's eggs can no longer all be smashed.
    pub(super) has_hatched: bool,
    /// The monsters, in the order in which they move.
    pub(super) monsters: Vec<Monster>,
    pub(super) field: Field,
}

impl Game {
    /// A game at its first round.
    pub fn new(size: Size, seed: u64) -> Self {
        Self::at_round(size, 1, seed)
    }

    /// A game that starts at a later round, with no score.
    pub fn at_round(size: Size, round: u32, seed: u64) -> Self {
        Self::begin(size, Round(round.max(1)), 0, SeededRng::new(seed))
    }

    fn begin(size: Size, round: Round, score: i64, mut rng: SeededRng) -> Self {
        let (field, player, monsters) = lay_out(size, round, &mut rng);
        let platform = player.line / Spot::STOREY;
        Self { round, score, rng, player, platform, has_hatched: false, monsters, field }
    }

    /// Lays out the next round, if this one is cleared.
    pub fn next_round(&mut self) {
        if self.state() == State::Cleared {
            let round = Round(self.round.0.saturating_add(1));
            *self = Self::begin(self.field.size, round, self.score, self.rng.clone());
        }
    }

    /// Replaces the random numbers that are still to come.
    pub(crate) fn reseed(&mut self, seed: u64) {
        self.rng = SeededRng::new(seed);
    }

    /// Whether the game goes on, waits for its next round or is lost.
    pub fn state(&self) -> State {
        if self.monsters.is_empty() {
            State::Cleared
        } else if self.has_monster_at(self.player) {
            State::Lost
        } else {
            State::Playing
        }
    }

    /// The round, from 1.
    pub fn round(&self) -> u32 {
        self.round.0
    }

    /// The level, from 1.
    pub fn level(&self) -> u32 {
        self.round.level()
    }

    /// The feature that this round is the first to have.
    pub(crate) fn new_feature(&self) -> Option<Feature> {
        self.round.new_feature()
    }

    /// The score, which digging can take below zero.
    pub fn score(&self) -> i64 {
        self.score
    }

    /// The platforms, ladders, holes and eggs.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// Where the player is.
    pub fn player(&self) -> Spot {
        self.player
    }

    /// The living monsters.
    pub fn monsters(&self) -> &[Monster] {
        &self.monsters
    }

    pub(super) fn has_monster_at(&self, spot: Spot) -> bool {
        self.monsters.iter().any(|monster| monster.spot == spot)
    }

    /// Scores something, multiplied by the level.
    pub(super) fn earn(&mut self, worth: u16) {
        self.score = self.score.saturating_add(i64::from(worth) * i64::from(self.level()));
    }
}
