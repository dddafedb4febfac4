//! From a finished game to its place in the top ten.

use bevy::prelude::*;
use walris_core::{Entry, TopTen};
use walris_kit::panel::{NameGiven, NamePrompt, top_ten_panel};

use crate::messages::{GameOver, GameReplaced, StateChanged};
use crate::{Board, Focused};

/// A [`Board`]'s top ten. Insert the stored one, and store each [`ScoreEntered`].
#[derive(Component, Clone, Debug, Default, Deref)]
pub struct HighScores(pub TopTen);

/// The players gave their name for a score. It is already in the board's [`HighScores`].
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct ScoreEntered {
    /// The [`Board`] that it was made on.
    pub board: Entity,
    /// The score and the name.
    pub entry: Entry,
}

#[derive(Component, Default)]
pub(super) struct Standing {
    /// The last score that belongs in the table and has no name yet, so that skipping loses nothing.
    pub unclaimed: Option<i64>,
    newest: Option<Entry>,
    shows_top_ten: bool,
}

#[derive(Message, Clone, Copy)]
pub(super) enum Request {
    Claim,
    ShowTopTen,
    HideTopTen,
}

pub(super) fn follow_game(
    mut endings: MessageReader<GameOver>,
    mut changes: MessageReader<StateChanged>,
    mut new_games: MessageReader<GameReplaced>,
    mut boards: Query<(&HighScores, &mut Standing)>,
    mut prompt: ResMut<NamePrompt>,
    focused: Query<(), With<Focused>>,
) {
    // The game's keys work under the table, and what they do must not stay hidden behind it.
    for board in
        changes.read().map(|change| change.board).chain(new_games.read().map(|new| new.board))
    {
        if let Ok((_, mut standing)) = boards.get_mut(board) {
            standing.shows_top_ten = false;
        }
    }
    for &GameOver { board, score, .. } in
        endings.read().filter(|over| !over.in_demo && focused.contains(over.board))
    {
        if let Ok((scores, mut standing)) = boards.get_mut(board)
            && let Some(place) = scores.place_for(score)
        {
            standing.unclaimed = Some(score);
            prompt.ask(board, score, place);
        }
    }
}

pub(super) fn act(
    mut requests: MessageReader<Request>,
    mut names: MessageReader<NameGiven>,
    mut boards: Query<(Entity, &mut HighScores, &mut Standing, Has<Focused>)>,
    mut prompt: ResMut<NamePrompt>,
    mut entered: MessageWriter<ScoreEntered>,
) {
    for request in requests.read() {
        let Some((board, scores, mut standing, _)) =
            boards.iter_mut().find(|(.., is_focused)| *is_focused)
        else {
            continue;
        };
        match request {
            Request::ShowTopTen => standing.shows_top_ten = true,
            Request::HideTopTen => standing.shows_top_ten = false,
            Request::Claim => {
                match standing.unclaimed.and_then(|score| Some((score, scores.place_for(score)?))) {
                    Some((score, place)) => prompt.ask(board, score, place),
                    None => standing.unclaimed = None,
                }
            }
        }
    }
    for NameGiven { asker, entry } in names.read() {
        let Ok((board, mut scores, mut standing, _)) = boards.get_mut(*asker) else { continue };
        scores.0.insert(entry.clone());
        *standing = Standing { unclaimed: None, newest: Some(entry.clone()), shows_top_ten: true };
        entered.write(ScoreEntered { board, entry: entry.clone() });
    }
}

pub(super) fn offer(
    mut commands: Commands,
    focused: Single<(&HighScores, &Standing), (With<Board>, With<Focused>)>,
) {
    let (scores, standing) = *focused;
    if standing.shows_top_ten {
        let newest =
            scores.entries().iter().rposition(|entry| Some(entry) == standing.newest.as_ref());
        commands.write_message(top_ten_panel(scores, newest, Request::HideTopTen));
    }
}
