//! A visitor with no seat, who sees the confirmed game a moment after the players.

use std::collections::VecDeque;

use walris_core::PerSide;

use super::checkpoint::Loader;
use super::failure::Failure;
use super::feed::FRAMES_A_MESSAGE;
use super::game::OnlineGame;
use super::message::{FramePresses, ToWatchers};
use super::news::News;

/// The most frames that are played in one tick, to catch up.
const MOST_FRAMES_A_TICK: u32 = 1000;
/// A watcher who plays more frames in one tick is catching up, and their sounds would be only a din.
const MOST_FRAMES_HEARD: u32 = 8;
/// The most presses that may wait to be played.
const MOST_PRESSES: usize = 1 << 20;

#[derive(Debug, Default)]
pub(crate) struct Watcher {
    game: Option<OnlineGame>,
    /// The game that is about to replace `game`.
    loader: Option<Loader>,
    round: Option<u64>,
    frames_played: u32,
    frames_known: u32,
    presses: VecDeque<FramePresses>,
    pub news: News,
}

impl Watcher {
    pub fn game(&self) -> Option<&OnlineGame> {
        self.game.as_ref()
    }

    /// Ignores further frames until the host sends the round again from its start.
    ///
    /// Frames carry only the presses since the last message, so those sent during a drop would be skipped.
    pub fn forget_round(&mut self) {
        self.round = None;
    }

    pub fn receive(&mut self, message: ToWatchers) -> Result<(), Failure> {
        match message {
            ToWatchers::Round { round, game } if self.round != Some(round) => {
                *self = Self {
                    game: self.game.take(),
                    loader: Some(Loader::new(game)?),
                    round: Some(round),
                    ..Self::default()
                };
            }
            ToWatchers::Frames { round, count, presses } if self.round == Some(round) => {
                // Whenever another watcher comes, all are sent again.
                let new_frames = self.frames_known..count;
                self.presses.extend(presses.iter().filter(|it| new_frames.contains(&it.frame)));
                self.frames_known = self.frames_known.max(count);
                if self.presses.len() > MOST_PRESSES {
                    return Err(Failure::BadPlayer);
                }
            }
            ToWatchers::Round { .. } | ToWatchers::Frames { .. } => {}
        }
        Ok(())
    }

    pub fn tick(&mut self) -> Result<(), Failure> {
        if let Some(loader) = &mut self.loader {
            let Some(game) = loader.advance()? else { return Ok(()) };
            self.game = Some(game);
            self.loader = None;
        }
        let Some(game) = &mut self.game else { return Ok(()) };
        // Two messages' frames are kept in hand, so that play is smooth when one comes late.
        let behind = self.frames_known - self.frames_played;
        let extra = behind.saturating_sub(2 * FRAMES_A_MESSAGE) / 4;
        let frames = behind.min(1 + extra).min(MOST_FRAMES_A_TICK);
        for _ in 0..frames {
            let presses = match self.presses.pop_front_if(|it| it.frame <= self.frames_played) {
                Some(FramePresses { left, right, .. }) => PerSide { left, right },
                None => PerSide::default(),
            };
            if frames <= MOST_FRAMES_HEARD {
                game.show_frame(presses, &mut self.news);
            } else {
                game.play_frame(presses);
            }
            self.frames_played += 1;
        }
        Ok(())
    }
}
