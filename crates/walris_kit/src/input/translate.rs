//! From strokes to a game's actions.

use bevy::prelude::*;

use super::controls::verb_for;
use super::{Action, Bindings, InputMode, InputSettings, PadButton, Repeater, Seats, Strokes};

/// An action's key or button went down. Sent exactly once for each press.
#[derive(Message, Clone, Copy, Debug)]
pub struct Pressed<A: Action>(pub A);

pub(super) fn translate<A: Action>(
    mode: Res<InputMode>,
    bindings: Res<Bindings<A>>,
    settings: Res<InputSettings>,
    mut seats: ResMut<Seats>,
    mut strokes: ResMut<Strokes>,
    mut repeater: ResMut<Repeater<A>>,
    mut pressed: MessageWriter<Pressed<A>>,
) {
    let in_aftershock = strokes.in_aftershock();
    strokes.take(|stroke| {
        let button = stroke.button().map(|(_, button)| button);
        let passes_focus = stroke.is_key(KeyCode::Tab) || button == Some(PadButton::PASS_FOCUS);
        if passes_focus && bindings.focus(&seats, &settings).is_some() && *mode == InputMode::Play {
            seats.focus = seats.focus.other();
            // A held key was meant for the shape that it was pressed on.
            repeater.stop(|_| true);
            return true;
        }

        let Some((verb, player)) = verb_for(stroke, &bindings, &seats, &settings) else {
            return false;
        };
        if *mode != InputMode::Play {
            // A press that comes just too late must not choose a button or type a name.
            if in_aftershock && (verb.is_own() || *mode == InputMode::Modal) {
                return true;
            }
            // No binding may put a panel out of reach. Space can be spared, since Enter chooses too.
            let navigates =
                stroke.nav().is_some() && (verb.is_own() || !stroke.is_key(KeyCode::Space));
            if navigates || *mode == InputMode::Modal {
                return false;
            }
        }

        let side = bindings.steered(&seats, &settings).unwrap_or(player);
        let action = verb.action(side);
        pressed.write(Pressed(action));
        if let Some(lane) = verb.repeat_lane {
            repeater.hold(action, stroke.source, (side, lane), settings.player(player).timing());
        }
        if verb.is_own() && button.is_none() && seats.typed_on != Some(player) {
            seats.typed_on = Some(player);
        }
        // Steering does nothing under a panel, so its key is free to be a button's shortcut.
        *mode == InputMode::Play || !verb.is_own()
    });
}
