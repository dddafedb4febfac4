//! From a finished or abandoned game to its place in a top ten.

use std::sync::Arc;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use walris_core::{Entry, Replay, TopTen};
use walris_session::{Recording, Standing, Table};

use super::{Milestone, Moment};
use crate::panel::{Cell, NameGiven, NamePrompt, Tint};

/// No more games than this can all be in top tens, short of a very long sitting.
const MOST_UNCLAIMED: usize = 3 * TopTen::PLACES;

/// A board's top tens. Set the stored ones, and store each [`ScoreEntered`].
#[derive(Component, Clone, Debug)]
pub struct HighScores<G: Recording = Replay> {
    tables: HashMap<Table, TopTen>,
    /// Games that have no name yet, the one to offer first, so that neither a skip nor a restart loses one.
    unclaimed: Vec<Arc<G>>,
    /// What a restart would throw away.
    at_stake: Option<Arc<G>>,
    asked: Option<Arc<G>>,
    newest: Option<(Table, Entry)>,
    pub(super) open: Option<Tab>,
}

/// A page of the top-ten panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tab {
    Best(Table),
    Recent,
}

/// What a button asks of a board's scores.
#[derive(Message, Clone)]
pub(super) enum Request<G: Recording> {
    /// Opens the name prompt for an unclaimed game.
    Claim(Entity, Arc<G>),
    Turn(Entity, Option<Tab>),
}

impl<G: Recording> Default for HighScores<G> {
    fn default() -> Self {
        Self {
            tables: default(),
            unclaimed: Vec::new(),
            at_stake: None,
            asked: None,
            newest: None,
            open: None,
        }
    }
}

impl<G: Recording> HighScores<G> {
    /// A top ten. A mode of Walris stands for people's games in it.
    pub fn top_ten(&self, table: impl Into<Table>) -> &TopTen {
        static EMPTY: TopTen = TopTen::new();
        self.tables.get(&table.into()).unwrap_or(&EMPTY)
    }

    /// Replaces a top ten.
    pub fn set_top_ten(&mut self, table: impl Into<Table>, top_ten: TopTen) {
        self.tables.insert(table.into(), top_ten);
    }

    /// The last game that the players were asked to name.
    pub fn asked(&self) -> Option<&Arc<G>> {
        self.asked.as_ref()
    }

    /// Takes over the scores that another board leaves with no name.
    pub fn take_unclaimed(&mut self, other: &mut Self) {
        self.unclaimed.append(&mut other.unclaimed);
        self.unclaimed.truncate(MOST_UNCLAIMED);
    }

    /// Keeps the score of a game that can no longer be continued, if it has one, to be named.
    pub fn abandon(&mut self, game: Arc<G>) {
        let Standing { score, is_taken_over, .. } = game.standing();
        if score != 0 && !is_taken_over {
            self.keep(game);
        }
    }

    /// Closes the panel, which the game's keys work under and must not stay hidden behind.
    pub fn close(this: Mut<Self>) {
        this.map_unchanged(|scores| &mut scores.open).set_if_neq(None);
    }

    /// A button for the next game with no name that still belongs in its table, if there is one.
    pub fn claim_button(&self, board: Entity) -> Option<Cell> {
        let game = self.unclaimed.iter().find(|game| self.place(game).is_some())?;
        let label = format!("Save {} points", game.standing().score);
        Some(
            Cell::button(label, Request::Claim(board, Arc::clone(game)))
                .tint(Tint::Accent)
                .weight(1.5),
        )
    }

    /// A button that opens the panel on a table.
    pub fn top_ten_button(board: Entity, table: Table) -> Cell {
        Cell::button("Top ten", Request::<G>::Turn(board, Some(Tab::Best(table))))
    }

    /// The place of the last entry, if that was in this table.
    pub(super) fn newest_place(&self, table: Table) -> Option<usize> {
        let (_, newest) = self.newest.as_ref().filter(|(of, _)| *of == table)?;
        self.top_ten(table).entries().iter().rposition(|entry| entry == newest)
    }

    fn place(&self, game: &G) -> Option<usize> {
        let Standing { table, score, .. } = game.standing();
        self.top_ten(table).place_for(score)
    }

    fn keep(&mut self, game: Arc<G>) {
        self.unclaimed.insert(0, game);
        self.unclaimed.truncate(MOST_UNCLAIMED);
    }

    fn ask(&mut self, prompt: &mut NamePrompt, title: &'static str, board: Entity, game: &Arc<G>) {
        if let Some(place) = self.place(game) {
            prompt.ask(title, board, game.standing().score, place);
            self.asked = Some(Arc::clone(game));
        }
    }
}

/// The players gave their name for a score. It is already in the board's [`HighScores`].
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct ScoreEntered<G: Recording = Replay> {
    /// The board that it was made on.
    pub board: Entity,
    /// The score and the name.
    pub entry: Entry,
    /// The game.
    pub replay: Arc<G>,
}

pub(super) fn follow<G: Recording>(
    mut milestones: MessageReader<Milestone<G>>,
    mut boards: Query<&mut HighScores<G>>,
    mut prompt: ResMut<NamePrompt>,
) {
    for Milestone { board, moment, game } in milestones.read() {
        let Ok(mut scores) = boards.get_mut(*board) else { continue };
        if let Some(thrown_away) = scores.at_stake.take().filter(|_| *moment == Moment::Replaced) {
            scores.abandon(thrown_away);
        }
        match *moment {
            _ if game.standing().is_taken_over => {}
            Moment::Ended(headline) => {
                scores.keep(Arc::clone(game));
                scores.ask(&mut prompt, headline, *board, game);
            }
            _ => scores.at_stake = Some(Arc::clone(game)),
        }
    }
}

pub(super) fn act<G: Recording>(
    mut requests: MessageReader<Request<G>>,
    mut names: MessageReader<NameGiven>,
    mut boards: Query<&mut HighScores<G>>,
    mut prompt: ResMut<NamePrompt>,
    mut entered: MessageWriter<ScoreEntered<G>>,
) {
    for request @ &(Request::Claim(board, _) | Request::Turn(board, _)) in requests.read() {
        let Ok(mut scores) = boards.get_mut(board) else { continue };
        match request {
            Request::Turn(_, tab) => scores.open = *tab,
            Request::Claim(_, game) => {
                // If it is skipped again, the others get their turn.
                scores.unclaimed.sort_by_key(|other| Arc::ptr_eq(other, game));
                scores.ask(&mut prompt, "Top ten", board, game);
            }
        }
    }
    for NameGiven { asker: board, entry } in names.read().cloned() {
        let Ok(mut scores) = boards.get_mut(board) else { continue };
        let Some(replay) = scores.asked.take() else { continue };
        let table = replay.standing().table;
        scores.unclaimed.retain(|game| !Arc::ptr_eq(game, &replay));
        scores.tables.entry(table).or_default().insert(entry.clone());
        (scores.newest, scores.open) = (Some((table, entry.clone())), Some(Tab::Best(table)));
        entered.write(ScoreEntered { board, entry, replay });
    }
}
