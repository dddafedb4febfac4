//! Shaking the pads.

use std::time::Duration;

use bevy::input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest};
use bevy::prelude::*;
use walris_core::Side;

use crate::{InputSettings, Seat, Seats};

/// Shakes the pad of a side, if it has one and rumble is on.
#[derive(Message, Clone, Copy, Debug)]
pub struct Rumble {
    /// Whose pad.
    pub side: Side,
    /// From 0 to 1. A stronger rumble also lasts longer.
    pub strength: f32,
}

pub(crate) fn send_to_pads(
    mut rumbles: MessageReader<Rumble>,
    seats: Res<Seats>,
    settings: Res<InputSettings>,
    mut requests: MessageWriter<GamepadRumbleRequest>,
) {
    for &Rumble { side, strength } in rumbles.read() {
        if settings.rumble
            && let Seat::Pad(gamepad) = seats.seat(side)
        {
            requests.write(GamepadRumbleRequest::Add {
                gamepad,
                duration: Duration::from_secs_f32(0.05 + 0.2 * strength),
                // Bevy adds the weak motor's share to the strong motor, which would double it.
                intensity: GamepadRumbleIntensity::strong_motor(strength),
            });
        }
    }
}
