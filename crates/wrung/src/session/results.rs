//! What an end screen shows of a lost game.

use walris_text::tr;

use super::{Overlay, Progress, Session};
use crate::files::LogOutcome;
use crate::rules::State;

/// How a lost game went.
#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    /// The player's name.
    pub name: String,
    /// The final score.
    pub score: i64,
    /// The round in which the player was eaten, from 1.
    pub round: u32,
    /// The place of this score in the log, from 0. It is `None` if the score is not there, as when
    /// the log keeps a better try from the same save.
    pub place: Option<usize>,
    /// Why the score is not in the log, if writing that failed.
    pub log_error: Option<String>,
    /// Up to 256 pairs of the turns played in this sitting and the score, from turn 0 to the last.
    pub history: Vec<[f64; 2]>,
}

impl Session {
    /// Says whether this session can be dropped without losing a score, after trying again to log it.
    /// If it cannot, the log's page shows why.
    pub fn secure_score(&mut self) -> bool {
        self.retry_logging();
        let is_unlogged = matches!(&self.progress, Progress::Ended(ending) if matches!(ending.log, LogOutcome::Failed(_)));
        if is_unlogged {
            self.overlay = Some(Overlay::Log);
        }
        !is_unlogged
    }

    /// How the game went, once it is lost.
    pub fn results(&self) -> Option<Results> {
        let Progress::Ended(ending) = &self.progress else { return None };
        let save = &ending.save;
        if save.game.state() != State::Lost {
            return None;
        }
        let score = save.game.score();
        let place = match &ending.log {
            LogOutcome::Logged(log) => {
                log.entries.iter().position(|entry| entry.is_of(save) && entry.score == score)
            }
            LogOutcome::Off | LogOutcome::Postponed(_) | LogOutcome::Failed(_) => None,
        };
        Some(Results {
            name: save.name.as_str().to_owned(),
            score,
            round: save.game.round(),
            place,
            log_error: match &ending.log {
                LogOutcome::Postponed(_) => Some(tr!("wrung-results-postponed")),
                LogOutcome::Failed(_) => Some(tr!("wrung-results-not-logged")),
                LogOutcome::Logged(_) | LogOutcome::Off => None,
            },
            history: self.history.points(),
        })
    }
}
