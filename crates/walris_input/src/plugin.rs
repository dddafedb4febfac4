//! The plugins, and the order of their systems.

use std::marker::PhantomData;

use bevy::input::keyboard::KeyboardInput;
use bevy::input::{InputSystems, gamepad};
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused};
use walris_ecs::{GameSystems, TickSystems, add_once, tick_schedule};

use crate::fingers::{self, Fingers};
use crate::window_focus::WindowFocus;
use crate::{
    GameInput, InputMode, InputSettings, InputTarget, Interrupted, Pressed, Presses, Repeater,
    Rumble, Seated, Seats, Shortcut, keyboard, pads, presses, rumble, seats, translate,
    window_focus,
};

/// The steps from a device to an effect. They run in this order in `PreUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PressSystems {
    /// Devices are read into [`Presses`].
    Read,
    /// A game's bindings take their presses, and send [`Pressed`].
    Translate,
    /// The panel on screen takes the rest.
    Navigate,
    /// Games queue their pressed inputs, in time for this frame's ticks.
    Act,
}

/// Reads the keyboard, the pads and the touch screen.
pub struct DevicesPlugin;

impl Plugin for DevicesPlugin {
    fn build(&self, app: &mut App) {
        use PressSystems::*;
        let tick_schedule = tick_schedule(app);
        let read = (
            fingers::read,
            keyboard::read,
            window_focus::follow,
            seats::follow_connections,
            pads::read,
            presses::offer_waiting,
            seats::follow_touch,
        );
        app.register_type::<(Fingers, Presses, InputMode, InputSettings, Seats, WindowFocus)>()
            .init_resource::<Fingers>()
            .init_resource::<Presses>()
            .init_resource::<InputMode>()
            .init_resource::<InputSettings>()
            .init_resource::<Seats>()
            .init_resource::<WindowFocus>()
            // An app with no window or no devices lacks these messages. Nothing is then ever pressed.
            .add_message::<WindowEvent>()
            .add_message::<WindowFocused>()
            .add_message::<KeyboardInput>()
            .add_message::<gamepad::GamepadConnectionEvent>()
            .add_message::<gamepad::GamepadButtonChangedEvent>()
            .add_message::<gamepad::GamepadRumbleRequest>()
            .add_message::<Interrupted>()
            .add_message::<Shortcut>()
            .add_message::<Seated>()
            .add_message::<Rumble>()
            .configure_sets(PreUpdate, (Read, Translate, Navigate, Act).chain().after(InputSystems))
            .add_systems(PreUpdate, read.chain().in_set(Read))
            .add_systems(tick_schedule, presses::note_tick.in_set(TickSystems::React))
            .add_systems(PostUpdate, rumble::send_to_pads);
    }
}

/// Turns presses into one game's inputs, of type `I`. The game inserts its own `Bindings<I>`.
pub struct ActionsPlugin<I>(PhantomData<I>);

impl<I> Default for ActionsPlugin<I> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<I: GameInput> Plugin for ActionsPlugin<I> {
    fn build(&self, app: &mut App) {
        add_once(app, DevicesPlugin);
        app.init_resource::<Repeater<I>>().add_message::<Pressed<I>>().add_systems(
            PreUpdate,
            (translate::set_known_gestures::<I>, translate::translate::<I>)
                .run_if(any_with_component::<InputTarget<I>>)
                .in_set(PressSystems::Translate)
                .in_set(GameSystems::of::<I>()),
        );
    }
}
