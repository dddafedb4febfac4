//! The console's buttons, and their like on a keyboard.

use walris_core::Side;
use walris_kit::cabinet::{Command, Controlled};
use walris_kit::input::{PadButton, Verb};

use super::Controls;
use crate::rules::{Action, Change, Event, Game, Input, Options, Spell};

/// In the order of [`Spell::ALL`].
const SPELLS: [(&str, PadButton); 9] = [
    ("freeze", PadButton::Start),
    ("new block", PadButton::A),
    ("move up", PadButton::Up),
    ("shorten", PadButton::LB),
    ("lengthen", PadButton::RB),
    ("cut line", PadButton::X),
    ("cut upper half", PadButton::Y),
    ("compress down", PadButton::LT),
    ("compress left", PadButton::RT),
];

impl Controlled for Game {
    /// Start is Freeze.
    const PAUSE_AND_HELP: [Option<PadButton>; 2] = [Some(PadButton::Select), None];

    const PRESETS: &[(&str, [&str; 2])] = &[
        (
            "Default",
            [
                "a d s q  Space e w 1 2 3 4 5 6",
                "Left Right Down RightShift  Enter / Up 7 8 9 0 - =",
            ],
        ),
        (
            "Numeric pad",
            [
                "a d s q  Space e w 1 2 3 4 5 6",
                "Left Right Down Numpad0  NumpadEnter NumpadDot Up Numpad1 Numpad2 Numpad4 Numpad5 Numpad7 Numpad8",
            ],
        ),
        (
            "AZERTY",
            [
                "q d s a  Space e z 1 2 3 4 5 6",
                "Left Right Down RightShift  Enter ! Up 7 8 9 0 ) =",
            ],
        ),
    ];

    fn verbs() -> Vec<Verb<Command<Input>>> {
        let verb =
            |name, button, action| Command::verb(name, button, |side| Input::new(side, action));
        let steering = [
            Verb { repeat_lane: Some(0), ..verb("move left", PadButton::Left, Action::Left) },
            Verb { repeat_lane: Some(0), ..verb("move right", PadButton::Right, Action::Right) },
            Verb {
                repeat_lane: Some(1),
                ..verb("fall fast", PadButton::Down, Action::FastFall(true))
            },
            verb("rotate", PadButton::B, Action::Rotate),
        ];
        let spells = SPELLS.into_iter().zip(Spell::ALL);
        steering
            .into_iter()
            .chain(spells.map(|((name, button), spell)| verb(name, button, Action::Cast(spell))))
            .collect()
    }

    fn release(Input { side, action }: Input) -> Option<Input> {
        (action == Action::FastFall(true)).then_some(Input::new(side, Action::FastFall(false)))
    }

    fn rumble(event: &Event) -> Option<(Option<Side>, f32)> {
        Some(match event {
            Event::Block { side, change: Change::Landed, .. } => (Some(*side), 0.2),
            Event::Cast { side, spell, .. } => (Some(*side), 0.2 + spell.cost() as f32 / 60.0),
            Event::Cleared { .. } => (None, 0.7),
            Event::Over => (None, 1.0),
            _ => return None,
        })
    }

    fn is_start(input: Input) -> bool {
        input.action == Action::Cast(Spell::Freeze)
    }

    fn lone_side(options: Options) -> Option<Side> {
        (!options.two_players).then_some(Side::Left)
    }
}

/// The cap of whatever a side's player presses for an action.
pub(super) fn cap(controls: &Controls, side: Side, action: Action) -> String {
    controls.cap(Command::Play(Input::new(side, action)))
}
