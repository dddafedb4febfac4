//! A whole game in one message, and loading it a little at a time.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use walris_core::{PerSide, Queue, Replay, ReplayCursor, Session, Side};
use walris_storage::{Stored, deflate, inflate};

use super::failure::Failure;
use super::game::OnlineGame;
use super::merge::{MOST_WAITING, Merge, full_count};
use super::press::Press;

/// The most bytes of a replay's text.
const LONGEST_REPLAY: usize = 4 << 20;
/// How much of a replay is played in one tick.
const STEPS_A_TICK: u32 = 2000;

/// A confirmed game, for another client to go on from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Checkpoint {
    pub id: u64,
    pub frames: u64,
    pub has_begun: bool,
    is_host_left: bool,
    /// How many moves the left side and the right side have made.
    moves: [u64; 2],
    /// Each move that has had no tick yet, and whether it is the left side's.
    waiting: Vec<(Press, bool)>,
    /// The text of a replay's file, deflated.
    replay: Vec<u8>,
}

impl Checkpoint {
    pub fn of(game: &OnlineGame) -> Result<Self, Failure> {
        let text = game.session.replay().to_text().or(Err(Failure::GameTooLong))?;
        if text.len() > LONGEST_REPLAY {
            return Err(Failure::GameTooLong);
        }
        let replay = deflate(text.as_bytes()).or(Err(Failure::GameTooLong))?;
        let Merge { waiting, moves, .. } = &game.merge;
        Ok(Self {
            id: game.id,
            frames: game.frames,
            has_begun: game.session.game().ticks() > 0,
            is_host_left: game.host_side == Side::Left,
            moves: [moves.left, moves.right],
            waiting: waiting.iter().map(|&(side, press)| (press, side == Side::Left)).collect(),
            replay,
        })
    }
}

/// Plays a checkpoint's replay, and checks that it ends with the outcome that it claims.
#[derive(Debug)]
pub(crate) struct Loader {
    checkpoint: Checkpoint,
    cursor: ReplayCursor,
}

impl Loader {
    pub fn new(checkpoint: Checkpoint) -> Result<Self, Failure> {
        if checkpoint.waiting.len() > 2 * MOST_WAITING {
            return Err(Failure::BadPlayer);
        }
        let bytes = inflate(&checkpoint.replay, LONGEST_REPLAY).or(Err(Failure::BadPlayer))?;
        let text = String::from_utf8(bytes).or(Err(Failure::BadPlayer))?;
        let replay = Replay::parse(&text).or(Err(Failure::BadPlayer))?;
        Ok(Self { checkpoint, cursor: ReplayCursor::new(Arc::new(replay)) })
    }

    /// Does one tick's share of the work. In the end it gives the game, with its count of three to come.
    pub fn advance(&mut self) -> Result<Option<OnlineGame>, Failure> {
        if !self.cursor.advance(u64::MAX, STEPS_A_TICK) {
            return Ok(None);
        }
        if self.cursor.outcome() != self.cursor.replay().outcome {
            return Err(Failure::PlaysDifferently);
        }
        let side = |is_left| if is_left { Side::Left } else { Side::Right };
        let Checkpoint { id, frames, is_host_left, moves: [left, right], .. } = self.checkpoint;
        let waiting =
            self.checkpoint.waiting.iter().map(|&(press, is_left)| (side(is_left), press));
        let countdown = full_count(self.cursor.game());
        Ok(Some(OnlineGame {
            id,
            host_side: side(is_host_left),
            frames,
            session: Session::continuing(self.cursor.clone()),
            merge: Merge::new(waiting.collect(), PerSide { left, right }, countdown),
            queue: Queue::default(),
        }))
    }
}
