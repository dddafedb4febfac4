//! Keys, pads and fingers, turned into a game's own inputs.
//!
//! Every key or button that goes down becomes one [`InputPress`]. The game's [`Bindings`] are asked
//! first, and the panel on screen gets what they leave. [`InputMode`] says how much they may take.
//!
//! ```text
//! keys, pads and pointers ─► Presses ─┬► the game's Bindings ─► Pressed<I> ─► the game
//!                                     └► the panel on screen
//! ```
//!
//! A game lists its [`Action`]s in a [`Bindings`] resource, adds [`ActionsPlugin`], puts an
//! [`InputTarget`] on its board, and reads [`Pressed`] in [`PressSystems::Act`].
//!
//! This crate may use `walris_core`, `walris_ecs`, `walris_text` and Bevy's input, and no renderer or
//! storage. It serves the Walris program alone and promises no stable interface.

mod action;
mod bindings;
mod bounded;
mod controls;
mod dpad;
mod fingers;
mod gesture;
mod key_cap;
mod keyboard;
mod keyboard_layout;
mod keymap;
mod pad_button;
mod pads;
mod plugin;
mod pointer;
mod press;
mod presses;
mod repeat;
mod rumble;
mod saved_keys;
mod seats;
mod settings;
mod translate;
mod window_focus;

pub use action::{Action, GameInput, Scope};
pub use bindings::{Bindings, Preset};
pub use bounded::Bounded;
pub use controls::Controls;
pub use gesture::{Gesture, TAP_SLOP};
pub use key_cap::key_cap;
pub use keyboard::Shortcut;
pub use pad_button::PadButton;
pub use plugin::{ActionsPlugin, DevicesPlugin, PressSystems};
pub use press::{Click, InputPress, Nav, Source};
pub use presses::{InputMode, Presses};
pub use repeat::{Repeater, Timing};
pub use rumble::Rumble;
pub use seats::{Seat, Seated, Seats};
pub use settings::{InputSettings, PlayerSettings, SavedKeys};
pub use translate::{InputTarget, Pressed};
pub use window_focus::Interrupted;
