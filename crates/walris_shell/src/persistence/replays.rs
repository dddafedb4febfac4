//! Lists the stored replays for the top-ten panel, and opens the one that the players choose.

use std::sync::Arc;

use bevy::prelude::*;
use walris_session::{Recording, SessionCommand};

use super::storage::Storage;
use crate::{
    Active, CommandChosen, Consequence, HighScores, ReplayChosen, ReplayLinks, ShellGame,
    report_error,
};

pub(super) fn list<G: ShellGame>(
    storage: Res<Storage>,
    scores: Res<HighScores<G::Replay>>,
    mut links: ResMut<ReplayLinks<G::Replay>>,
) {
    links.recent = storage.recent_replays::<G::Replay>();
    for table in G::Replay::tables() {
        links
            .top_ten
            .insert(table, storage.top_ten_replays::<G::Replay>(table, scores.top_ten(table)));
    }
}

pub(super) fn open<G: ShellGame>(
    _board: Single<(), Active<G>>,
    mut commands: Commands,
    mut choices: MessageReader<ReplayChosen>,
    storage: Res<Storage>,
) {
    for ReplayChosen(stored) in choices.read() {
        match storage.read_replay::<G::Replay>(&stored.name) {
            Ok(replay) => {
                commands.write_message(CommandChosen(SessionCommand::Watch(Arc::new(replay))));
            }
            Err(error) => report_error(&mut commands, Consequence::NoReplay, error),
        }
    }
}
