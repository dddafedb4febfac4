//! Keeps each named score in its table's file, with its replay.

use std::sync::Arc;

use bevy::prelude::*;
use walris_core::Entry;
use walris_storage::{FileError, Stored};

use super::trouble::notice;
use super::{Home, Kept, Lost, Store, tell_not_saved};
use crate::panel::{Cell, NamePrompt, Notice, ProgramButtons, Tint};
use crate::records::{HighScores, Milestone, Moment, ScoreEntered};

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
    despawn: On<Despawn, HighScores<G>>,
    mut boards: Query<&mut HighScores<G>>,
    mut unsaved: ResMut<Unsaved<G>>,
) {
    if let Ok(mut scores) = boards.get_mut(despawn.entity) {
        unsaved.unnamed.take_unclaimed(&mut scores);
    }
}

pub(super) fn recall<G: Stored>(
    In(board): In<Entity>,
    home: Res<Home>,
    mut boards: Query<&mut HighScores<G>>,
    mut unsaved: ResMut<Unsaved<G>>,
    mut notices: MessageWriter<Notice>,
) {
    let Ok(mut scores) = boards.get_mut(board) else { return };
    scores.take_unclaimed(&mut unsaved.unnamed);
    for table in G::tables() {
        let (top_ten, error) = home.read_top_ten(table);
        scores.set_top_ten(table, top_ten);
        notices.write_batch(error.map(|error| notice("Some scores are left out.", &error)));
    }
}

/// A score that could not be written is tried again on request, at each new game, and on quitting.
fn collect<G: Stored>(
    mut entered: MessageReader<ScoreEntered<G>>,
    mut milestones: MessageReader<Milestone<G>>,
    mut requests: MessageReader<SaveAgain>,
    exits: MessageReader<AppExit>,
    prompt: Res<NamePrompt>,
    boards: Query<&HighScores<G>>,
    mut unsaved: ResMut<Unsaved<G>>,
) {
    let new_games = milestones.read().filter(|milestone| milestone.moment == Moment::Replaced);
    unsaved.is_due = entered.len() + exits.len() + new_games.count() + requests.read().count() > 0;
    unsaved
        .entries
        .extend(entered.read().map(|entered| (entered.entry.clone(), Arc::clone(&entered.replay))));
    if let Some((asker, entry)) = prompt.pending().filter(|_| !exits.is_empty()) {
        let game = boards.get(asker).ok().and_then(HighScores::asked);
        unsaved.entries.extend(game.map(|game| (entry, Arc::clone(game))));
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
                let line = format!("this score was not saved: {}\t{}", entry.score(), entry.name());
                lost.add(error);
                lost.add(FileError::new(home.path(), line));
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
