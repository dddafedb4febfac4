//! Two shapes with no tile between them, which can only stop each other.

use std::sync::Arc;

use walris_core::{PerSide, Side};

use crate::board::Board;
use crate::piece::Pose;
use crate::reach::Flyer;
use crate::search::Scene;

/// A head-on collision in the making.
pub(crate) struct Opening<'a> {
    board: &'a Board,
    flyers: PerSide<&'a Flyer>,
    /// The free columns between the shapes. Less than 0 once they are abreast.
    room: i32,
}

impl<'a> Opening<'a> {
    /// `None` unless both shapes are in flight, have not passed, and have only space between them.
    pub fn of(board: &'a Board, flyers: &'a PerSide<Option<Flyer>>) -> Option<Self> {
        let flyers = PerSide { left: flyers.left.as_ref()?, right: flyers.right.as_ref()? };
        let (left_back, left_front) = flyers.left.piece.columns(flyers.left.pose);
        let (right_front, right_back) = flyers.right.piece.columns(flyers.right.pose);
        (left_back < right_back && (left_back..=right_back).all(|x| board.column(x) == 0))
            .then_some(Self { board, flyers, room: right_front - left_front - 1 })
    }

    /// The other shape stands as tiles where the two will meet, for `aimer` to land on.
    pub fn scene(&self, aimer: Flyer) -> Scene {
        let side = aimer.piece.side;
        let target = self.flyers[side.other()];
        let steps = self.steps_to_meet(side, aimer.clock.speed);
        let x = target.pose.x - side.forward() * (self.room.max(0) - steps);
        let board = Arc::new(self.board.with(&target.piece, Pose { x, ..target.pose }));

        // The meeting place is only a forecast, so all steering is done before they are near.
        let mut aimer = aimer;
        let clear_steps = steps - aimer.piece.radius - 1;
        aimer.clock.deadline = aimer.clock.leaves(clear_steps.max(0) as u32);
        let mut flyers = PerSide::default();
        flyers[side] = Some(aimer);
        Scene { board, flyers, next: PerSide::default(), first: None, habits: PerSide::default() }
    }

    /// Whether accelerating keeps the meeting near the centre, or is too late to move it. A
    /// partner that is the bot too will catch up, and a person may not.
    pub fn wants_speed(&self, side: Side, partner_follows: bool) -> bool {
        let flyer = self.flyers[side];
        let (first, last) = flyer.piece.columns(flyer.pose);
        let width = self.board.width();
        let flown = if side == Side::Left { last + 1 } else { width - first };
        let past_centre = |speed| 2 * (flown + self.steps_to_meet(side, speed)) - width;
        let (now, faster) = (past_centre(flyer.clock.speed), past_centre(flyer.clock.speed + 1));
        self.room <= 2 || if partner_follows { now <= 1 } else { faster.abs() < now.abs() }
    }

    /// How much of the room a side's shape would cover at this speed.
    fn steps_to_meet(&self, side: Side, speed: u32) -> i32 {
        let both = speed + self.flyers[side.other()].clock.speed;
        ((self.room.max(0) as u32 * speed + both / 2) / both) as i32
    }
}
