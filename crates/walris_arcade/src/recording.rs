//! What top tens, saves and replay shelves need to know of any game.

use std::fmt::Debug;

use walris_core::Mode;

use crate::{Players, Replay, Rules, Table};

/// Where a recorded game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The top ten that it belongs in.
    pub table: Table,
    /// Its score.
    pub score: i64,
    /// The ticks that were played.
    pub ticks: u64,
    /// It has ended.
    pub is_over: bool,
    /// It branched off a replay, and so enters no top ten.
    pub is_taken_over: bool,
}

/// A replay of Walris or of any other game. A saved game is an unfinished one.
pub trait Recording: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// The game's name in file names.
    const GAME: &'static str;

    /// Every top ten of the game, the chief one first.
    fn tables() -> Vec<Table>;

    /// What it says of itself.
    fn standing(&self) -> Standing;

    /// Whether playing it gives the result that it records.
    fn is_true(&self) -> bool;

    /// Whether `later` has its seed and begins with its inputs.
    fn is_start_of(&self, later: &Self) -> bool;

    /// Whether `later` is the same game, at the same moment or further on.
    fn grew_into(&self, later: &Self) -> bool {
        let (then, now) = (self.standing(), later.standing());
        then.is_taken_over == now.is_taken_over
            && then.ticks <= now.ticks
            && self.is_start_of(later)
    }
}

impl Recording for walris_core::Replay {
    const GAME: &'static str = "walris";

    fn tables() -> Vec<Table> {
        let of =
            |players| Mode::ALL.iter().map(move |&mode| Table::from(mode).for_players(players));
        Players::ALL.into_iter().flat_map(of).collect()
    }

    fn standing(&self) -> Standing {
        Standing {
            table: Table::from(self.setup.mode()).for_players(self.crew),
            score: self.outcome.score,
            ticks: self.outcome.ticks,
            is_over: self.outcome.ending.is_some(),
            is_taken_over: self.is_taken_over,
        }
    }

    fn is_true(&self) -> bool {
        self.play() == self.outcome
    }

    fn is_start_of(&self, later: &Self) -> bool {
        // The last function may be only the pause that saved it.
        let played = self.script.events.split_last().map_or(&[][..], |(_, played)| played);
        self.script.seed == later.script.seed && later.script.events.starts_with(played)
    }
}

impl<R: Rules> Recording for Replay<R> {
    const GAME: &'static str = R::NAME;

    fn tables() -> Vec<Table> {
        let players = Players::ALL.into_iter().take(if R::HAS_BOT { usize::MAX } else { 1 });
        players.map(|players| Table::of(R::NAME).for_players(players)).collect()
    }

    fn standing(&self) -> Standing {
        Standing {
            table: Table::of(R::NAME).for_players(self.crew),
            score: self.outcome.score,
            ticks: self.outcome.ticks,
            is_over: self.outcome.is_over,
            is_taken_over: self.is_taken_over,
        }
    }

    fn is_true(&self) -> bool {
        self.play() == self.outcome
    }

    fn is_start_of(&self, later: &Self) -> bool {
        self.seed == later.seed && later.inputs.starts_with(&self.inputs)
    }
}
