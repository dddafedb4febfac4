//! From a finished or abandoned game to its place in a top ten.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use walris_core::{Control, Entry, Mode, State, TopTen};
use walris_kit::panel::{Cell, NameGiven, NamePrompt, top_ten_panel};

use super::{Page, Request, results};
use crate::messages::{GameOver, GameReplaced, StateChanged};
use crate::{Board, Focused, Tutorial};

/// A [`Board`]'s top ten for each mode. Set the stored ones, and store each [`ScoreEntered`].
#[derive(Component, Clone, Debug, Default)]
pub struct HighScores {
    tables: HashMap<Mode, TopTen>,
    /// Scores that have no name yet, so that neither a skip nor a restart loses one.
    unclaimed: Vec<Score>,
    /// What a restart would throw away.
    at_stake: Option<Score>,
    asked: Option<Score>,
    newest: Option<(Mode, Entry)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Score {
    mode: Mode,
    pub points: i64,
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

    /// The mode of the last score that the players were asked to name.
    pub fn asked_mode(&self) -> Option<Mode> {
        self.asked.map(|score| score.mode)
    }

    /// The best score with no name that still belongs in its table.
    pub(super) fn claimable(&self) -> Option<Score> {
        self.unclaimed
            .iter()
            .copied()
            .filter(|&score| self.place(score).is_some())
            .max_by_key(|score| score.points)
    }

    fn place(&self, score: Score) -> Option<usize> {
        self.top_ten(score.mode).place_for(score.points)
    }

    fn keep(&mut self, score: Score) {
        self.unclaimed
            .insert(self.unclaimed.partition_point(|better| better.points > score.points), score);
        self.unclaimed.truncate(TopTen::PLACES * Mode::ALL.len());
    }

    fn ask(&mut self, prompt: &mut NamePrompt, title: &'static str, board: Entity, score: Score) {
        if let Some(place) = self.place(score) {
            self.asked = Some(score);
            prompt.ask(title, board, score.points, place);
        }
    }
}

/// The players gave their name for a score. It is already in the board's [`HighScores`].
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct ScoreEntered {
    /// The [`Board`] that it was made on.
    pub board: Entity,
    /// The top ten that it belongs to.
    pub mode: Mode,
    /// The score and the name.
    pub entry: Entry,
}

/// Opens the name prompt for an unclaimed score.
#[derive(Message, Clone, Copy)]
pub(super) struct Claim(pub Score);

pub(super) fn follow_game(
    mut changes: MessageReader<StateChanged>,
    mut endings: MessageReader<GameOver>,
    mut new_games: MessageReader<GameReplaced>,
    mut boards: Query<(&Board, &mut HighScores), (With<Focused>, Without<Tutorial>)>,
    mut prompt: ResMut<NamePrompt>,
) {
    for new in new_games.read().filter(|new| new.cause == Control::Restarted) {
        if let Ok((_, mut scores)) = boards.get_mut(new.board)
            && let Some(score) = scores.at_stake.take()
        {
            scores.keep(score);
        }
    }
    // A restart can only follow a pause, so the score is noted at each one.
    let changes = changes.read().map(|change| (change.board, false));
    for (entity, has_ended) in changes.chain(endings.read().map(|over| (over.board, true))) {
        let Some((board, mut scores)) =
            boards.get_mut(entity).ok().filter(|(board, _)| !board.in_demo())
        else {
            continue;
        };
        let game = board.game();
        let score = Score { mode: game.setup().mode(), points: game.score() };
        scores.at_stake = (game.state() != State::Over && score.points != 0).then_some(score);
        if has_ended {
            scores.keep(score);
            scores.ask(&mut prompt, results::headline(game), entity, score);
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
    for &Claim(score) in claims.read() {
        scores.ask(&mut prompt, "Top ten", board, score);
    }
    for NameGiven { entry, .. } in names.read().filter(|name| name.asker == board) {
        let Some(score @ Score { mode, .. }) = scores.asked else { continue };
        if let Some(index) = scores.unclaimed.iter().position(|unclaimed| *unclaimed == score) {
            scores.unclaimed.remove(index);
        }
        scores.tables.entry(mode).or_default().insert(entry.clone());
        scores.newest = Some((mode, entry.clone()));
        *page = Page::TopTen(mode);
        entered.write(ScoreEntered { board, mode, entry: entry.clone() });
    }
}

pub(super) fn offer(mut commands: Commands, focused: Single<(&HighScores, &Page), With<Focused>>) {
    let (scores, &Page::TopTen(mode)) = *focused else { return };
    let top_ten = scores.top_ten(mode);
    let newest = scores.newest.as_ref().filter(|(of, _)| *of == mode);
    let newest =
        newest.and_then(|(_, newest)| top_ten.entries().iter().rposition(|entry| entry == newest));
    let tab = |&other: &Mode| {
        Cell::button(other.to_string(), Request::Turn(Page::TopTen(other))).lit(other == mode)
    };
    let tabs = Mode::ALL.iter().map(tab).collect();
    commands.write_message(top_ten_panel(top_ten, newest, tabs, Request::Turn(Page::None)));
}
