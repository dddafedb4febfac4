//! How far a game has come toward a stage's goal and feats.

use crate::{Feat, Game, Goal, Side};

impl Goal {
    /// The fish, walls or points that `game` has so far, and the number that wins the stage.
    pub fn progress(self, game: &Game) -> (i64, i64) {
        match self {
            Self::FreeFish => {
                let freed = i64::from(game.fish_freed());
                (freed, freed + game.area().fish_count())
            }
            Self::Walls(walls) => (game.walls() as i64, walls.into()),
            Self::Score(score) => (game.score(), score.into()),
        }
    }
}

impl Feat {
    /// Whether this feat would earn its star if `game` were won now.
    pub fn is_met(self, game: &Game) -> bool {
        let (figure, bound) = self.progress(game);
        match self {
            Self::NoMiss | Self::Shapes(_) | Self::Seconds(_) => figure <= bound,
            _ => figure >= bound,
        }
    }

    /// What `game` has of the thing that this feat counts, and the feat's upper or lower bound on
    /// that. Seconds are rounded up.
    #[doc(hidden)]
    pub fn progress(self, game: &Game) -> (i64, i64) {
        let teamwork = game.teamwork();
        let misses = game.tally(Side::Left).misses + game.tally(Side::Right).misses;
        let (figure, bound) = match self {
            Self::NoMiss => (misses as i64, 0),
            Self::Shapes(most) => (game.shapes_spent() as i64, most),
            Self::Seconds(most) => (game.elapsed().as_micros().div_ceil(1_000_000) as i64, most),
            Self::Score(least) => (game.score(), least),
            Self::WallsAtOnce(least) => (teamwork.most_walls_at_once.into(), least),
            Self::Catches(least) => (teamwork.catches as i64, least),
            Self::Pushes(least) => (teamwork.pushes as i64, least),
            Self::SharedWalls(least) => (teamwork.shared_walls as i64, least),
        };
        (figure, bound.into())
    }
}
