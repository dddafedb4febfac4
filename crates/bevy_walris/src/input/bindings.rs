//! The fifteen functions, as actions that can be bound, repeated and shown.

use walris_core::{Function, Keys, Steer, text};
use walris_input::{Action, Bindings, PadButton, Preset};
use walris_text::tr;

pub(super) fn bindings(keys: Keys) -> Bindings<Function> {
    let steer = |id, label, button, steer| {
        Action::per_side(id, label, button, |side| Function::Steer(side, steer))
    };
    let accelerate = steer(
        "accelerate",
        (|| tr!("action-accelerate")) as fn() -> String,
        PadButton::RB,
        Steer::Accelerate,
    );
    let actions = vec![
        steer("up", || tr!("action-up"), PadButton::Up, Steer::Up).repeating(0),
        steer("down", || tr!("action-down"), PadButton::Down, Steer::Down).repeating(0),
        steer("rotate", || tr!("action-rotate"), PadButton::A, Steer::Rotate),
        steer("flip", || tr!("action-flip"), PadButton::B, Steer::Flip),
        Action { on_push_forward: true, ..accelerate.repeating(1) },
        Action::shared(
            "launch speed",
            || tr!("action-launch-speed"),
            Some(PadButton::Y),
            Function::LaunchSpeed,
        ),
        Action::shared("pause", || tr!("action-pause"), Some(PadButton::Start), Function::Pause),
        Action::shared("help", || tr!("action-help"), Some(PadButton::Select), Function::Help),
        // These throw a game away, so a pad reaches them through the pause panel.
        Action::shared("restart", || tr!("action-restart"), None, Function::Restart),
        Action::shared("demo", || tr!("action-demo"), None, Function::Demo),
    ];
    let presets = vec![
        preset(|| tr!("preset-default"), "w s q a d  i k u j l  = p h r m"),
        preset(|| tr!("preset-arrows"), "w s q a d  Up Down Right Enter Left  = p h r m"),
        preset(
            || tr!("preset-numeric-pad"),
            "w s q a d  Numpad8 Numpad5 Numpad7 Numpad4 Numpad6  = p h r m",
        ),
        preset(|| tr!("preset-azerty"), "z s a q d  i k u j l  = p h r m"),
    ];
    let keys = keys.iter().collect();
    Bindings { game_id: "walris", actions, keys, presets, has_focus_mode: true, lone_side: None }
}

/// `keys` is in the format of `keys.txt`.
fn preset(label: fn() -> String, keys: &str) -> Preset<Function> {
    Preset { label, keys: text::read_keys(keys).expect("a preset is valid").iter().collect() }
}
