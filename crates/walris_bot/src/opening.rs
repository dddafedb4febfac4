//! Two shapes with no tile between them, which can only stop each other.

use std::sync::Arc;

use walris_core::{PerSide, Side};

use crate::aim::Aim;
use crate::board::Board;
use crate::piece::Pose;
use crate::reach::Flyer;
use crate::search::Problem;

/// Two shapes that are flying towards a head-on collision.
pub(crate) struct Opening<'a> {
    board: &'a Board,
    flyers: PerSide<&'a Flyer>,
    /// The free columns between the shapes. Less than 0 once their columns overlap.
    room: i32,
}

impl<'a> Opening<'a> {
    /// `None` unless both shapes are in flight, have not passed, and have only space between them.
    pub fn of(board: &'a Board, flyers: &'a PerSide<Option<Flyer>>) -> Option<Self> {
        let flyers = PerSide { left: flyers.left.as_ref()?, right: flyers.right.as_ref()? };
        let (left_back, left_front) = flyers.left.piece.columns(flyers.left.pose);
        let (right_front, right_back) = flyers.right.piece.columns(flyers.right.pose);
        let have_passed = left_back >= right_back;
        if have_passed || (left_back..=right_back).any(|x| board.column(x) != 0) {
            return None;
        }
        Some(Self { board, flyers, room: right_front - left_front - 1 })
    }

    /// The problem of landing `aimer` on the other shape, drawn as tiles where the two will meet.
    pub fn problem(&self, mut aimer: Flyer, aim: Aim) -> Problem {
        let side = aimer.piece.side;
        let target = self.flyers[side.other()];
        let steps = self.steps_to_meet(side, aimer.timing.speed);
        let x = target.pose.x - side.forward() * (self.room.max(0) - steps);
        let board = Arc::new(self.board.with(&target.piece, Pose { x, ..target.pose }));

        // The meeting place is only a forecast, so all steering is done before they are near.
        let clear_steps = steps - aimer.piece.radius - 1;
        aimer.timing.deadline = aimer.timing.last_tick_at(clear_steps.max(0) as u32);
        let mut flyers = PerSide::default();
        flyers[side] = Some(aimer);
        Problem {
            board,
            aim,
            flyers,
            next: PerSide::default(),
            first: None,
            finisher: None,
            previous_landings: PerSide::default(),
        }
    }

    /// Whether accelerating keeps the meeting near the centre, or is too late to move it.
    /// `partner_follows` says that the bot also steers the other shape, and will match its speed.
    pub fn wants_speed(&self, side: Side, partner_follows: bool) -> bool {
        let flyer = self.flyers[side];
        let (first, last) = flyer.piece.columns(flyer.pose);
        let width = self.board.width();
        let flown = if side == Side::Left { last + 1 } else { width - first };
        let past_centre = |speed| 2 * (flown + self.steps_to_meet(side, speed)) - width;
        let now = past_centre(flyer.timing.speed);
        if self.room <= 2 {
            true
        } else if partner_follows {
            now <= 1
        } else {
            past_centre(flyer.timing.speed + 1).abs() < now.abs()
        }
    }

    /// How many of the columns between the shapes a side's shape would cover at this speed.
    fn steps_to_meet(&self, side: Side, speed: u32) -> i32 {
        let both = speed + self.flyers[side.other()].timing.speed;
        ((self.room.max(0) as u32 * speed + both / 2) / both) as i32
    }
}
