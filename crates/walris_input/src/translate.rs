//! From presses to a game's inputs.

use std::marker::PhantomData;

use bevy::prelude::*;

use crate::fingers::Fingers;
use crate::{
    Action, Bindings, GameInput, InputMode, InputPress, InputSettings, Interrupted, PadButton,
    Presses, Repeater, Seats,
};

/// Marks the board that keys, pads and panels act on. A game's bindings work only while one exists.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub struct InputTarget<I: GameInput>(#[reflect(ignore)] PhantomData<I>);

impl<I: GameInput> Default for InputTarget<I> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

/// The key or button of an input went down. This is sent exactly once for each press.
#[derive(Message, Clone, Copy, Debug)]
pub struct Pressed<I: GameInput>(pub I);

/// Who gets a press that is bound to one of the game's actions.
#[derive(PartialEq)]
enum Recipient {
    Game,
    Panel,
    /// Steering does nothing under a panel, so its key is free to be a button's shortcut too.
    Both,
    Nobody,
}

fn recipient<I: GameInput>(
    press: &InputPress,
    action: &Action<I>,
    mode: InputMode,
    is_in_grace: bool,
) -> Recipient {
    if mode == InputMode::Play {
        return Recipient::Game;
    }
    // A press that comes just too late for the game must not choose a button or type a name.
    if is_in_grace && (action.is_per_side() || mode == InputMode::Modal) {
        return Recipient::Nobody;
    }
    // The keys that work a panel go to it even if the game has bound them. The exception is Space
    // on a shared action such as pause, since Enter also chooses a button.
    let game_keeps_space = !action.is_per_side() && press.is_key(KeyCode::Space);
    if mode == InputMode::Modal || (press.nav().is_some() && !game_keeps_space) {
        Recipient::Panel
    } else if action.is_per_side() {
        Recipient::Both
    } else {
        Recipient::Game
    }
}

fn passes_focus(press: &InputPress) -> bool {
    press.is_key(KeyCode::Tab) || press.button().is_some_and(|(_, it)| it == PadButton::PASS_FOCUS)
}

pub(crate) fn set_known_gestures<I: GameInput>(
    bindings: Res<Bindings<I>>,
    mut fingers: ResMut<Fingers>,
) {
    fingers.lone_side = bindings.lone_side;
    fingers.known.clear();
    fingers.known.extend(bindings.actions.iter().filter_map(|action| action.gesture));
}

/// Takes the presses that the game has bound, and sends [`Pressed`] for them.
pub(crate) fn translate<I: GameInput>(
    mode: Res<InputMode>,
    (bindings, settings): (Res<Bindings<I>>, Res<InputSettings>),
    mut seats: ResMut<Seats>,
    mut presses: ResMut<Presses>,
    mut repeater: ResMut<Repeater<I>>,
    mut pressed: MessageWriter<Pressed<I>>,
    mut interrupted: MessageWriter<Interrupted>,
) {
    let is_in_grace = presses.is_in_grace();
    let mut is_still_steering = false;
    presses.take(|press| {
        if *mode == InputMode::Play && press.is_key(KeyCode::Escape) {
            interrupted.write(Interrupted::Escape);
            return true;
        }
        // An Escape that was meant to pause must not skip the prompt that has just come up.
        if *mode == InputMode::Modal && is_in_grace && press.is_key(KeyCode::Escape) {
            return true;
        }
        if *mode == InputMode::Play
            && passes_focus(press)
            && bindings.focus(&seats, &settings).is_some()
        {
            seats.focus = seats.focus.other();
            // A held key was meant for the shape that it was pressed on.
            repeater.stop(|_| true);
            return true;
        }

        let Some((action, player)) = bindings.action_for(press, &seats, &settings) else {
            return false;
        };
        let recipient = recipient(press, action, *mode, is_in_grace);
        if recipient == Recipient::Nobody && action.is_per_side() {
            is_still_steering = true;
        }
        if matches!(recipient, Recipient::Game | Recipient::Both) {
            // A finger's position already gives its side, so focus mode does not redirect it.
            let side = match bindings.common_side(&seats, &settings) {
                Some(common) if !press.source.is_touch() => common,
                _ => player,
            };
            let input = action.input(side);
            pressed.write(Pressed(input));
            if let Some(group) = action.repeat_group {
                repeater.hold(input, press.source, (side, group), settings.player(player).timing());
            }
            if action.is_per_side() && press.button().is_none() {
                // Only a pad that joins reads this, so it is no reason to redraw the controls.
                seats.bypass_change_detection().typed_on = Some(player);
            }
        }
        // True removes the press, so that the panel never sees it.
        matches!(recipient, Recipient::Game | Recipient::Nobody)
    });
    if is_still_steering {
        presses.extend_grace();
    }
}
