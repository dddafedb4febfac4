//! Whether the window has the keyboard's focus.

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::WindowFocused;

use crate::Presses;

/// A running game should pause.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interrupted {
    /// The window lost the focus, or a player's pad was unplugged.
    LostControls,
    /// Escape was pressed with no panel on screen.
    Escape,
}

#[derive(Resource, Reflect, Clone, Copy, Default, PartialEq, Eq)]
#[reflect(Resource)]
pub(crate) enum WindowFocus {
    /// Nothing has been reported yet. A window may open without the focus, which interrupts nobody.
    #[default]
    Unknown,
    Held,
    Lost,
}

pub(crate) fn follow(
    mut keys: MessageReader<KeyboardInput>,
    mut changes: MessageReader<WindowFocused>,
    mut focus: ResMut<WindowFocus>,
    mut presses: ResMut<Presses>,
    mut interrupted: MessageWriter<Interrupted>,
) {
    if keys.read().count() > 0 && *focus == WindowFocus::Unknown {
        *focus = WindowFocus::Held;
    }
    for change in changes.read() {
        if !change.focused && *focus == WindowFocus::Held {
            // The keys' releases will go to another window.
            presses.release(|_| true);
            interrupted.write(Interrupted::LostControls);
        }
        *focus = if change.focused { WindowFocus::Held } else { WindowFocus::Lost };
    }
}
