//! Who plays which side.

use bevy::input::gamepad::GamepadConnectionEvent;
use bevy::prelude::*;
use walris_core::{PerSide, Side};

use super::{Interrupted, PadButton, Source, Strokes};

/// What a side is played with. Its keys work whatever the seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    /// No pad has taken it.
    #[default]
    Keyboard,
    /// This pad has.
    Pad(Entity),
    /// This pad had, and the seat waits for it.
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
#[derive(Resource, Clone, Debug, PartialEq, Eq)]
pub struct Seats {
    seats: PerSide<Seat>,
    /// The side that is steered in focus mode.
    pub(super) focus: Side,
    /// The side whose keys were used last, which a new pad leaves alone if it can.
    pub(super) typed_on: Option<Side>,
}

impl Default for Seats {
    fn default() -> Self {
        Self { seats: PerSide::default(), focus: Side::Left, typed_on: None }
    }
}

impl Seats {
    /// A side's seat.
    pub fn seat(&self, side: Side) -> Seat {
        self.seats[side]
    }

    /// `side` if it has a pad, or else the other if that has one and will do.
    pub(super) fn pad_side(&self, side: Side, other_will_do: bool) -> Option<Side> {
        let other = other_will_do.then_some(side.other());
        [side].into_iter().chain(other).find(|&side| matches!(self.seats[side], Seat::Pad(_)))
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

    /// Seats a pad on a free side: the one it points at, else one that lost its pad, else one
    /// that nobody is typing on.
    pub(super) fn join(&mut self, pad: Entity, button: PadButton) -> Option<Seated> {
        let free = Side::BOTH.into_iter().filter(|&side| !matches!(self.seats[side], Seat::Pad(_)));
        let side = free.min_by_key(|&side| {
            (
                button != PadButton::toward(side),
                self.seats[side] == Seat::Keyboard,
                self.typed_on == Some(side),
            )
        })?;
        self.seats[side] = Seat::Pad(pad);
        Some(Seated { side, seat: Seat::Pad(pad) })
    }
}

pub(super) fn follow_plugs(
    mut plugs: MessageReader<GamepadConnectionEvent>,
    mut seats: ResMut<Seats>,
    mut strokes: ResMut<Strokes>,
    mut seated: MessageWriter<Seated>,
    mut interrupted: MessageWriter<Interrupted>,
) {
    for plug in plugs.read() {
        // A pad keeps its entity while it is away.
        let pad = plug.gamepad;
        let (was, seat) = match plug.connected() {
            true => (Seat::Unplugged(pad), Seat::Pad(pad)),
            false => (Seat::Pad(pad), Seat::Unplugged(pad)),
        };
        let Some(side) = Side::BOTH.into_iter().find(|&side| seats.seat(side) == was) else {
            continue;
        };
        seats.seats[side] = seat;
        seated.write(Seated { side, seat });
        if plug.disconnected() {
            strokes.release(
                |held| matches!(held, Source::Button(of, _) | Source::Stick(of, _) if of == pad),
            );
            interrupted.write(Interrupted);
        }
    }
}
