//! Reads the pads' buttons and sticks.

use bevy::input::gamepad::GamepadButtonChangedEvent;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use crate::dpad::{self, DpadKind};
use crate::window_focus::WindowFocus;
use crate::{InputPress, PadButton, Presses, Seated, Seats, Source};

/// A stick counts as pushed beyond this.
const PUSHED: f32 = 0.55;
/// A stick counts as let go below this. The gap to [`PUSHED`] keeps it from chattering.
const LET_GO: f32 = 0.35;

/// The one direction that a stick is pushed in. It stays `previous` until that is let go.
fn direction(stick: Vec2, previous: Option<PadButton>) -> Option<PadButton> {
    let pushes = [
        (PadButton::Up, stick.y),
        (PadButton::Down, -stick.y),
        (PadButton::Left, -stick.x),
        (PadButton::Right, stick.x),
    ];
    if pushes.iter().any(|&(button, push)| Some(button) == previous && push > LET_GO) {
        return previous;
    }
    let (button, push) = pushes.into_iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
    if push > PUSHED { Some(button) } else { None }
}

/// What is known of one pad from its earlier reports.
#[derive(Default)]
pub(crate) struct PadState {
    stick: Option<PadButton>,
    dpad: DpadKind,
    buttons_down: Vec<PadButton>,
}

impl PadState {
    /// The buttons that a report changes, and whether each is now down.
    fn follow(&mut self, report: &GamepadButtonChangedEvent) -> Vec<(PadButton, bool)> {
        let is_dpad = dpad::is_dpad(report.button);
        if is_dpad {
            self.dpad.observe(report.value);
        }
        let mut changes = Vec::new();
        if is_dpad && self.dpad == DpadKind::Axes {
            changes.extend(dpad::read_axis(report.button, report.value));
        } else if let Some(button) = PadButton::from_bevy(report.button) {
            changes.push((button, report.state.is_pressed()));
        }
        changes.retain(|(button, is_down)| self.buttons_down.contains(button) != *is_down);
        for &(button, is_down) in &changes {
            if is_down {
                self.buttons_down.push(button);
            } else {
                self.buttons_down.retain(|&held| held != button);
            }
        }
        changes
    }
}

pub(crate) fn read(
    mut buttons: MessageReader<GamepadButtonChangedEvent>,
    pads: Query<(Entity, &Gamepad)>,
    window_focus: Res<WindowFocus>,
    mut states: Local<HashMap<Entity, PadState>>,
    mut presses: ResMut<Presses>,
    mut seats: ResMut<Seats>,
    mut seated: MessageWriter<Seated>,
) {
    // An unplugged pad's entity may come back as another pad.
    states.retain(|&pad, _| pads.contains(pad));

    // Each source that changed, and whether it is now down.
    let mut changes = Vec::new();
    for report in buttons.read() {
        for (button, is_down) in states.entry(report.entity).or_default().follow(report) {
            changes.push((Source::Button(report.entity, button), is_down));
        }
    }
    for (pad, gamepad) in &pads {
        let previous = &mut states.entry(pad).or_default().stick;
        let now = direction(gamepad.left_stick(), *previous);
        if now != *previous {
            if let Some(button) = *previous {
                changes.push((Source::Stick(pad, button), false));
            }
            if let Some(button) = now {
                changes.push((Source::Stick(pad, button), true));
            }
            *previous = now;
        }
    }

    for (source, is_down) in changes {
        let Some((pad, button)) = source.button() else { continue };
        // Unlike keys, pads keep reporting to a window that is in the background.
        if !is_down || *window_focus == WindowFocus::Lost {
            presses.release(|held| held == source);
        } else if seats.side_of(pad).is_some() {
            presses.press(InputPress::of(source));
        } else if matches!(source, Source::Button(..))
            && let Some(joined) = seats.join(pad, button)
        {
            seated.write(joined);
        }
    }
}
