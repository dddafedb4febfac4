//! Saves the game under way, and offers it when the players come back.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task, block_on};
use walris_session::{Phase, Recording, Session};
use walris_storage::{FileError, SaveSlot, SaveState, Stored};
use walris_text::Language;

use super::emergency_save::EmergencySave;
use super::exit_errors::ExitErrors;
use super::storage::Storage;
use crate::lifecycle::Checkpoint;
use crate::saved_game::SaveFailedVerification;
use crate::{Active, Consequence, HighScores, Practice, SavedGame, ShellGame, report_error};

/// The time between saves. With the time that a write takes, it is the most that a crash can cost.
const SAVE_EVERY: Duration = Duration::from_secs(4);
/// The time between the copies in memory that [`EmergencySave`] would write.
const COPY_EVERY: Duration = Duration::from_millis(200);

/// The storage knows nothing of Bevy, so its type is wrapped in order to be reflected.
#[derive(Reflect, Clone, Deref)]
#[reflect(opaque, Clone)]
struct Slot<R: Stored>(SaveSlot<R>);

#[derive(Resource, Reflect)]
#[reflect(Resource)]
pub(super) struct Autosave<R: Stored> {
    slot: Slot<R>,
    #[reflect(ignore)]
    state: SaveState<R>,
    /// Syncing a file can take several frames, and play must not stutter for it.
    #[reflect(ignore)]
    writing: Option<Task<Result<(), FileError>>>,
    /// A failure that the players have not been told of yet.
    #[reflect(ignore)]
    unreported_error: Option<FileError>,
    emergency_save: EmergencySave,
    /// When the timer last saved, and last made a copy, on the app's real clock.
    saved_at: Duration,
    copied_at: Duration,
}

impl<R: Stored> FromWorld for Autosave<R> {
    fn from_world(world: &mut World) -> Self {
        Self {
            slot: Slot(SaveSlot::new(world.resource::<Storage>().0.clone())),
            state: SaveState::Idle,
            writing: None,
            unreported_error: None,
            emergency_save: world.resource::<EmergencySave>().clone(),
            saved_at: Duration::ZERO,
            copied_at: Duration::ZERO,
        }
    }
}

/// Waits for the write that is under way, because dropping its task would cancel it.
impl<R: Stored> Drop for Autosave<R> {
    fn drop(&mut self) {
        self.finish_writing();
    }
}

impl<R: Stored> Autosave<R> {
    /// Waits for the write that is under way, so that it cannot land after the next change.
    fn finish_writing(&mut self) -> Option<FileError> {
        let result = block_on(self.writing.take()?);
        self.note_result(result)
    }

    fn note_result(&mut self, result: Result<(), FileError>) -> Option<FileError> {
        let Err(error) = result else {
            self.state.write_succeeded();
            return None;
        };
        if self.state.write_failed() {
            self.unreported_error = Some(error.clone());
        }
        Some(error)
    }

    fn save(&mut self, game: Arc<R>) {
        self.emergency_save.clear(R::GAME_ID);
        self.finish_writing();
        if !game.summary().is_under_way() || self.state.is_up_to_date(&game) {
            return;
        }
        self.state.start_writing(Arc::clone(&game));
        let slot = self.slot.clone();
        if cfg!(target_arch = "wasm32") {
            // A browser has one thread, on which waiting for a task would never end.
            self.note_result(slot.save(&game));
        } else {
            // The language is per thread, and the task words any error on its own thread.
            let language = Language::current();
            self.writing = Some(IoTaskPool::get().spawn(async move {
                language.make_current();
                slot.save(&game)
            }));
        }
    }

    fn retire(&mut self, game: &R) -> Result<(), FileError> {
        self.emergency_save.clear(R::GAME_ID);
        self.finish_writing();
        self.state.forget(game);
        self.slot.retire(game)
    }
}

/// A game that is finished or thrown away becomes a replay, and is not offered again.
pub(super) fn follow_checkpoints<R: Stored>(
    mut commands: Commands,
    mut checkpoints: MessageReader<Checkpoint<R>>,
    mut autosave: ResMut<Autosave<R>>,
) {
    for checkpoint in checkpoints.read() {
        match checkpoint {
            Checkpoint::Paused(game) => autosave.save(Arc::clone(game)),
            Checkpoint::Finished(game) | Checkpoint::ThrownAway(game) => {
                if let Err(error) = autosave.retire(game) {
                    report_error(&mut commands, Consequence::NotSaved, error);
                }
            }
        }
    }
}

