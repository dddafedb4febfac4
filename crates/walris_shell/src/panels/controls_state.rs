//! What the controls panel does: rebinding by pressing, presets, seats and key repeat.

use bevy::prelude::*;
use walris_core::Side;
use walris_input::{Bindings, GameInput, InputSettings, Nav, Presses, Seats, Source};
use walris_text::tr;

use crate::{OpenPage, Page};

/// The players changed the keys in the panel. Whoever owns the keys stores them.
#[derive(Message, Clone, Copy, Debug)]
pub struct KeysRebound;

#[derive(Reflect, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Tab {
    #[default]
    Keys,
    Pads,
    Handling,
}

/// One binding on the open tab: an action's place in the list, and a side.
#[derive(Reflect, Clone, Copy, PartialEq, Eq)]
pub(super) struct Slot {
    pub action: usize,
    pub side: Side,
}

#[derive(Reflect, Clone, Default, PartialEq, Eq)]
pub(super) enum Rebinding {
    #[default]
    Idle,
    /// The next press replaces this binding.
    Listening(Slot),
    /// The last press could not be bound, for this reason.
    Refused(String),
}

#[derive(Resource, Reflect, Default)]
#[reflect(Resource)]
pub(super) struct ControlsState {
    pub tab: Tab,
    pub rebinding: Rebinding,
}

/// What the panel's buttons do.
#[derive(Message, Clone, Copy)]
pub(super) enum ControlsAction {
    Open(Tab),
    Listen(Slot),
    Preset(usize),
    ResetButtons,
    SwapSeats,
    Vacate(Side),
    /// Changes a side's repeat delay by so many milliseconds.
    Delay(Side, i16),
    /// Changes a side's repeat interval by so many milliseconds.
    Interval(Side, i16),
    FocusMode(bool),
    Rumble(bool),
}

pub(super) fn respond<I: GameInput>(
    mut actions: MessageReader<ControlsAction>,
    page: Res<OpenPage>,
    mut state: ResMut<ControlsState>,
    mut bindings: ResMut<Bindings<I>>,
    mut settings: ResMut<InputSettings>,
    mut seats: ResMut<Seats>,
    mut rebound: MessageWriter<KeysRebound>,
) {
    if !page.is(Page::Controls) {
        // Ready for the next time that the panel opens.
        state.tab = if seats.has_pad() { Tab::Pads } else { Tab::Keys };
        state.rebinding = Rebinding::Idle;
        return;
    }
    for &action in actions.read() {
        let before = std::mem::take(&mut state.rebinding);
        match action {
            ControlsAction::Open(tab) => state.tab = tab,
            // Choosing the binding that is already listening cancels the rebinding.
            ControlsAction::Listen(slot) if before == Rebinding::Listening(slot) => {}
            ControlsAction::Listen(slot) => state.rebinding = Rebinding::Listening(slot),
            ControlsAction::Preset(index) => {
                bindings.keys = bindings.presets[index].keys.clone();
                rebound.write(KeysRebound);
            }
            ControlsAction::ResetButtons => bindings.reset_buttons(&mut settings),
            ControlsAction::SwapSeats => seats.swap(),
            ControlsAction::Vacate(side) => seats.vacate(side),
            ControlsAction::Delay(side, ms) => settings.player_mut(side).repeat_delay_ms.nudge(ms),
            ControlsAction::Interval(side, ms) => {
                settings.player_mut(side).repeat_interval_ms.nudge(ms)
            }
            ControlsAction::FocusMode(is_on) => settings.focus_mode = is_on,
            ControlsAction::Rumble(is_on) => settings.rumble = is_on,
        }
    }
}

/// While the panel listens, the next press is the new binding and nothing else.
pub(super) fn capture<I: GameInput>(
    page: Res<OpenPage>,
    mut presses: ResMut<Presses>,
    mut state: ResMut<ControlsState>,
    mut bindings: ResMut<Bindings<I>>,
    mut settings: ResMut<InputSettings>,
    mut rebound: MessageWriter<KeysRebound>,
) {
    if !page.is(Page::Controls) {
        return;
    }
    presses.take(|press| {
        let Rebinding::Listening(Slot { action, side }) = state.rebinding else { return false };
        let action = bindings.actions[action];
        let outcome = match (state.tab, press.source, press.button()) {
            (_, Source::Click(_), _) => return false,
            (Tab::Pads, _, Some((_, button))) => {
                bindings.rebind_button(&action, side, button, &mut settings)
            }
            _ if press.nav() == Some(Nav::Back) => Ok(()),
            (Tab::Keys, Source::Key(_), _) => {
                let outcome = match press.keys.first() {
                    Some(&key) => bindings.rebind_key(action.input(side), key),
                    None => Err(tr!("key-cannot-be-bound")),
                };
                if outcome.is_ok() {
                    rebound.write(KeysRebound);
                }
                outcome
            }
            _ => return true,
        };
        state.rebinding = match outcome {
            Ok(()) => Rebinding::Idle,
            Err(reason) => Rebinding::Refused(reason),
        };
        true
    });
}
