//! Keeps each named score in its table's file, with its replay.

use std::sync::Arc;

use bevy::prelude::*;
use walris_core::Entry;
use walris_kit::panel::{Cell, NamePrompt, ProgramButtons, Tint};
use walris_kit::records::{HighScores, Milestone, Moment, ScoreEntered};
use walris_store::Stored;

use super::Kept;
use crate::failure::warn;
use crate::window::{Home, Lost, Store, tell_not_saved};

pub(super) fn plugin<B: Kept>(app: &mut App) {
    let systems = (collect::<B::Replay>, save::<B::Replay>, offer_to_save_again::<B::Replay>);
    app.insert_resource(Unsaved::<B::Replay> {
        entries: Vec::new(),
        is_due: false,
        unnamed: default(),
    })
    .add_message::<SaveAgain>()
    .add_observer(bequeath::<B::Replay>)
    .add_systems(Last, systems.chain().in_set(Store));
}

#[derive(Resource)]
pub(super) struct Unsaved<G: Stored> {
    /// Entries that are not on disk yet, and whether to try now.
    entries: Vec<(Entry, Arc<G>)>,
    is_due: bool,
    /// What waits for a name while another game is being played.
    unnamed: HighScores<G>,
}

#[derive(Message, Clone, Copy)]
struct SaveAgain;

fn bequeath<G: Stored>(
    _: On<Despawn, HighScores<G>>,
    scores: Single<&HighScores<G>>,
    mut unsaved: ResMut<Unsaved<G>>,
) {
    unsaved.unnamed = scores.for_next_board();
}

pub(super) fn inherit<B: Kept>(
    mut scores: Single<&mut HighScores<B::Replay>>,
    mut unsaved: ResMut<Unsaved<B::Replay>>,
) {
    **scores = std::mem::take(&mut unsaved.unnamed);
}

/// A score that could not be written is tried again on request, at each new game, and on quitting.
fn collect<G: Stored>(
    mut entered: MessageReader<ScoreEntered<G>>,
    mut milestones: MessageReader<Milestone<G>>,
    mut requests: MessageReader<SaveAgain>,
    exits: MessageReader<AppExit>,
    prompt: Res<NamePrompt>,
    scores: Option<Single<&HighScores<G>>>,
    mut unsaved: ResMut<Unsaved<G>>,
) {
    let new_games = milestones.read().filter(|milestone| milestone.moment == Moment::Replaced);
    unsaved.is_due = entered.len() + exits.len() + new_games.count() + requests.read().count() > 0;
    unsaved
        .entries
        .extend(entered.read().map(|entered| (entered.entry.clone(), Arc::clone(&entered.replay))));
    if let Some(scores) = scores.filter(|_| !exits.is_empty()) {
        unsaved.entries.extend(prompt.pending().zip(scores.asked().cloned()));
    }
}

fn save<G: Stored>(
    mut commands: Commands,
    home: Res<Home>,
    lost: Res<Lost>,
    exits: MessageReader<AppExit>,
    mut unsaved: ResMut<Unsaved<G>>,
    mut boards: Query<&mut HighScores<G>>,
) {
    while let Some((entry, replay)) = unsaved.entries.first().filter(|_| unsaved.is_due) {
        let table = replay.standing().table;
        match home.add_score(table, entry.clone()) {
            Ok(top_ten) => {
                // Another copy of the program may have filled the table meanwhile.
                let has_entered = top_ten.entries().contains(entry);
                boards.iter_mut().for_each(|mut scores| scores.set_top_ten(table, top_ten.clone()));
                if has_entered && let Err(error) = home.keep_top_ten_replay(&**replay) {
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

fn offer_to_save_again<G: Stored>(unsaved: Res<Unsaved<G>>, mut buttons: ResMut<ProgramButtons>) {
    if unsaved.is_due {
        let button = Cell::button("Save again", SaveAgain).tint(Tint::Danger);
        buttons.set(G::GAME, (!unsaved.entries.is_empty()).then_some(button));
    }
}