pub(super) fn set_aside_unverified<R: Stored>(
    mut commands: Commands,
    mut failures: MessageReader<SaveFailedVerification<R>>,
    autosave: Res<Autosave<R>>,
) {
    for SaveFailedVerification(game) in failures.read() {
        report_error(
            &mut commands,
            Consequence::NoSavedGame,
            autosave.slot.set_aside_unverified(game),
        );
    }
}

/// Saves the game of a board that is despawned, which may still be running and so have no
/// checkpoint.
pub(super) fn save_on_despawn<G: ShellGame>(
    despawn: On<Despawn, G>,
    boards: Query<&G, (Active<G>, Without<Practice>)>,
    mut autosave: ResMut<Autosave<G::Replay>>,
) {
    if let Ok(board) = boards.get(despawn.entity) {
        autosave.save(Arc::new(board.session().live_replay()));
    }
}

/// Reads the saved game into [`SavedGame`], for the front door's Continue button.
pub(super) fn offer_saved_game<G: ShellGame>(
    mut commands: Commands,
    boards: Query<&G>,
    mut autosave: ResMut<Autosave<G::Replay>>,
    mut offer: ResMut<SavedGame<G::Replay>>,
    mut scores: ResMut<HighScores<G::Replay>>,
) {
    autosave.finish_writing();
    // A save that could not be written is newer than the file, so it is the one to offer.
    let latest = match autosave.state.unwritten() {
        Some(game) => Arc::clone(game),
        None => match autosave.slot.load() {
            Ok(Some(game)) => Arc::new(game),
            Ok(None) => return,
            Err(error) => return report_error(&mut commands, Consequence::NoSavedGame, error),
        },
    };
    // A game must not be on two boards, or it could be finished twice.
    if boards.iter().any(|board| latest.is_continued_by(&board.session().live_replay())) {
        return;
    }
    // Only one game can be on offer, but the score of the one that gives way can still be entered.
    if let Some(older) = offer.0.replace(Arc::clone(&latest))
        && !older.is_continued_by(&latest)
    {
        scores.keep_abandoned(older);
    }
}

/// Saves every few seconds, and on quitting. That also tries a failed write again.
pub(super) fn save_on_timer<G: ShellGame>(
    exits: MessageReader<AppExit>,
    time: Res<Time<Real>>,
    board: Option<Single<&G, (Active<G>, Without<Practice>)>>,
    mut autosave: ResMut<Autosave<G::Replay>>,
) {
    let now = time.elapsed();
    let session = board.as_ref().map(|board| board.session());
    // A slow disk must not hold up a frame, so the timer lets the last write finish first.
    let is_due = now >= autosave.saved_at + SAVE_EVERY && autosave.writing.is_none();
    if is_due || !exits.is_empty() {
        autosave.saved_at = now;
        autosave.finish_writing();
        match session.map(Session::live_replay) {
            Some(live) if live.summary().is_under_way() => autosave.save(Arc::new(live)),
            _ => {
                if let Some(unwritten) = autosave.state.unwritten().cloned() {
                    autosave.save(unwritten);
                }
            }
        }
    } else if let Some(session) = session
        && session.phase() == Phase::Running
        && now >= autosave.copied_at + COPY_EVERY
    {
        autosave.copied_at = now;
        let live = session.live_replay();
        let slot = autosave.slot.clone();
        autosave.emergency_save.set(G::Replay::GAME_ID, move || slot.save(&live));
    }
}

/// Reports a failed write: on screen, or in [`ExitErrors`] if the app is quitting.
pub(super) fn report<R: Stored>(
    mut commands: Commands,
    exits: MessageReader<AppExit>,
    exit_errors: Res<ExitErrors>,
    mut autosave: ResMut<Autosave<R>>,
) {
    if !exits.is_empty() {
        if let Some(error) = autosave.finish_writing() {
            exit_errors.add(error);
        }
        autosave.slot.release();
        return;
    }
    if autosave.writing.as_ref().is_some_and(Task::is_finished) {
        autosave.finish_writing();
    }
    if let Some(error) = autosave.unreported_error.take() {
        report_error(&mut commands, Consequence::NotSaved, error);
    }
}
