//! From a finished or abandoned game to its place in a top ten.

use std::sync::Arc;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use walris_core::{Control, Entry, Mode, Replay, State, TopTen};
use walris_kit::panel::{NameGiven, NamePrompt};

use super::{Page, results};
use crate::messages::{GameOver, GameReplaced, StateChanged};
use crate::{Board, Focused, Tutorial};

/// A [`Board`]'s top ten for each mode. Set the stored ones, and store each [`ScoreEntered`].
#[derive(Component, Clone, Debug, Default)]
pub struct HighScores {
    tables: HashMap<Mode, TopTen>,
    /// Games that have no name yet, the one to offer first, so that neither a skip nor a restart loses one.
    unclaimed: Vec<Arc<Replay>>,
    /// What a restart would throw away.
    at_stake: Option<Arc<Replay>>,
    asked: Option<Arc<Replay>>,
    newest: Option<(Mode, Entry)>,
}

impl HighScores {
    /// A mode's top ten.
    pub fn top_ten(&self, mode: Mode) -> &TopTen {
        static EMPTY: TopTen = TopTen::new();
        self.tables.get(&mode).unwrap_or(&EMPTY)
    }

    /// Replaces a mode's top ten.
    pub fn set_top_ten(&mut self, mode: Mode, top_ten: TopTen) {
        self.tables.insert(mode, top_ten);
    }

    /// The last game that the players were asked to name.
    pub fn asked(&self) -> Option<&Arc<Replay>> {
        self.asked.as_ref()
    }

    /// The next game with no name that still belongs in its table.
    pub(super) fn claimable(&self) -> Option<&Arc<Replay>> {
        self.unclaimed.iter().find(|game| self.place(game).is_some())
    }

    /// The place of the last entry, if that was in this mode.
    pub(super) fn newest_place(&self, mode: Mode) -> Option<usize> {
        let (_, newest) = self.newest.as_ref().filter(|(of, _)| *of == mode)?;
        self.top_ten(mode).entries().iter().rposition(|entry| entry == newest)
    }

    fn place(&self, game: &Replay) -> Option<usize> {
        self.top_ten(game.setup.mode()).place_for(game.outcome.score)
    }

    fn keep(&mut self, game: Arc<Replay>) {
        self.unclaimed.insert(0, game);
        self.unclaimed.truncate(TopTen::PLACES * Mode::ALL.len());
    }

    fn ask(
        &mut self,
        prompt: &mut NamePrompt,
        title: &'static str,
        board: Entity,
        game: Arc<Replay>,
    ) {
        if let Some(place) = self.place(&game) {
            prompt.ask(title, board, game.outcome.score, place);
            self.asked = Some(game);
        }
    }
}

/// The players gave their name for a score. It is already in the board's [`HighScores`].
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct ScoreEntered {
    /// The [`Board`] that it was made on.
    pub board: Entity,
    /// The score and the name.
    pub entry: Entry,
    /// The game, whose setup has the mode.
    pub replay: Arc<Replay>,
}

/// Opens the name prompt for an unclaimed game.
#[derive(Message, Clone)]
pub(super) struct Claim(pub Arc<Replay>);

pub(super) fn follow_game(
    mut changes: MessageReader<StateChanged>,
    mut endings: MessageReader<GameOver>,
    mut new_games: MessageReader<GameReplaced>,
    mut boards: Query<(&Board, &mut HighScores), (With<Focused>, Without<Tutorial>)>,
    mut prompt: ResMut<NamePrompt>,
) {
    let is_thrown_away = |new: &&GameReplaced| {
        matches!(new.cause, Control::Restarted | Control::TakenOver | Control::Resumed)
    };
    let replaced: Vec<_> =
        new_games.read().filter(is_thrown_away).map(|new| (new.board, false)).collect();
    for &(board, _) in &replaced {
        if let Ok((_, mut scores)) = boards.get_mut(board)
            && let Some(game) = scores.at_stake.take()
        {
            scores.keep(game);
        }
    }
    // A game can be thrown away only while it is paused, so it is noted at each pause.
    let changes = replaced.into_iter().chain(changes.read().map(|change| (change.board, false)));
    for (entity, has_ended) in changes.chain(endings.read().map(|over| (over.board, true))) {
        let Ok((board, mut scores)) = boards.get_mut(entity) else { continue };
        if board.in_demo() || board.is_taken_over() {
            continue;
        }
        let is_at_stake =
            matches!(board.state(), State::Paused | State::Help) && board.game().score() != 0;
        scores.at_stake = is_at_stake.then(|| Arc::new(board.replay()));
        if has_ended {
            let game = Arc::new(board.replay());
            scores.keep(Arc::clone(&game));
            scores.ask(&mut prompt, results::headline(board.game()), entity, game);
        }
    }
}

pub(super) fn act(
    mut claims: MessageReader<Claim>,
    mut names: MessageReader<NameGiven>,
    focused: Single<(Entity, &mut HighScores, &mut Page), With<Focused>>,
    mut prompt: ResMut<NamePrompt>,
    mut entered: MessageWriter<ScoreEntered>,
) {
    let (board, mut scores, mut page) = focused.into_inner();
    for Claim(game) in claims.read() {
        // If it is skipped again, the others get their turn.
        scores.unclaimed.sort_by_key(|other| Arc::ptr_eq(other, game));
        scores.ask(&mut prompt, "Top ten", board, Arc::clone(game));
    }
    for NameGiven { entry, .. } in names.read().filter(|name| name.asker == board) {
        let Some(replay) = scores.asked.take() else { continue };
        let mode = replay.setup.mode();
        scores.unclaimed.retain(|game| !Arc::ptr_eq(game, &replay));
        scores.tables.entry(mode).or_default().insert(entry.clone());
        scores.newest = Some((mode, entry.clone()));
        *page = Page::TopTen(mode);
        entered.write(ScoreEntered { board, entry: entry.clone(), replay });
    }
}
