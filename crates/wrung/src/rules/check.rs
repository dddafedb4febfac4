//! What is true of every game, and so must be of one that is read from a file.

use std::collections::BTreeSet;

use super::field::COMPLETE;
use super::{Egg, Field, Floor, Game, Ladder, Monster, Size, Spot, State};

/// Why the rules could not go on from a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The round is 0.
    RoundIsZero,
    /// The screen is too small or too big.
    UnusableSize,
    /// The player is outside the playing area.
    PlayerOutside,
    /// The player is in mid-air.
    PlayerInMidAir,
    /// The monsters and ripe eggs could fill a platform.
    TooManyMonsters,
    /// Two monsters share a cell.
    MonstersOverlap,
    /// A monster is outside the playing area.
    MonsterOutside,
    /// A monster has a strength that it cannot have.
    MonsterStrength,
    /// A monster is where it cannot have come to.
    MonsterMisplaced,
    /// An egg, a rock or a hole is not on a platform.
    OffPlatform,
    /// A hole is one that nobody could have dug.
    ImpossibleHole,
    /// There are more ladders than platforms.
    TooManyLadders,
    /// A ladder is outside the playing area.
    LadderOutside,
    /// Two ladders overlap.
    LaddersOverlap,
    /// A platform cannot be reached.
    UnreachablePlatform,
}

fn require(holds: bool, fault: Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(fault) }
}

impl Game {
    /// Finds out whether the rules can go on from here without a panic or an endless turn.
    ///
    /// # Errors
    ///
    /// With the first thing that is wrong.
    pub fn check(&self) -> Result<(), Fault> {
        let field = &self.field;
        let size = field.size;
        field.check()?;
        require(self.round.0 > 0, Fault::RoundIsZero)?;
        require(
            field.contains(self.player) && self.platform < size.platforms(),
            Fault::PlayerOutside,
        )?;
        require(
            self.state() != State::Playing || !self.is_player_falling(),
            Fault::PlayerInMidAir,
        )?;
        // Whoever falls through the bottom needs a free spot at the top, whatever hatches.
        let ripe_eggs = field.eggs.values().filter(|&&egg| egg != Egg::Plain).count();
        require(self.monsters.len() + ripe_eggs < size.columns.into(), Fault::TooManyMonsters)?;
        let spots: BTreeSet<Spot> = self.monsters.iter().map(|monster| monster.spot).collect();
        require(spots.len() == self.monsters.len(), Fault::MonstersOverlap)?;
        for monster in &self.monsters {
            field.check_monster(monster)?;
        }
        Ok(())
    }
}

impl Field {
    fn contains(&self, spot: Spot) -> bool {
        spot.column < self.size.columns && spot.line < self.size.field_lines()
    }

    fn check(&self) -> Result<(), Fault> {
        let size = self.size;
        require(size == Size::nearest(size.columns, size.lines), Fault::UnusableSize)?;
        self.check_ladders()?;
        let is_on_platform = |&spot: &Spot| self.contains(spot) && spot.platform().is_some();
        require(
            self.eggs.keys().chain(&self.rock).chain(self.holes.keys()).all(is_on_platform),
            Fault::OffPlatform,
        )?;
        let is_dug = |(&spot, &digs)| {
            (1..=COMPLETE).contains(&digs) && self.floor(spot) == Some(Floor::Earth(digs))
        };
        require(self.holes.iter().all(is_dug), Fault::ImpossibleHole)
    }

    fn check_ladders(&self) -> Result<(), Fault> {
        let ladders = &self.ladders;
        let platforms = self.size.platforms();
        require(ladders.len() <= platforms.into(), Fault::TooManyLadders)?;
        let fits = |ladder: &Ladder| {
            (1..self.size.columns - 1).contains(&ladder.column)
                && ladder.top < ladder.bottom
                && ladder.bottom < platforms
        };
        require(ladders.iter().all(fits), Fault::LadderOutside)?;
        let meet = |a: &Ladder, b: &Ladder| {
            a.column.abs_diff(b.column) < 3 && (a.touches(b.top) || b.touches(a.top))
        };
        let is_alone = |a| ladders.iter().filter(|b| meet(a, b)).count() == 1;
        require(ladders.iter().all(is_alone), Fault::LaddersOverlap)?;
        let is_joined =
            |to| ladders.iter().any(|ladder| ladder.touches(to - 1) && ladder.touches(to));
        require((1..platforms).all(is_joined), Fault::UnreachablePlatform)
    }

    fn check_monster(&self, monster: &Monster) -> Result<(), Fault> {
        let spot = monster.spot;
        let strengths = 1..=self.size.most_strength();
        require(self.contains(spot), Fault::MonsterOutside)?;
        require(
            strengths.contains(&monster.strength) && strengths.contains(&monster.first_strength),
            Fault::MonsterStrength,
        )?;
        let is_placed = match monster.drop {
            Some(drop) => drop <= spot.line / Spot::STOREY + 1,
            None => spot.platform().is_some() || self.ladder_at(spot).is_some(),
        };
        require(is_placed, Fault::MonsterMisplaced)
    }
}
