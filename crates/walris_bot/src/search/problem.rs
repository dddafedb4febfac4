//! The input to a search.

use std::sync::Arc;

use walris_core::{PerSide, Side};

use crate::aim::Aim;
use crate::board::Board;
use crate::piece::Pose;
use crate::reach::Flyer;

/// The tiles, and the shapes that are known to be coming.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub board: Arc<Board>,
    pub aim: Aim,
    /// The shapes in flight. One that is not steered is somebody else's, and flies straight on.
    pub flyers: PerSide<Option<Flyer>>,
    /// The NEXT shapes, as they will be launched.
    pub next: PerSide<Option<Flyer>>,
    /// The side that must land first, if the search may not choose.
    pub first: Option<Side>,
    /// A person's shape that can finish a wall, and must still be able to after the bot's lands.
    pub finisher: Option<Flyer>,
    /// The landings of an earlier plan, which only a clearly better one replaces.
    pub previous_landings: PerSide<Option<Pose>>,
}

impl Problem {
    /// The shape that lands after `ply` others, if `first` leads.
    pub fn flyer(&self, first: Side, ply: usize) -> Option<&Flyer> {
        let sides = [first, first.other()];
        let order = [&self.flyers, &self.next].map(|flyers| sides.map(|side| &flyers[side]));
        order.into_iter().flatten().flatten().nth(ply)
    }

    /// How many shapes are in flight.
    pub fn flying(&self) -> usize {
        self.flyers.iter().filter(|(_, flyer)| flyer.is_some()).count()
    }

    /// The sides that may land first. The side whose shape is further from its launch edge is
    /// listed first, and so wins a tie in cost.
    pub fn leaders(&self) -> impl Iterator<Item = Side> {
        let mut sides = Side::BOTH;
        if let PerSide { left: Some(left), right: Some(right) } = &self.flyers
            && left.pose.x + right.pose.x < self.board.width() - 1
        {
            sides.reverse();
        }
        let may_lead = |&side: &Side| self.first.is_none_or(|first| first == side);
        sides.into_iter().filter(may_lead).filter(|&side| self.flyers[side].is_some())
    }
}
