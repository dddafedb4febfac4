//! Buttons, sticks and rumble.

use std::time::Duration;

use bevy::input::gamepad::{
    GamepadButtonStateChangedEvent, GamepadRumbleIntensity, GamepadRumbleRequest,
};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use walris_core::Side;

use super::attention::Attention;
use super::{InputSettings, Seat, Seated, Seats, Source, Stroke, Strokes};

/// A stick counts as pushed beyond this, and as let go below the next: the gap stops it chattering.
const PUSHED: f32 = 0.55;
const LET_GO: f32 = 0.35;

/// A pad's button, named as on an Xbox pad. The stick doubles the four directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "these are the names on the buttons")]
#[rustfmt::skip]
pub enum PadButton { Up, Down, Left, Right, A, B, X, Y, LB, RB, LT, RT, LS, RS, Select, Start }

impl PadButton {
    /// Passes the focus in focus mode, as Tab does.
    pub const PASS_FOCUS: Self = Self::LB;

    fn from_bevy(button: GamepadButton) -> Option<Self> {
        Some(match button {
            GamepadButton::DPadUp => Self::Up,
            GamepadButton::DPadDown => Self::Down,
            GamepadButton::DPadLeft => Self::Left,
            GamepadButton::DPadRight => Self::Right,
            GamepadButton::South => Self::A,
            GamepadButton::East => Self::B,
            GamepadButton::West => Self::X,
            GamepadButton::North => Self::Y,
            GamepadButton::LeftTrigger => Self::LB,
            GamepadButton::RightTrigger => Self::RB,
            GamepadButton::LeftTrigger2 => Self::LT,
            GamepadButton::RightTrigger2 => Self::RT,
            GamepadButton::LeftThumb => Self::LS,
            GamepadButton::RightThumb => Self::RS,
            GamepadButton::Select => Self::Select,
            GamepadButton::Start => Self::Start,
            _ => return None,
        })
    }

    /// The direction that points at a side of the screen.
    pub(super) fn toward(side: Side) -> Self {
        if side == Side::Left { Self::Left } else { Self::Right }
    }

    /// What is printed on it.
    pub fn cap(self) -> String {
        format!("{self:?}")
    }
}

/// The one direction that a stick is pushed in. It keeps `previous` until that is let go.
fn direction(stick: Vec2, previous: Option<PadButton>) -> Option<PadButton> {
    let pushes = [
        (PadButton::Up, stick.y),
        (PadButton::Down, -stick.y),
        (PadButton::Left, -stick.x),
        (PadButton::Right, stick.x),
    ];
    let kept = pushes.into_iter().find(|&(button, push)| Some(button) == previous && push > LET_GO);
    let strongest =
        pushes.into_iter().filter(|&(_, push)| push > PUSHED).max_by(|a, b| a.1.total_cmp(&b.1));
    kept.or(strongest).map(|(button, _)| button)
}

pub(super) fn read(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    pads: Query<(Entity, &Gamepad)>,
    attention: Res<Attention>,
    mut sticks: Local<HashMap<Entity, Option<PadButton>>>,
    mut strokes: ResMut<Strokes>,
    mut seats: ResMut<Seats>,
    mut seated: MessageWriter<Seated>,
) {
    let mut changes: Vec<_> = (buttons.read())
        .filter_map(|change| {
            Some((
                Source::Button(change.entity, PadButton::from_bevy(change.button)?),
                change.state.is_pressed(),
            ))
        })
        .collect();
    for (pad, gamepad) in &pads {
        let previous = sticks.entry(pad).or_default();
        let now = direction(gamepad.left_stick(), *previous);
        if now != *previous {
            changes.extend(previous.map(|button| (Source::Stick(pad, button), false)));
            changes.extend(now.map(|button| (Source::Stick(pad, button), true)));
            *previous = now;
        }
    }

    for (source, is_pressed) in changes {
        let (Source::Button(pad, button) | Source::Stick(pad, button)) = source else { continue };
        // Unlike keys, pads keep reporting to a window that is in the background.
        if !is_pressed || *attention == Attention::Away {
            strokes.release(|held| held == source);
        } else if seats.side_of(pad).is_some() {
            strokes.press(Stroke { source, keys: Vec::new(), text: String::new() });
        } else if matches!(source, Source::Button(..)) {
            seated.write_batch(seats.join(pad, button));
        }
    }
}

/// Shakes the pad of a side, if it has one and rumble is on.
#[derive(Message, Clone, Copy, Debug)]
pub struct Rumble {
    /// Whose pad.
    pub side: Side,
    /// From 0 to 1. A stronger rumble also lasts longer.
    pub strength: f32,
}

pub(super) fn rumble(
    mut rumbles: MessageReader<Rumble>,
    seats: Res<Seats>,
    settings: Res<InputSettings>,
    mut requests: MessageWriter<GamepadRumbleRequest>,
) {
    for &Rumble { side, strength } in rumbles.read().filter(|_| settings.rumble) {
        if let Seat::Pad(gamepad) = seats.seat(side) {
            requests.write(GamepadRumbleRequest::Add {
                gamepad,
                duration: Duration::from_secs_f32(0.05 + 0.2 * strength),
                intensity: GamepadRumbleIntensity { strong_motor: strength, weak_motor: strength },
            });
        }
    }
}
