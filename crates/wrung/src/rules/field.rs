//! The platforms, and all that stays put on them.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Side, Size, Spot};

/// The digs that make a complete hole.
pub(super) const COMPLETE: u8 = 3;

/// A ladder, three characters wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ladder {
    /// The ladder's middle, where it is climbed.
    pub column: u16,
    /// The highest platform that the ladder touches.
    pub top: u16,
    /// The platform that the ladder stands on.
    pub bottom: u16,
}

impl Ladder {
    /// Whether the ladder touches a platform.
    pub fn touches(self, platform: u16) -> bool {
        (self.top..=self.bottom).contains(&platform)
    }

    /// Whether someone at this spot is at the ladder or on it.
    pub(super) fn holds(self, spot: Spot) -> bool {
        let lines = self.top * Spot::STOREY..=self.bottom * Spot::STOREY;
        spot.column == self.column && lines.contains(&spot.line)
    }
}

/// What is under a walker's feet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Floor {
    /// Platform, with this many digs in it. Three make a complete hole.
    Earth(u8),
    /// Platform that cannot be dug.
    Rock,
    /// A ladder or its footing, which cannot be dug either.
    Ladder,
}

/// A monster's egg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Egg {
    /// An egg that lies there until it is smashed.
    Plain,
    /// An egg that hatches when the monsters have made this many more moves.
    Ripe(u16),
}

impl Egg {
    /// A ripe egg shows this many of its last moves, as a digit.
    pub const COUNTDOWN: u16 = 9;
}

/// A round's layout. A hole, a rock or an egg goes by the spot of a walker who stands there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    pub(super) size: Size,
    pub(super) ladders: Vec<Ladder>,
    pub(super) rock: BTreeSet<Spot>,
    pub(super) holes: BTreeMap<Spot, u8>,
    pub(super) eggs: BTreeMap<Spot, Egg>,
}

impl Field {
    /// Whole platforms with nothing on them but these ladders.
    pub(super) fn bare(size: Size, ladders: Vec<Ladder>) -> Self {
        Self { size, ladders, rock: BTreeSet::new(), holes: BTreeMap::new(), eggs: BTreeMap::new() }
    }

    /// The screen that the field is made for.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The ladders.
    pub fn ladders(&self) -> &[Ladder] {
        &self.ladders
    }

    /// The eggs that are left.
    pub fn eggs(&self) -> &BTreeMap<Spot, Egg> {
        &self.eggs
    }

    /// Every spot on a platform, from the top left.
    pub fn standing_room(&self) -> impl Iterator<Item = Spot> + use<> {
        let size = self.size;
        let along = move |platform| (0..size.columns).map(move |column| Spot::on(platform, column));
        (0..size.platforms()).flat_map(along)
    }

    /// What is under a spot, or `None` between platforms.
    pub fn floor(&self, spot: Spot) -> Option<Floor> {
        let platform = spot.platform()?;
        let covers =
            |ladder: &Ladder| ladder.touches(platform) && ladder.column.abs_diff(spot.column) <= 1;
        Some(if self.ladders.iter().any(covers) {
            Floor::Ladder
        } else if self.rock.contains(&spot) {
            Floor::Rock
        } else {
            Floor::Earth(self.digs(spot))
        })
    }

    /// The next spot along a platform, unless a wall is there.
    pub fn beside(&self, spot: Spot, side: Side) -> Option<Spot> {
        // Between platforms there is nowhere to step to.
        spot.platform()?;
        let column = match side {
            Side::Left => spot.column.checked_sub(1)?,
            Side::Right => spot.column.checked_add(1)?,
        };
        if column < self.size.columns { Some(Spot { column, ..spot }) } else { None }
    }

    pub(super) fn digs(&self, spot: Spot) -> u8 {
        self.holes.get(&spot).copied().unwrap_or(0)
    }

    pub(super) fn set_digs(&mut self, spot: Spot, digs: u8) {
        if digs == 0 {
            self.holes.remove(&spot);
        } else {
            self.holes.insert(spot, digs);
        }
    }

    pub(super) fn ladder_at(&self, spot: Spot) -> Option<Ladder> {
        self.ladders.iter().copied().find(|ladder| ladder.holds(spot))
    }
}
