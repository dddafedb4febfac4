//! Which pad plays which side.

use bevy::input::gamepad::GamepadConnectionEvent;
use bevy::prelude::*;
use walris_core::{PerSide, Side};

use crate::{Interrupted, PadButton, Presses};

/// What a side is played with. Its keys work whatever the seat.
#[derive(Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    /// No pad has taken the side.
    #[default]
    Keyboard,
    /// This pad has taken the side.
    Pad(Entity),
    /// This pad had the side and was unplugged. The side waits for the next pad that presses.
    Unplugged(Entity),
}

/// A pad took a side, left it, or came back to it.
#[derive(Message, Clone, Copy, Debug)]
pub struct Seated {
    /// The side.
    pub side: Side,
    /// Its seat now.
    pub seat: Seat,
}

/// The seat of each side.
#[derive(Resource, Reflect, Clone, Debug, PartialEq, Eq)]
#[reflect(Resource)]
pub struct Seats {
    seats: PerSide<Seat>,
    /// The side that is steered in focus mode.
    pub(crate) focus: Side,
    /// The side whose keys were used last. A new pad takes the other side if it can.
    pub(crate) typed_on: Option<Side>,
    /// Whether the latest press came from a touch screen. Panels are then made for fingers.
    pub is_touch: bool,
}

impl Default for Seats {
    fn default() -> Self {
        Self { seats: PerSide::default(), focus: Side::Left, typed_on: None, is_touch: false }
    }
}

impl Seats {
    /// A side's seat.
    pub fn seat(&self, side: Side) -> Seat {
        self.seats[side]
    }

    /// The side whose pad can act for `side`: its own, or failing that the other, if that will do.
    pub(crate) fn pad_side(&self, side: Side, other_will_do: bool) -> Option<Side> {
        let has_pad = |side| matches!(self.seats[side], Seat::Pad(_));
        if has_pad(side) {
            Some(side)
        } else if other_will_do && has_pad(side.other()) {
            Some(side.other())
        } else {
            None
        }
    }

    /// The side that a pad has taken.
    pub fn side_of(&self, pad: Entity) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seats[side] == Seat::Pad(pad))
    }

    /// Whether any side is played with a pad.
    pub fn has_pad(&self) -> bool {
        self.seats.iter().any(|(_, seat)| matches!(seat, Seat::Pad(_)))
    }

    /// The players change places.
    pub fn swap(&mut self) {
        std::mem::swap(&mut self.seats.left, &mut self.seats.right);
    }

    /// Gives a side back to the keyboard.
    pub fn vacate(&mut self, side: Side) {
        self.seats[side] = Seat::Keyboard;
    }

    /// Seats a pad on a free side: the one it points at, else the one it had, else one that lost
    /// its pad, else one that nobody is typing on.
    pub(crate) fn join(&mut self, pad: Entity, button: PadButton) -> Option<Seated> {
        let side = match (self.seats.left, self.seats.right) {
            (Seat::Pad(_), Seat::Pad(_)) => return None,
            (Seat::Pad(_), _) => Side::Right,
            (_, Seat::Pad(_)) => Side::Left,
            _ if button == PadButton::Left => Side::Left,
            _ if button == PadButton::Right => Side::Right,
            (_, Seat::Unplugged(old)) if old == pad => Side::Right,
            (Seat::Unplugged(_), _) => Side::Left,
            (_, Seat::Unplugged(_)) => Side::Right,
            _ if self.typed_on == Some(Side::Left) => Side::Right,
            _ => Side::Left,
        };
        self.seats[side] = Seat::Pad(pad);
        Some(Seated { side, seat: Seat::Pad(pad) })
    }
}

pub(crate) fn follow_touch(presses: Res<Presses>, mut seats: ResMut<Seats>) {
    if let Some(is_touch) = presses.latest_is_touch()
        && seats.is_touch != is_touch
    {
        seats.is_touch = is_touch;
    }
}

pub(crate) fn follow_connections(
    mut plugs: MessageReader<GamepadConnectionEvent>,
    mut seats: ResMut<Seats>,
    mut presses: ResMut<Presses>,
    mut seated: MessageWriter<Seated>,
    mut interrupted: MessageWriter<Interrupted>,
) {
    for plug in plugs.read() {
        // A pad keeps its entity while it is away. But Linux tells returning pads apart only by their
        // model, so when two are away, each has to press for its side.
        let is_away = |side| matches!(seats.seat(side), Seat::Unplugged(_));
        if plug.connected() && Side::BOTH.into_iter().all(is_away) {
            continue;
        }
        let pad = plug.gamepad;
        let (was, seat) = if plug.connected() {
            (Seat::Unplugged(pad), Seat::Pad(pad))
        } else {
            (Seat::Pad(pad), Seat::Unplugged(pad))
        };
        let Some(side) = Side::BOTH.into_iter().find(|&side| seats.seat(side) == was) else {
            continue;
        };
        seats.seats[side] = seat;
        seated.write(Seated { side, seat });
        if plug.disconnected() {
            presses.release(|held| held.button().is_some_and(|(of, _)| of == pad));
            interrupted.write(Interrupted::LostControls);
        }
    }
}
