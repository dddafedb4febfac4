//! The fifteen functions, as the verbs that the kit binds, repeats and shows.

use walris_core::{Function, Keys, PerSide, Steer, text};
use walris_kit::input::{Bindings, PadButton, Preset, Scope, Verb};

/// Beside the default, in the format of `keys.txt`.
const PRESETS: [(&str, &str); 3] = [
    ("Arrows", "w s q a d  Up Down Right Enter Left  = p h r m"),
    ("Numeric pad", "w s q a d  Numpad8 Numpad5 Numpad7 Numpad4 Numpad6  = p h r m"),
    ("AZERTY", "z s a q d  i k u j l  = p h r m"),
];

pub(super) fn bindings(keys: Keys) -> Bindings<Function> {
    let own = |steer: Steer, button, repeat_lane| Verb {
        name: steer.name(),
        scope: Scope::Own(PerSide::from_fn(|side| Function::Steer(side, steer))),
        repeat_lane,
        button: Some(button),
        on_push_forward: steer == Steer::Accelerate,
    };
    let shared = |function: Function, button| Verb {
        name: function.name(),
        scope: Scope::Shared(function),
        repeat_lane: None,
        button,
        on_push_forward: false,
    };
    let verbs = vec![
        own(Steer::Up, PadButton::Up, Some(0)),
        own(Steer::Down, PadButton::Down, Some(0)),
        own(Steer::Rotate, PadButton::A, None),
        own(Steer::Flip, PadButton::B, None),
        own(Steer::Accelerate, PadButton::RB, Some(1)),
        shared(Function::LaunchSpeed, Some(PadButton::Y)),
        shared(Function::Pause, Some(PadButton::Start)),
        shared(Function::Help, Some(PadButton::Select)),
        // These throw a game away, so a pad reaches them through the pause panel.
        shared(Function::Restart, None),
        shared(Function::Demo, None),
    ];
    let others =
        PRESETS.map(|(name, keys)| (name, text::read_keys(keys).expect("a preset is valid")));
    let presets = [("Default", Keys::default())].into_iter().chain(others);
    Bindings {
        game: "walris",
        has_focus_mode: true,
        lone_side: None,
        verbs,
        keys: keys.iter().collect(),
        presets: presets.map(|(name, keys)| Preset { name, keys: keys.iter().collect() }).collect(),
    }
}
