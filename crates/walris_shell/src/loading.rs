//! Plays replays in the background, a little in each frame: to continue a saved game, to seek, and to
//! find the marks of a timeline. So no file, however long it claims to be, can freeze the window.

use std::sync::Arc;
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use walris_session::{BotSeats, Cursor, Keyframes, Recording, Session, SessionCommand};

use crate::saved_game::SaveFailedVerification;
use crate::{Active, BotSeating, CommandChosen, SavedGame, SetBot, ShellGame};

/// The replay steps that are played between two checks of the clock. A frame plays at least one
/// batch.
const BATCH: u32 = 4096;
/// No further batch begins once a job has had this much of a frame.
const TIME_PER_FRAME: Duration = Duration::from_millis(8);
/// A timeline has fewer pixels than this, so marks that are closer together are one.
const MARK_PLACES: f32 = 4096.0;

/// Starts or cancels a background job. The panels' buttons send it.
#[derive(Message, Clone, Copy)]
pub(crate) enum Load {
    /// Continues the [`SavedGame`].
    SavedGame,
    /// Moves the replay on screen to just after this many ticks.
    Seek(u64),
    Cancel,
}

/// The job that the players are waiting for, if any.
#[derive(Resource, Reflect)]
#[reflect(Resource)]
pub(crate) struct Loading<R: Recording>(#[reflect(ignore)] pub Option<Job<R>>);

/// The keyframes of the replay on screen, as far as the search for its [`Highlights`] has come.
#[derive(Resource, Reflect)]
#[reflect(Resource)]
pub(crate) struct SeekPoints<R: Recording>(#[reflect(ignore)] pub Keyframes<R>);

pub(crate) struct Job<R: Recording> {
    cursor: R::Cursor,
    goal: Goal,
    /// The frames that it has taken so far.
    pub frames: u32,
}

#[derive(Clone, Copy)]
enum Goal {
    Continue,
    Seek(u64),
}

impl<R: Recording> Job<R> {
    fn new(cursor: R::Cursor, goal: Goal) -> Self {
        Self { cursor, goal, frames: 0 }
    }

    fn last_tick(&self) -> u64 {
        match self.goal {
            Goal::Continue => u64::MAX,
            Goal::Seek(tick) => tick,
        }
    }

    /// How much of it is done, from 0 to 100.
    pub fn percent(&self) -> u64 {
        let ticks = self.last_tick().min(self.cursor.replay().summary().ticks);
        (100 * self.cursor.ticks() / ticks.max(1)).min(100)
    }
}

/// Runs batches for as long as this frame allows. Says whether one of them finished the work.
fn work_for_one_frame(mut batch: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    loop {
        if batch() {
            return true;
        }
        if start.elapsed() >= TIME_PER_FRAME {
            return false;
        }
    }
}

pub(crate) fn start_jobs<G: ShellGame>(
    mut loads: MessageReader<Load>,
    board: Single<&G, Active<G>>,
    (saved, points): (Res<SavedGame<G::Replay>>, Res<SeekPoints<G::Replay>>),
    mut loading: ResMut<Loading<G::Replay>>,
) {
    for &load in loads.read() {
        loading.0 = match load {
            Load::SavedGame => {
                saved.0.as_ref().map(|game| Job::new(Cursor::new(Arc::clone(game)), Goal::Continue))
            }
            Load::Seek(tick) => board
                .session()
                .watched()
                .map(|replay| Job::new(points.0.before(replay, tick), Goal::Seek(tick))),
            Load::Cancel => None,
        };
    }
}

/// Plays the current job for a part of this frame, and hands a finished one to the board.
pub(crate) fn work<G: ShellGame>(
    mut commands: Commands,
    active: Option<Single<(&G, &G::Bot), Active<G>>>,
    mut loading: ResMut<Loading<G::Replay>>,
    mut saved: ResMut<SavedGame<G::Replay>>,
) {
    let (Some(mut job), Some(active)) = (loading.0.take(), active) else { return };
    let (board, bot) = *active;
    // The players may have begun a game, or closed the replay, while they waited.
    let is_still_wanted = match job.goal {
        Goal::Continue => board.session().phase() == walris_session::Phase::Ready,
        Goal::Seek(_) => {
            board.session().watched().is_some_and(|shown| Arc::ptr_eq(shown, job.cursor.replay()))
        }
    };
    if !is_still_wanted {
        return;
    }
    let last_tick = job.last_tick();
    if !work_for_one_frame(|| job.cursor.advance(last_tick, BATCH)) {
        job.frames += 1;
        loading.0 = Some(job);
        commands.write_message(RequestRedraw);
        return;
    }

    let Job { cursor, goal, .. } = job;
    if let Goal::Seek(_) = goal {
        commands.write_message(CommandChosen::<G::Replay>(SessionCommand::Seek(cursor)));
        return;
    }
    saved.0 = None;
    if cursor.matches_outcome() {
        commands.write_message(SetBot(bot.with_seats(BotSeats::from(cursor.replay().crew()))));
        commands.write_message(CommandChosen::<G::Replay>(SessionCommand::Continue(cursor)));
    } else {
        commands.write_message(SaveFailedVerification(Arc::clone(cursor.replay())));
    }
}

/// The walls or lines of one replay, as far as they have been found.
pub(crate) struct Highlights<R: Recording> {
    cursor: R::Cursor,
    /// Each from 0 at the replay's start to 1 at its end.
    pub marks: Vec<f32>,
    is_finished: bool,
}

/// How far the search for [`Highlights`] has come.
pub(crate) enum Search {
    Unfinished,
    /// It has played the whole replay, and so knows whether that gives the recorded result.
    JustFinished {
        is_verified: bool,
    },
    Finished,
}

impl<R: Recording> Highlights<R> {
    pub fn new(replay: &Arc<R>) -> Self {
        Self { cursor: R::Cursor::new(Arc::clone(replay)), marks: Vec::new(), is_finished: false }
    }

    pub fn are_of(&self, replay: &Arc<R>) -> bool {
        Arc::ptr_eq(self.cursor.replay(), replay)
    }

    /// Looks for more, and leaves keyframes on the way.
    pub fn search(&mut self, keyframes: &mut Keyframes<R>) -> Search {
        if self.is_finished {
            return Search::Finished;
        }
        self.is_finished = work_for_one_frame(|| {
            keyframes.offer(&self.cursor);
            (0..BATCH).any(|_| self.step())
        });
        if self.is_finished {
            Search::JustFinished { is_verified: self.cursor.matches_outcome() }
        } else {
            Search::Unfinished
        }
    }

    /// Takes one step, and says whether the replay has ended.
    fn step(&mut self) -> bool {
        let before = self.cursor.highlights();
        let has_ended = self.cursor.advance(u64::MAX, 1);
        if self.cursor.highlights() > before {
            let along =
                self.cursor.ticks() as f32 / self.cursor.replay().summary().ticks.max(1) as f32;
            if self.marks.last().is_none_or(|last| along - last >= 1.0 / MARK_PLACES) {
                self.marks.push(along);
            }
        }
        has_ended
    }
}
