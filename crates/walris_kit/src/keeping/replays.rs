//! Lists the stored replays for the top-ten panel, and opens the one that the players choose.

use std::sync::Arc;

use bevy::prelude::*;
use walris_session::{Players, Recording};
use walris_storage::{Shelved, read_replay};

use super::{Home, Kept, Store, tell};
use crate::records::{HighScores, ReplayChosen, ReplayLink, ReplayLinks};

pub(super) fn plugin<B: Kept>(app: &mut App) {
    app.add_systems(Update, open::<B>).add_systems(Last, link::<B>.after(Store));
}

/// The list can only be seen in the top-ten panel, and opening that changes the scores.
fn link<B: Kept>(
    mut commands: Commands,
    home: Res<Home>,
    board: Single<(Entity, &HighScores<B::Replay>), (Changed<HighScores<B::Replay>>, B::Live)>,
) {
    let (board, scores) = board.into_inner();

    let link = |Shelved { path, day, table, score }| {
        let players = Some(table.players).filter(|&players| players != Players::People);
        let words = [
            Some(day),
            table.mode.map(|mode| mode.to_string()),
            players.map(|players| players.to_string()),
        ];
        ReplayLink {
            key: path,
            label: Vec::from_iter(words.into_iter().flatten()).join("  "),
            score,
        }
    };
    let recent = home.recent_replays::<B::Replay>().into_iter().map(link).collect();
    let mut links = ReplayLinks { recent, ..default() };
    for table in B::Replay::tables() {
        let replays = home.top_ten_replays::<B::Replay>(table, scores.top_ten(table)).into_iter();
        links.top_ten.insert(table, replays.map(|shelved| shelved.map(link)).collect());
    }
    commands.entity(board).try_insert(links);
}

fn open<B: Kept>(
    mut commands: Commands,
    mut choices: MessageReader<ReplayChosen>,
    boards: Query<(), With<B>>,
) {
    for choice in choices.read().filter(|choice| boards.contains(choice.board)) {
        match read_replay(&choice.link.key) {
            Ok(replay) => B::watch(commands.entity(choice.board), Arc::new(replay)),
            Err(error) => tell(&mut commands, "No replay.", &error),
        }
    }
}
