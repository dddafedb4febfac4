//! Whether a monster could soon reach a player who stands still.
//!
//! This never reads the game's random numbers. Wherever chance decides, it follows every outcome.
//! It also lets monsters pass through each other, since a blocked monster only comes later.

use super::field::COMPLETE;
use super::{Egg, Game, Monster, Side, Spot};

impl Game {
    /// Whether, with the worst luck, the player would be eaten within `moves` of the monsters.
    ///
    /// `moves` must be at most [`Spot::STOREY`]. In more, a metamorph could change its strength,
    /// fall and land, and this takes every strength as fixed.
    pub(super) fn could_be_eaten_within(&self, moves: u16) -> bool {
        debug_assert!(moves <= Spot::STOREY);
        if self.has_monster_at(self.player) {
            return true;
        }
        let mut possible = self.monsters.clone();
        for move_number in 1..=moves {
            let mut next = Vec::new();
            for monster in possible {
                for spot in self.possible_steps(monster) {
                    self.add_possible_arrivals(monster, spot, &mut next);
                }
            }
            for (&spot, &egg) in &self.field.eggs {
                if egg == Egg::Ripe(move_number) {
                    self.add_possible_arrivals(self.hatchling(spot), spot, &mut next);
                }
            }
            if next.iter().any(|monster| monster.spot == self.player) {
                return true;
            }
            possible = next;
        }
        false
    }

    /// Every spot that a monster's next move could take it to.
    fn possible_steps(&self, monster: Monster) -> Vec<Spot> {
        if monster.drop.is_some() {
            let below = monster.spot.below();
            if below.line < self.field.size.field_lines() {
                return vec![below];
            }
            let top = (0..self.field.size.columns).map(|column| Spot::on(0, column));
            return top.filter(|&spot| spot != self.player).collect();
        }
        let step = self.chase(Monster { is_leaper: false, ..monster });
        let mut steps = vec![step];
        // A leaper may jump a partly dug hole too, if another monster breaks through it first.
        if monster.is_leaper && step != monster.spot && self.field.digs(step) > 0 {
            let side = if step.column < monster.spot.column { Side::Left } else { Side::Right };
            if let Some(beyond) = self.field.beside(step, side)
                && self.field.digs(beyond) < COMPLETE
            {
                steps.push(beyond);
            }
        }
        steps
    }

    /// Adds each way in which a monster could be alive after it comes to a spot.
    fn add_possible_arrivals(&self, monster: Monster, spot: Spot, possible: &mut Vec<Monster>) {
        let mut add = |drop| {
            let arrival = Monster { spot, drop, ..monster };
            if !possible.contains(&arrival) {
                possible.push(arrival);
            }
        };
        if spot.platform().is_none() {
            add(monster.drop);
            return;
        }
        // The count starts again for a monster that comes round to the top platform.
        let fallen = if spot.line == 0 { 0 } else { monster.drop.unwrap_or(0) };
        let digs = self.field.digs(spot);
        if digs > 0 {
            add(Some(fallen + 1));
        }
        if digs < COMPLETE && fallen < monster.strength {
            add(None);
        }
    }
}
