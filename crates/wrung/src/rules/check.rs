//! What is true of every game, and so must be of one that is read from a file.

use std::collections::BTreeSet;

use super::field::COMPLETE;
use super::{Egg, Field, Floor, Game, Ladder, Monster, Size, Spot, State};

fn require(holds: bool, fault: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(fault) }
}

impl Game {
    /// Finds out whether the rules can go on from here without a panic or an endless turn.
    ///
    /// # Errors
    ///
    /// With the first thing that is wrong.
    pub fn check(&self) -> Result<(), &'static str> {
        let (field, size) = (&self.field, self.field.size);
        field.check()?;
        require(self.round.0 > 0, "its round is 0")?;
        require(
            field.contains(self.player) && self.platform < size.platforms(),
            "the player is outside the playing area",
        )?;
        require(
            self.state() != State::Playing || !self.is_player_falling(),
            "the player is in mid-air",
        )?;
        // Whoever falls through the bottom needs a free spot at the top, whatever hatches.
        let ripe_eggs = field.eggs.values().filter(|&&egg| egg != Egg::Plain).count();
        require(
            self.monsters.len() + ripe_eggs < size.columns.into(),
            "it has too many monsters and ripe eggs",
        )?;
        let spots: BTreeSet<Spot> = self.monsters.iter().map(|monster| monster.spot).collect();
        require(spots.len() == self.monsters.len(), "two monsters share a cell")?;
        self.monsters.iter().try_for_each(|monster| field.check_monster(monster))
    }
}

impl Field {
    fn contains(&self, spot: Spot) -> bool {
        spot.column < self.size.columns && spot.line < self.size.field_lines()
    }

    fn check(&self) -> Result<(), &'static str> {
        let size = self.size;
        require(size == Size::nearest(size.columns, size.lines), "its screen has no usable size")?;
        self.check_ladders()?;
        let is_on_platform = |&spot: &Spot| self.contains(spot) && spot.platform().is_some();
        require(
            self.eggs.keys().chain(&self.rock).chain(self.holes.keys()).all(is_on_platform),
            "an egg, a rock or a hole is not on a platform",
        )?;
        let is_dug = |(&spot, &digs)| {
            (1..=COMPLETE).contains(&digs) && self.floor(spot) == Some(Floor::Earth(digs))
        };
        require(self.holes.iter().all(is_dug), "it has a hole that cannot be dug")
    }

    fn check_ladders(&self) -> Result<(), &'static str> {
        let (ladders, platforms) = (&self.ladders, self.size.platforms());
        require(ladders.len() <= platforms.into(), "it has too many ladders")?;
        let fits = |it: &Ladder| {
            (1..self.size.columns - 1).contains(&it.column)
                && it.top < it.bottom
                && it.bottom < platforms
        };
        require(ladders.iter().all(fits), "a ladder is outside the playing area")?;
        let meet = |a: &Ladder, b: &Ladder| {
            a.column.abs_diff(b.column) < 3 && (a.touches(b.top) || b.touches(a.top))
        };
        let is_alone = |a| ladders.iter().filter(|b| meet(a, b)).count() == 1;
        require(ladders.iter().all(is_alone), "two ladders overlap")?;
        let is_joined = |to| ladders.iter().any(|it| it.touches(to - 1) && it.touches(to));
        require((1..platforms).all(is_joined), "a platform cannot be reached")
    }

    fn check_monster(&self, monster: &Monster) -> Result<(), &'static str> {
        let (spot, strengths) = (monster.spot, 1..=self.size.most_strength());
        require(self.contains(spot), "a monster is outside the playing area")?;
        require(
            strengths.contains(&monster.strength) && strengths.contains(&monster.born),
            "a monster has a strength that it cannot have",
        )?;
        let is_placed = match monster.drop {
            Some(drop) => drop <= spot.line / Spot::STOREY + 1,
            None => spot.platform().is_some() || self.ladder_at(spot).is_some(),
        };
        require(is_placed, "a monster is where it cannot have come to")
    }
}
