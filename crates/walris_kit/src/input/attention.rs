//! Whether the players are at the window.

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::Strokes;

/// A player has lost their controls, with the window's focus or a pad's plug. Pause.
#[derive(Message, Clone, Copy, Debug)]
pub struct Interrupted;

#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Attention {
    /// A window may open without the focus, and that interrupts nobody.
    #[default]
    Unknown,
    Here,
    Away,
}

pub(super) fn follow_focus(
    mut keys: MessageReader<KeyboardInput>,
    mut changes: MessageReader<WindowFocused>,
    mut attention: ResMut<Attention>,
    mut strokes: ResMut<Strokes>,
    mut interrupted: MessageWriter<Interrupted>,
) {
    if keys.read().count() > 0 && *attention == Attention::Unknown {
        *attention = Attention::Here;
    }
    for change in changes.read() {
        if !change.focused && *attention == Attention::Here {
            // The releases will go to another window.
            strokes.release(|_| true);
            interrupted.write(Interrupted);
        }
        *attention = if change.focused { Attention::Here } else { Attention::Away };
    }
}
