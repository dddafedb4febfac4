//! Keys and pads, turned into a game's own actions.
//!
//! Every press becomes one [`Stroke`], and every stroke is taken by one reader: the game's
//! [`Bindings`], or the panel on screen. [`InputMode`] says who is asked first.

mod attention;
mod bindings;
mod bot_seats;
mod controls;
mod keyboard;
mod pads;
mod repeat;
mod saved_keys;
mod seats;
mod settings;
mod stroke;
mod translate;

use std::marker::PhantomData;

pub use attention::Interrupted;
use bevy::input::{InputSystems, gamepad};
use bevy::prelude::*;
pub use bindings::{Action, Bindings, Preset, Scope, Verb};
pub use bot_seats::BotSeats;
pub use controls::Controls;
pub use keyboard::{Shortcut, key_cap};
pub use pads::{PadButton, Rumble};
pub use repeat::{Repeater, Timing};
pub use saved_keys::SavedKeys;
pub use seats::{Seat, Seated, Seats};
pub use settings::{InputSettings, PlayerSettings};
pub use stroke::{InputMode, Nav, Source, Stroke, Strokes};
pub use translate::Pressed;

use crate::add_once;

/// The steps from a device to an effect. They run in this order in `PreUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StrokeSystems {
    /// Devices are read into [`Strokes`].
    Read,
    /// A game's bindings take their strokes, and send [`Pressed`].
    Translate,
    /// The panel on screen takes the rest.
    Navigate,
    /// Pressed actions and chosen buttons are carried out, in time for this frame's ticks.
    Act,
}

/// Reads the keyboard and the pads.
pub struct DevicesPlugin;

impl Plugin for DevicesPlugin {
    fn build(&self, app: &mut App) {
        use StrokeSystems::*;
        app.init_resource::<Strokes>()
            .init_resource::<InputMode>()
            .init_resource::<InputSettings>()
            .init_resource::<Seats>()
            .init_resource::<attention::Attention>()
            // An app with no window or no devices has none of these, and then nothing is ever pressed.
            .add_message::<bevy::window::WindowFocused>()
            .add_message::<bevy::input::keyboard::KeyboardInput>()
            .add_message::<gamepad::GamepadConnectionEvent>()
            .add_message::<gamepad::GamepadButtonStateChangedEvent>()
            .add_message::<gamepad::GamepadRumbleRequest>()
            .add_message::<Interrupted>()
            .add_message::<Shortcut>()
            .add_message::<Seated>()
            .add_message::<Rumble>()
            .configure_sets(PreUpdate, (Read, Translate, Navigate, Act).chain().after(InputSystems))
            .add_systems(
                PreUpdate,
                (
                    keyboard::read,
                    attention::follow_focus,
                    seats::follow_plugs,
                    pads::read,
                    stroke::release,
                )
                    .chain()
                    .in_set(Read),
            )
            .add_systems(FixedLast, stroke::settle)
            .add_systems(Update, pads::rumble);
    }
}

/// On a game's board. That game's bindings and controls panel work only while one exists.
#[derive(Component)]
pub struct Listener<A: Action>(PhantomData<A>);

impl<A: Action> Default for Listener<A> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

/// Turns strokes into one game's actions. The game inserts its own [`Bindings<A>`].
pub struct ActionsPlugin<A>(PhantomData<A>);

impl<A> Default for ActionsPlugin<A> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<A: Action> Plugin for ActionsPlugin<A> {
    fn build(&self, app: &mut App) {
        add_once(app, DevicesPlugin);
        app.init_resource::<Repeater<A>>().add_message::<Pressed<A>>().add_systems(
            PreUpdate,
            translate::translate::<A>
                .run_if(any_with_component::<Listener<A>>)
                .in_set(StrokeSystems::Translate),
        );
    }
}
