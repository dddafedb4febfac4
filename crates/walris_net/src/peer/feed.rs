//! What the host sends to watchers: the start of the round, and then its confirmed presses.

use walris_core::PerSide;

use super::checkpoint::Checkpoint;
use super::message::{FramePresses, ToWatchers};
use super::press::Press;

/// How many confirmed frames are gathered before the watchers get a message.
pub(crate) const FRAMES_A_MESSAGE: u32 = 5;

#[derive(Debug)]
pub(crate) struct Feed {
    round: u64,
    start: Checkpoint,
    frames: u32,
    presses: Vec<FramePresses>,
    /// How many frames and presses the watchers have. `None` if they lack the start too.
    sent: Option<(u32, usize)>,
}

impl Feed {
    pub fn new(round: u64, start: Checkpoint) -> Self {
        Self { round, start, frames: 0, presses: Vec::new(), sent: None }
    }

    pub fn record(&mut self, presses: PerSide<Press>) {
        if presses != PerSide::default() {
            let PerSide { left, right } = presses;
            self.presses.push(FramePresses { frame: self.frames, left, right });
        }
        self.frames += 1;
    }

    /// Makes the next messages repeat the round from its start, for a watcher who has just come.
    pub fn rewind(&mut self) {
        self.sent = None;
    }

    /// The next message for the watchers, if one is due.
    pub fn next_message(&mut self) -> Option<ToWatchers> {
        let Some((frames, presses)) = self.sent else {
            self.sent = Some((0, 0));
            return Some(ToWatchers::Round { round: self.round, game: self.start.clone() });
        };
        if self.frames < frames + FRAMES_A_MESSAGE {
            return None;
        }
        self.sent = Some((self.frames, self.presses.len()));
        let presses = self.presses[presses..].to_vec();
        Some(ToWatchers::Frames { round: self.round, count: self.frames, presses })
    }
}
