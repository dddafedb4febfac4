//! A game's top tens in memory, and the scores that wait for a name.

use std::sync::Arc;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use walris_core::{Entry, TopTen};
use walris_session::{Players, Recording, Table};

/// The most unnamed scores that are kept for entering later.
const MOST_UNCLAIMED: usize = 3 * TopTen::PLACES;

/// The top tens of the game whose replays are `R`. They outlast any one board.
#[derive(Resource, Reflect, Debug)]
#[reflect(Resource)]
pub struct HighScores<R: Recording> {
    /// By the table's id.
    tables: HashMap<String, TopTen>,
    /// Games whose score has no entry, in the order that the front door offers them. They are kept
    /// so that neither a skip nor a restart loses a score.
    #[reflect(ignore)]
    unclaimed: Vec<Arc<R>>,
    /// The latest entry and the id of its table, which the panel marks as new.
    newest: Option<(String, Entry)>,
}

/// A step on a score's way into its top ten. Each `Asked` is followed by `Named` or `Skipped`.
#[derive(Message, Clone, Debug)]
pub enum ScoreEvent<R: Recording> {
    /// The name prompt has opened.
    Asked {
        /// The game that made the score.
        game: Arc<R>,
        /// The name that the prompt begins with.
        name: String,
    },
    /// The score has its name, and is in [`HighScores`].
    Named {
        /// The board that asked for the name.
        board: Entity,
        /// The game that made the score.
        game: Arc<R>,
        /// The score and the name.
        entry: Entry,
    },
    /// The players do not want the score in the top ten.
    Skipped,
}

impl<R: Recording> Default for HighScores<R> {
    fn default() -> Self {
        Self { tables: default(), unclaimed: Vec::new(), newest: None }
    }
}

impl<R: Recording> HighScores<R> {
    /// The top ten of a `Table`. A Walris `Mode` converts to the table of people's games in it.
    pub fn top_ten(&self, table: impl Into<Table>) -> &TopTen {
        static EMPTY: TopTen = TopTen::new();
        self.tables.get(&table.into().id()).unwrap_or(&EMPTY)
    }

    /// Replaces a top ten.
    pub fn set_top_ten(&mut self, table: impl Into<Table>, top_ten: TopTen) {
        self.tables.insert(table.into().id(), top_ten);
    }

    /// The place, from 0, that a game's score would take. An unranked game takes none.
    pub(crate) fn place_for(&self, game: &R) -> Option<usize> {
        let summary = game.summary();
        if game.is_ranked() { self.top_ten(summary.table).place_for(summary.score) } else { None }
    }

    /// The next game with no entry that still belongs in its table.
    pub(crate) fn next_unclaimed(&self) -> Option<&Arc<R>> {
        self.unclaimed.iter().find(|game| self.place_for(game).is_some())
    }

    /// Keeps a game's score, so that the players can enter it later. The bot's own games need no name.
    pub(crate) fn keep_unclaimed(&mut self, game: Arc<R>) {
        if game.is_ranked() && game.summary().table.players != Players::Bots {
            self.unclaimed.insert(0, game);
            self.unclaimed.truncate(MOST_UNCLAIMED);
        }
    }

    /// The best score in a top ten.
    pub fn best(&self, table: Table) -> Option<i64> {
        self.top_ten(table).entries().first().map(Entry::score)
    }

    /// Keeps the score of an unfinished game that can no longer be continued, if it has one.
    pub(crate) fn keep_abandoned(&mut self, game: Arc<R>) {
        if game.summary().score != 0 {
            self.keep_unclaimed(game);
        }
    }

    /// Offers a game last from now on, so that skipping it again gives the others their turn.
    pub(crate) fn move_to_back(&mut self, game: &Arc<R>) {
        self.unclaimed.retain(|other| !Arc::ptr_eq(other, game));
        self.unclaimed.push(Arc::clone(game));
    }

    pub(crate) fn enter(&mut self, game: &Arc<R>, entry: Entry) {
        let table = game.summary().table.id();
        self.unclaimed.retain(|other| !Arc::ptr_eq(other, game));
        self.tables.entry(table.clone()).or_default().insert(entry.clone());
        self.newest = Some((table, entry));
    }

    /// The place of the latest entry, if that is in this table.
    pub(crate) fn newest_place(&self, table: Table) -> Option<usize> {
        let (id, newest) = self.newest.as_ref()?;
        if *id != table.id() {
            return None;
        }
        self.top_ten(table).entries().iter().rposition(|entry| entry == newest)
    }
}
