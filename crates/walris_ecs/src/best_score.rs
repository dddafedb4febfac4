//! The score to beat.

use bevy::prelude::*;

/// On a board: the best score in the top ten that its game would enter, if that has any.
///
/// Whatever keeps the top tens sets it, and the view and the sound read it.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[reflect(Component)]
pub struct BestScore(pub Option<i64>);

impl BestScore {
    /// Whether a score is worth a cheer: above 0, and no lower than the best.
    pub fn is_reached_by(self, score: i64) -> bool {
        score > 0 && self.0.is_none_or(|best| score >= best)
    }
}
