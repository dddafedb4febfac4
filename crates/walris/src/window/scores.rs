//! Keeps each named score in its mode's file.

use bevy::prelude::*;
use bevy_walris::messages::GameReplaced;
use bevy_walris::{HighScores, ScoreEntered};
use walris_core::{Entry, Mode};
use walris_kit::panel::NamePrompt;

use super::{Home, Lost, Store, tell_not_saved};
use crate::failure::warn;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unsaved>().add_systems(Last, (collect, save).chain().in_set(Store));
}

/// Entries that are not on disk yet, and whether to try now.
#[derive(Resource, Default)]
struct Unsaved {
    entries: Vec<(Mode, Entry)>,
    is_due: bool,
}

/// A score that could not be written is tried again at each new game, and on quitting.
fn collect(
    mut entered: MessageReader<ScoreEntered>,
    mut new_games: MessageReader<GameReplaced>,
    exits: MessageReader<AppExit>,
    prompt: Res<NamePrompt>,
    scores: Single<&HighScores>,
    mut unsaved: ResMut<Unsaved>,
) {
    unsaved.is_due = !entered.is_empty() || !exits.is_empty() || new_games.read().count() > 0;
    unsaved.entries.extend(entered.read().map(|entered| (entered.mode, entered.entry.clone())));
    if !exits.is_empty() {
        unsaved.entries.extend(scores.asked_mode().zip(prompt.pending()));
    }
}

fn save(
    mut commands: Commands,
    home: Res<Home>,
    lost: Res<Lost>,
    exits: MessageReader<AppExit>,
    mut unsaved: ResMut<Unsaved>,
    mut scores: Single<&mut HighScores>,
) {
    while let Some((mode, entry)) = unsaved.entries.first().filter(|_| unsaved.is_due) {
        match home.add_score(*mode, entry.clone()) {
            Ok(top_ten) => scores.set_top_ten(*mode, top_ten),
            Err(error) if exits.is_empty() => return tell_not_saved(&mut commands, &error),
            Err(error) => {
                warn(format_args!("This score was not saved: {}\t{}", entry.score(), entry.name()));
                lost.add(error);
            }
        }
        unsaved.entries.remove(0);
    }
}
