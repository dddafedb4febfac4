//! What the bot plays for, besides a tidy area: a stage's goal, or Duet's bonus points.

mod duet;
mod position;
mod work;

pub(crate) use position::{Gain, Position};
use walris_core::{Game, Goal, Mode, Speed, StageLimit};

/// What each tile that a stage's goal still needs costs, on the scale of the weights.
const TILE_NEEDED: i64 = 600;
/// Replaces [`TILE_NEEDED`] in a stage with a limited number of shapes, where a tidy area matters
/// less than not wasting a shape.
const TILE_NEEDED_IF_LIMITED: i64 = 1500;

/// What the bot plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// Only to keep the game going.
    Survival,
    /// Shared walls, and several walls at once.
    Duet,
    /// What is left of a stage's goal.
    Stage { need: Need, tile_cost: i64 },
}

/// What a stage still asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    Fish(u32),
    Walls(u32),
    Points(u32),
}

impl Aim {
    pub fn of(game: &Game) -> Self {
        let Some(stage) = game.setup().stage() else {
            return if game.setup().mode() == Mode::Duet { Self::Duet } else { Self::Survival };
        };
        let (reached, needed) = stage.goal().progress(game);
        let left = u32::try_from((needed - reached).max(0)).unwrap_or(u32::MAX);
        let need = match stage.goal() {
            Goal::FreeFish => Need::Fish(left),
            Goal::Score(_) => Need::Points(left),
            _ => Need::Walls(left),
        };
        let is_limited = matches!(stage.limit(), Some(StageLimit::Shapes(_)));
        let tile_cost = if is_limited { TILE_NEEDED_IF_LIMITED } else { TILE_NEEDED };
        Self::Stage { need, tile_cost }
    }

    pub fn is_stage(self) -> bool {
        matches!(self, Self::Stage { .. })
    }

    /// Whether this gain wins the game.
    pub fn is_won_by(self, gain: Gain) -> bool {
        match self {
            Self::Survival | Self::Duet => false,
            Self::Stage { need: Need::Fish(fish), .. } => gain.fish >= fish,
            Self::Stage { need: Need::Walls(walls), .. } => gain.walls >= walls,
            Self::Stage { need: Need::Points(points), .. } => gain.points >= points,
        }
    }

    /// What a position costs on top of its weights, if `gain` was made on the way to it.
    pub fn cost(self, position: Position, gain: Gain) -> i64 {
        let (need, tile_cost) = match self {
            Self::Survival => return 0,
            Self::Duet => return duet::cost(position, gain),
            Self::Stage { need, tile_cost } => (need, tile_cost),
        };
        let walls = match need {
            Need::Fish(_) => return tile_cost * work::to_free_fish(position),
            Need::Walls(walls) => walls,
            Need::Points(points) => {
                points.div_ceil(position.area.height() as u32 * u32::from(Speed::MAX.get()))
            }
        };
        tile_cost * work::to_make_walls(position.pile, walls.saturating_sub(gain.walls))
    }
}
