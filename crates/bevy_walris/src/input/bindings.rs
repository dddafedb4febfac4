//! The fifteen functions and the dash, as actions that can be bound, repeated and shown.

use walris_core::{Function, Key, Keys, Side, Steer, text};
use walris_input::{Action, Bindings, Gesture, PadButton, Preset};
use walris_text::tr;

use crate::BoundInput;

pub(super) fn bindings(keys: Keys) -> Bindings<BoundInput> {
    let steer = |id, label, button, steer| {
        Action::per_side(id, label, button, |side| Function::Steer(side, steer).into())
    };
    let accelerate = steer(
        "accelerate",
        (|| tr!("action-accelerate")) as fn() -> String,
        PadButton::RB,
        Steer::Accelerate,
    );
    let dash = Action::per_side("dash", || tr!("action-dash"), PadButton::RT, BoundInput::Dash);
    let actions = vec![
        steer("up", || tr!("action-up"), PadButton::Up, Steer::Up).repeating(0).by(Gesture::DragUp),
        steer("down", || tr!("action-down"), PadButton::Down, Steer::Down)
            .repeating(0)
            .by(Gesture::DragDown),
        steer("rotate", || tr!("action-rotate"), PadButton::A, Steer::Rotate).by(Gesture::Tap),
        steer("flip", || tr!("action-flip"), PadButton::B, Steer::Flip),
        Action { on_push_forward: true, ..accelerate.repeating(1) },
        Action { is_optional: true, ..dash.by(Gesture::FlickInward) },
        Action::shared(
            "launch speed",
            || tr!("action-launch-speed"),
            Some(PadButton::Y),
            Function::LaunchSpeed.into(),
        ),
        Action::shared(
            "pause",
            || tr!("action-pause"),
            Some(PadButton::Start),
            Function::Pause.into(),
        ),
        Action::shared(
            "help",
            || tr!("action-help"),
            Some(PadButton::Select),
            Function::Help.into(),
        ),
        // These throw a game away, so a pad reaches them through the pause panel.
        Action::shared("restart", || tr!("action-restart"), None, Function::Restart.into()),
        Action::shared("demo", || tr!("action-demo"), None, Function::Demo.into()),
    ];
    let presets = vec![
        preset(|| tr!("preset-default"), "w s q a d  i k u j l  = p h r m", ["e", "o"]),
        preset(
            || tr!("preset-arrows"),
            "w s q a d  Up Down Right Enter Left  = p h r m",
            ["e", "RightShift"],
        ),
        preset(
            || tr!("preset-numeric-pad"),
            "w s q a d  Numpad8 Numpad5 Numpad7 Numpad4 Numpad6  = p h r m",
            ["e", "Numpad9"],
        ),
        preset(|| tr!("preset-azerty"), "z s a q d  i k u j l  = p h r m", ["e", "o"]),
    ];
    let mut bindings = Bindings {
        game_id: "walris",
        actions,
        keys: Vec::new(),
        presets,
        has_focus_mode: true,
        lone_side: None,
    };
    bindings.set_required_keys(BoundInput::pair_with(&keys), None);
    bindings
}

/// `keys` is in the format of `keys.txt`, and `dash_keys` are the left's and the right's.
fn preset(label: fn() -> String, keys: &str, dash_keys: [&str; 2]) -> Preset<BoundInput> {
    let mut keys = BoundInput::pair_with(&text::read_keys(keys).expect("a preset is valid"));
    for (side, word) in Side::BOTH.into_iter().zip(dash_keys) {
        keys.push((BoundInput::Dash(side), Key::from_word(word).expect("a preset names keys")));
    }
    Preset { label, keys }
}
