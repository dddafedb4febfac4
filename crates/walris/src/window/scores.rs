//! Keeps each named score in its mode's file, with its replay.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_walris::messages::GameReplaced;
use bevy_walris::{HighScores, ScoreEntered};
use walris_core::{Entry, Replay};
use walris_kit::panel::{Cell, NamePrompt, ProgramButtons, Tint};

use super::{Home, Lost, Store, tell_not_saved};
use crate::failure::warn;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unsaved>()
        .add_message::<SaveAgain>()
        .add_systems(Last, (collect, save, offer_to_save_again).chain().in_set(Store));
}

/// Entries that are not on disk yet, and whether to try now.
#[derive(Resource, Default)]
struct Unsaved {
    entries: Vec<(Entry, Arc<Replay>)>,
    is_due: bool,
}

#[derive(Message, Clone, Copy)]
struct SaveAgain;

/// A score that could not be written is tried again on request, at each new game, and on quitting.
fn collect(
    mut entered: MessageReader<ScoreEntered>,
    mut new_games: MessageReader<GameReplaced>,
    mut requests: MessageReader<SaveAgain>,
    exits: MessageReader<AppExit>,
    prompt: Res<NamePrompt>,
    scores: Single<&HighScores>,
    mut unsaved: ResMut<Unsaved>,
) {
    unsaved.is_due =
        entered.len() + exits.len() + new_games.read().count() + requests.read().count() > 0;
    unsaved
        .entries
        .extend(entered.read().map(|entered| (entered.entry.clone(), Arc::clone(&entered.replay))));
    if !exits.is_empty() {
        unsaved.entries.extend(prompt.pending().zip(scores.asked().cloned()));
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
    while let Some((entry, replay)) = unsaved.entries.first().filter(|_| unsaved.is_due) {
        let mode = replay.setup.mode();
        match home.add_score(mode, entry.clone()) {
            Ok(top_ten) => {
                // Another copy of the program may have filled the table meanwhile.
                let has_entered = top_ten.entries().contains(entry);
                scores.set_top_ten(mode, top_ten);
                if has_entered && let Err(error) = home.keep_top_ten_replay(replay) {
                    tell_not_saved(&mut commands, &error);
                }
            }
            Err(error) if exits.is_empty() => return tell_not_saved(&mut commands, &error),
            Err(error) => {
                warn(format_args!("This score was not saved: {}\t{}", entry.score(), entry.name()));
                lost.add(error);
            }
        }
        unsaved.entries.remove(0);
    }
}

fn offer_to_save_again(unsaved: Res<Unsaved>, mut buttons: ResMut<ProgramButtons>) {
    if unsaved.is_due {
        let button = Cell::button("Save again", SaveAgain).tint(Tint::Danger);
        buttons.set("save again", (!unsaved.entries.is_empty()).then_some(button));
    }
}
