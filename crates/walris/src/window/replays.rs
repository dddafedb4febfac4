//! Lists the stored replays for the top-ten panel, and opens the one that the players choose.

use std::sync::Arc;

use bevy::prelude::*;

use bevy_walris::{DemoChosen, HighScores, InputQueue, ReplayChosen, ReplayLink, ReplayLinks};
use walris_core::Mode;
use walris_kit::panel::{Notice, Shown, Tint};
use walris_store::{Shelved, read_replay};

use super::{Home, Store, tell, tell_not_saved};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (open, save_demo).chain())
        .add_systems(Last, link.after(Store).run_if(may_be_stale));
}

/// The list can only be seen under a panel, so it is read as each one opens.
fn may_be_stale(
    shown: Res<Shown>,
    scores: Query<(), Changed<HighScores>>,
    mut last: Local<Option<&'static str>>,
) -> bool {
    let has_opened =
        std::mem::replace(&mut *last, shown.id()) != shown.id() && shown.id().is_some();
    has_opened || !scores.is_empty()
}

fn link(mut commands: Commands, home: Res<Home>, board: Single<(Entity, &HighScores)>) {
    let (board, scores) = *board;
    let link = |Shelved { path, day, mode, score }| ReplayLink {
        key: path,
        label: format!("{day}  {mode}"),
        score,
    };
    let mut links = ReplayLinks::default();
    links.recent = home.recent_replays().into_iter().map(link).collect();
    for &mode in Mode::ALL {
        let replays = home.top_ten_replays(mode, scores.top_ten(mode)).into_iter();
        links.top_ten.insert(mode, replays.map(|shelved| shelved.map(link)).collect());
    }
    commands.entity(board).insert(links);
}

fn open(
    mut commands: Commands,
    mut choices: MessageReader<ReplayChosen>,
    mut queue: Single<&mut InputQueue>,
) {
    for choice in choices.read() {
        match read_replay(&choice.link.key) {
            Ok(replay) => queue.watch(Arc::new(replay)),
            Err(error) => tell(&mut commands, "No replay.", &error),
        }
    }
}

fn save_demo(mut commands: Commands, mut choices: MessageReader<DemoChosen>, home: Res<Home>) {
    for choice in choices.read() {
        match home.write_demo(&choice.script) {
            Ok(()) => {
                _ = commands
                    .write_message(Notice { text: "Saved as demo.txt.".into(), tint: Tint::Accent })
            }
            Err(error) => tell_not_saved(&mut commands, &error),
        }
    }
}
