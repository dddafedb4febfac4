//! Finds out whether the two confirmed games differ, and where they last agreed.
//!
//! `ggrs` can compare checksums too, but it does not tell of those that matched.

use std::collections::VecDeque;
use std::time::Duration;

use super::failure::Failure;
use super::game::{Moment, OnlineGame};

const INTERVAL: Duration = Duration::from_millis(200);
/// Neither player can get this many checksums ahead of the other, since each waits for the other's presses.
const MOST_UNMATCHED: usize = 64;

/// One round's checksums. Both players make theirs at the same frames, so the order alone pairs them.
#[derive(Debug)]
pub(crate) struct Checksums {
    interval: u32,
    frames_since_last: u32,
    own: VecDeque<(u64, Moment)>,
    partners: VecDeque<u64>,
    agreed: Moment,
}

impl Checksums {
    pub fn new(game: &OnlineGame) -> Self {
        Self {
            interval: (INTERVAL.as_micros() / game.session.game().tick_length().as_micros()) as u32,
            frames_since_last: 0,
            own: VecDeque::new(),
            partners: VecDeque::new(),
            agreed: game.moment(),
        }
    }

    /// Call this after each confirmed frame. It gives a checksum to send, if one is due.
    pub fn after_frame(&mut self, game: &OnlineGame) -> Option<u64> {
        self.frames_since_last += 1;
        if self.frames_since_last < self.interval {
            return None;
        }
        self.frames_since_last = 0;
        let checksum = game.checksum();
        self.own.push_back((checksum, game.moment()));
        Some(checksum)
    }

    pub fn receive(&mut self, checksum: u64) {
        self.partners.push_back(checksum);
    }

    /// Compares those that have their pair, and says whether they all match.
    pub fn all_match(&mut self) -> Result<bool, Failure> {
        while let Some(&theirs) = self.partners.front()
            && let Some((ours, moment)) = self.own.pop_front()
        {
            if ours != theirs {
                return Ok(false);
            }
            self.partners.pop_front();
            self.agreed = moment;
        }
        if self.own.len() + self.partners.len() > MOST_UNMATCHED {
            return Err(Failure::BadPlayer);
        }
        Ok(true)
    }

    /// The latest moment that both games are known to share.
    pub fn agreed(&self) -> &Moment {
        &self.agreed
    }
}
