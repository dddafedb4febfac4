//! Saves the game under way, and offers it when the players come back.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task, block_on};
use walris_session::{Recording, Standing};
use walris_storage::{FileError, Stored};

use super::{Home, Kept, Lost, Store, tell, tell_not_saved};
use crate::records::{FollowMilestones, HighScores, Milestone, Moment, SavedGame};

/// The most play that a crash can cost.
const SAVE_EVERY: Duration = Duration::from_secs(10);

pub(super) fn plugin<B: Kept>(app: &mut App) {
    let saving =
        Saving::<B::Replay> { saved: None, passed_over: None, writing: None, is_failing: false };
    app.insert_resource(saving)
        .add_observer(pass_over::<B::Replay>)
        .add_observer(save_on_leaving::<B>)
        .add_systems(FixedPostUpdate, follow::<B::Replay>.in_set(FollowMilestones))
        .add_systems(Last, (save_now_and_then::<B>, report::<B::Replay>).chain().in_set(Store));
}

#[derive(Resource)]
pub(super) struct Saving<G: Stored> {
    /// The live game as it was last saved, or is being.
    saved: Option<Arc<G>>,
    /// What was still on offer when the players left for another game.
    passed_over: Option<Arc<G>>,
    /// Syncing a file can take several frames, and play must not stutter for it.
    writing: Option<Task<Result<(), FileError>>>,
    /// The players have been told, and need not be again every few seconds.
    is_failing: bool,
}

impl<G: Stored> Saving<G> {
    /// Waits for the write that is under way, so that it cannot land after the next change.
    fn finish(&mut self) -> Option<Result<(), FileError>> {
        self.writing.take().map(block_on)
    }

    fn save(&mut self, home: &Home, game: Arc<G>) {
        let Standing { ticks, is_over, .. } = game.standing();
        if ticks > 0 && !is_over {
            self.finish();
            self.saved = Some(Arc::clone(&game));
            let folder = home.0.clone();
            self.writing = Some(IoTaskPool::get().spawn(async move { folder.save_game(&*game) }));
        }
    }
}

fn pass_over<G: Stored>(
    despawn: On<Despawn, SavedGame<G>>,
    offers: Query<&SavedGame<G>>,
    mut saving: ResMut<Saving<G>>,
) {
    saving.passed_over = offers.get(despawn.entity).ok().map(|offer| Arc::clone(&offer.0));
}

/// A board that goes while its game runs has had no pause to save at.
fn save_on_leaving<B: Kept>(
    despawn: On<Despawn, B>,
    boards: Query<&B, B::Live>,
    home: Res<Home>,
    mut saving: ResMut<Saving<B::Replay>>,
) {
    let game = boards.get(despawn.entity).ok().map(|board| Arc::new(board.live_game()));
    if let Some(game) = game.filter(|game| saving.saved.as_ref() != Some(game)) {
        saving.save(&home, game);
    }
}

pub(super) fn offer<B: Kept>(
    In(board): In<Entity>,
    mut commands: Commands,
    home: Res<Home>,
    mut saving: ResMut<Saving<B::Replay>>,
    mut boards: Query<(Entity, &B, &mut HighScores<B::Replay>)>,
) {
    // A game must not be on two boards, or it could be finished twice.
    for (any, ..) in &boards {
        commands.entity(any).try_remove::<SavedGame<B::Replay>>();
    }
    // A game that was left for another is still here, even if it could not be written.
    saving.is_failing = saving.finish().map_or(saving.is_failing, |result| result.is_err());
    let passed_over = saving.passed_over.take();
    let unwritten = saving.saved.take().or(passed_over.clone()).filter(|_| saving.is_failing);
    let written = || {
        let game = home
            .load_game()
            .inspect_err(|error| tell(&mut commands, "No game to continue.", error));
        game.ok().flatten().map(Arc::new)
    };
    let Some(game) = unwritten.or_else(written).or(passed_over.clone()) else { return };
    if let Some((owner, ..)) = boards.iter().find(|(_, live, _)| game.grew_into(&live.live_game()))
    {
        saving.saved = (owner == board).then_some(game);
        return;
    }
    // Only one game can be on offer, but the other's score can still be claimed.
    if let Some(other) = passed_over.filter(|other| !other.grew_into(&game))
        && let Ok((.., mut scores)) = boards.get_mut(board)
    {
        scores.abandon(other);
    }
    commands.entity(board).try_insert(SavedGame(game));
}

/// A game that is finished, or thrown away with a score, becomes a replay and is not offered again.
fn follow<G: Stored>(
    mut commands: Commands,
    mut milestones: MessageReader<Milestone<G>>,
    home: Res<Home>,
    mut saving: ResMut<Saving<G>>,
) {
    for Milestone { moment, game, .. } in milestones.read() {
        let (done, is_worth_keeping) = match moment {
            Moment::Stopped => (None, false),
            Moment::Ended(_) => (Some(Arc::clone(game)), true),
            Moment::Replaced => (saving.saved.clone(), false),
        };
        if let Some(done) = done {
            saving.finish();
            saving.saved = None;
            let is_kept = is_worth_keeping || done.standing().score != 0;
            let kept = if is_kept { home.keep_replay(&*done) } else { Ok(()) };
            // The saved game goes even if the replay fails, or the game could be finished twice.
            if let Err(error) = kept.and(home.forget_game(&*done)) {
                tell_not_saved(&mut commands, &error);
            }
        }
        saving.save(&home, Arc::clone(game));
    }
}

/// Saves on a timer, and on quitting.
fn save_now_and_then<B: Kept>(
    exits: MessageReader<AppExit>,
    home: Res<Home>,
    time: Res<Time<Real>>,
    board: Option<Single<&B, B::Live>>,
    offer: Option<Single<&SavedGame<B::Replay>>>,
    mut saving: ResMut<Saving<B::Replay>>,
    mut tried_at: Local<Duration>,
) {
    if exits.is_empty() && time.elapsed() < *tried_at + SAVE_EVERY {
        return;
    }
    *tried_at = time.elapsed();
    let live =
        board.map(|board| Arc::new(board.live_game())).filter(|game| game.standing().ticks > 0);
    let offered = offer.map(|offer| Arc::clone(&offer.0)).or(saving.passed_over.clone());
    let unwritten = saving.saved.clone().or(offered.filter(|_| !exits.is_empty()));
    let Some(game) = live.or(unwritten.filter(|_| saving.is_failing)) else { return };
    // On quitting, make sure: another copy of the program may have replaced the file.
    if saving.saved.as_ref() != Some(&game) || saving.is_failing || !exits.is_empty() {
        saving.save(&home, game);
    }
}

fn report<G: Stored>(
    mut commands: Commands,
    exits: MessageReader<AppExit>,
    lost: Res<Lost>,
    mut saving: ResMut<Saving<G>>,
) {
    if exits.is_empty() && !saving.writing.as_ref().is_some_and(Task::is_finished) {
        return;
    }
    let Some(result) = saving.finish() else { return };
    match &result {
        Err(error) if !exits.is_empty() => lost.add(error.clone()),
        Err(error) if !saving.is_failing => tell_not_saved(&mut commands, error),
        _ => {}
    }
    saving.is_failing = result.is_err();
}
