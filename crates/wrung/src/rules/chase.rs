//! Where a monster goes. Nothing in this is random, so a player can plan on it.

use super::field::COMPLETE;
use super::{Game, Monster, Side, Spot};

impl Game {
    /// The spot that a monster which is not falling wants next.
    pub(super) fn chase(&self, monster: Monster) -> Spot {
        let spot = monster.spot;
        let is_climbing = self.player.platform().is_none();
        if is_climbing && self.field.ladder_at(self.player).is_some_and(|ladder| ladder.holds(spot))
        {
            return spot.toward_line(self.player.line);
        }
        let climb = spot.toward_line(self.platform * Spot::STOREY);
        match spot.platform() {
            None => climb,
            Some(platform) if platform == self.platform => self.walk(monster, self.player.column),
            Some(platform) => match self.nearest_ladder(spot, platform) {
                Some(column) if column == spot.column => climb,
                Some(column) => self.walk(monster, column),
                None => spot,
            },
        }
    }

    /// The column of the nearest ladder to a platform closer to the player's. Ties go left.
    fn nearest_ladder(&self, spot: Spot, platform: u16) -> Option<u16> {
        let closer = if platform < self.platform { platform + 1 } else { platform - 1 };
        let useful = self
            .field
            .ladders
            .iter()
            .filter(|ladder| ladder.touches(platform) && ladder.touches(closer));
        useful
            .map(|ladder| ladder.column)
            .min_by_key(|&column| (column.abs_diff(spot.column), column))
    }

    /// A step toward a column, or a leaper's jump over a hole to the floor beyond it.
    fn walk(&self, monster: Monster, column: u16) -> Spot {
        let step = monster.spot.toward_column(column);
        let is_open = |spot| self.field.digs(spot) == COMPLETE;
        if !monster.is_leaper || !is_open(step) || step == self.player {
            return step;
        }
        let side = if column < monster.spot.column { Side::Left } else { Side::Right };
        match self.field.beside(step, side) {
            Some(beyond) if !is_open(beyond) => beyond,
            _ => step,
        }
    }
}
