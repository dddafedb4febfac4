//! Reads the keyboard, and puts clicks and composed text in their places among its presses.

use bevy::input::keyboard::{Key as Logical, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;
use walris_core::Key;

use crate::keyboard_layout::KeyboardLayout;
use crate::pointer::Pointer;
use crate::{InputPress, Presses, Source, keymap};

/// A character was pressed with Control, or with Super, which a Mac calls Command. No game or panel
/// gets it: it is the program's.
#[derive(Message, Clone, Debug)]
pub struct Shortcut(pub Vec<Key>);

pub(crate) fn read(
    mut keys: MessageReader<KeyboardInput>,
    mut window_events: MessageReader<WindowEvent>,
    mut presses: ResMut<Presses>,
    mut shortcuts: MessageWriter<Shortcut>,
    mut layout: Local<KeyboardLayout>,
    mut pointer: Local<Pointer>,
) {
    // Only `WindowEvent` tells whether a click came before a key or after it. The keys themselves
    // come from their own messages, which a host app or a test may send with no window.
    let mut keys = keys.read();
    for event in window_events.read() {
        if let WindowEvent::KeyboardInput(_) = event
            && let Some(key) = keys.next()
        {
            read_key(key, &mut presses, &mut shortcuts, &mut layout);
        } else if let WindowEvent::Ime(Ime::Commit { value, .. }) = event
            && !presses.host_has_keyboard
        {
            presses.tap(InputPress { text: value.clone(), ..InputPress::of(Source::InputMethod) });
        } else if let Some(click) = pointer.follow(event) {
            presses.tap(InputPress::of(Source::Click(click)));
        }
    }
    for key in keys {
        read_key(key, &mut presses, &mut shortcuts, &mut layout);
    }
}

fn read_key(
    input: &KeyboardInput,
    presses: &mut Presses,
    shortcuts: &mut MessageWriter<Shortcut>,
    layout: &mut KeyboardLayout,
) {
    // `Repeater` replaces the system's key repeat. That repeats only the last key pressed, so one
    // player's key would stop the other's.
    if input.repeat {
        return;
    }
    let source = Source::Key(input.key_code);
    if !input.state.is_pressed() || presses.host_has_keyboard {
        presses.release(|held| held == source);
        return;
    }

    let is_held = |codes: &[KeyCode]| {
        presses.held().iter().any(|press| codes.iter().any(|&code| press.is_key(code)))
    };
    let shift = is_held(&[KeyCode::ShiftLeft, KeyCode::ShiftRight]);
    // Windows reports AltGr, which types characters, as Control with the right Alt.
    let control =
        is_held(&[KeyCode::ControlLeft, KeyCode::ControlRight]) && !is_held(&[KeyCode::AltRight]);
    let command = is_held(&[KeyCode::SuperLeft, KeyCode::SuperRight]);
    let typed = match &input.logical_key {
        Logical::Character(text) => text.chars().next(),
        Logical::Dead(accent) => *accent,
        _ => None,
    };
    let code = keymap::acts_as(input.key_code, &input.logical_key);
    let keys = layout.readings(code, typed, shift);
    if (control || command) && typed.is_some() {
        shortcuts.write(Shortcut(keys));
    } else {
        let text = input.text.as_deref().unwrap_or_default().to_owned();
        presses.press(InputPress { source, code: Some(code), keys, text });
    }
}
