//! Giving "here", "wait" and "go", by key, pad or touch.

use bevy::prelude::*;
use bevy_walris::Remote;
use walris_core::Signal;
use walris_input::{InputMode, PadButton, Presses, Seats};
use walris_render::Lettering;
use walris_shell::MoreTouchButtons;
use walris_text::tr;
use walris_ui::Button;

use super::Visit;

/// Each signal's key, that key's cap, and its pad button. A player's own binding for one of these goes first.
const CONTROLS: [(Signal, KeyCode, &str, PadButton); 3] = [
    (Signal::Here, KeyCode::Digit1, "1", PadButton::X),
    (Signal::Wait, KeyCode::Digit2, "2", PadButton::LT),
    (Signal::Go, KeyCode::Digit3, "3", PadButton::LB),
];

#[derive(Message, Clone, Copy)]
pub(super) struct SendSignal(Signal);

pub(super) fn capture(mut commands: Commands, mode: Res<InputMode>, mut presses: ResMut<Presses>) {
    if *mode == InputMode::Modal {
        return;
    }
    presses.take(|press| {
        for (signal, key, _, button) in CONTROLS {
            if press.is_key(key) || press.button().is_some_and(|(_, it)| it == button) {
                commands.write_message(SendSignal(signal));
                return true;
            }
        }
        false
    });
}

pub(super) fn send(
    mut signals: MessageReader<SendSignal>,
    mut visit: ResMut<Visit>,
    mut remote: Single<&mut Remote>,
) {
    for &SendSignal(signal) in signals.read() {
        if visit.has_partner()
            && let Some(player) = visit.client.player()
        {
            player.signal(signal);
            remote.signal(player.side(), signal);
        }
    }
}

/// The cap of each signal's key or pad button, and its name.
fn legend(seats: &Seats) -> Vec<(String, String)> {
    let mut legend = Vec::new();
    for (signal, _, key, button) in CONTROLS {
        let cap = if seats.has_pad() { button.cap() } else { key.to_owned() };
        legend.push((cap, tr!("signal-name", signal = signal.id())));
    }
    legend
}

pub(super) fn buttons(seats: &Seats) -> Vec<Button> {
    let mut buttons = Vec::new();
    for ((signal, ..), (cap, name)) in CONTROLS.into_iter().zip(legend(seats)) {
        buttons.push(Button::new(signal.id(), name, SendSignal(signal)).key_hint(cap));
    }
    buttons
}

/// Shows the signals under the board: as keys, or on a touch screen as buttons.
pub(super) fn follow_seats(
    mut commands: Commands,
    (seats, lettering): (Res<Seats>, Res<Lettering>),
    board: Single<(Entity, &mut Remote)>,
) {
    let (entity, mut remote) = board.into_inner();
    if seats.is_changed() || lettering.is_changed() || remote.is_added() {
        remote.signal_keys = legend(&seats);
        commands.entity(entity).try_insert(MoreTouchButtons(buttons(&seats)));
    }
}
