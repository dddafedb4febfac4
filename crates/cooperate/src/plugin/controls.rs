//! Keys, pads and the bot.

use walris_core::Side;
use walris_kit::cabinet::{Command, Controlled, Think};
use walris_kit::input::{PadButton, Verb};

use crate::bot::Bot;
use crate::rules::{Event, Game, Input, Move, Turn};

impl Controlled for Game {
    const PAUSE_AND_HELP: [Option<PadButton>; 2] =
        [Some(PadButton::Start), Some(PadButton::Select)];

    const PRESETS: &[(&str, [&str; 2])] = &[
        ("Default", ["a d s w q e c", "j l k i u o n"]),
        ("Arrows", ["a d s w q e c", "Left Right Down Up , . /"]),
        (
            "Numeric pad",
            ["a d s w q e c", "Numpad4 Numpad6 Numpad5 Numpad8 Numpad7 Numpad9 Numpad0"],
        ),
        ("AZERTY", ["q d s z a e c", "j l k i u o n"]),
    ];

    fn verbs() -> Vec<Verb<Command<Input>>> {
        let verb =
            |name, button, action| Command::verb(name, button, |side| Input::new(side, action));
        vec![
            Verb { repeat_lane: Some(0), ..verb("move left", PadButton::Left, Move::Left) },
            Verb { repeat_lane: Some(0), ..verb("move right", PadButton::Right, Move::Right) },
            Verb {
                repeat_lane: Some(1),
                ..verb("soft drop", PadButton::Down, Move::SoftDrop(true))
            },
            verb("hard drop", PadButton::Up, Move::HardDrop),
            verb("turn left", PadButton::B, Move::Turn(Turn::Anticlockwise)),
            verb("turn right", PadButton::A, Move::Turn(Turn::Clockwise)),
            verb("hold", PadButton::LB, Move::Hold),
        ]
    }

    fn release(Input { side, action }: Input) -> Option<Input> {
        (action == Move::SoftDrop(true)).then_some(Input::new(side, Move::SoftDrop(false)))
    }

    fn rumble(event: &Event) -> Option<(Option<Side>, f32)> {
        Some(match event {
            Event::Locked(piece) => (Some(piece.side), 0.2),
            Event::ToppedOut(side) => (Some(*side), 1.0),
            Event::Cleared(clear) => (None, (0.4 + 0.15 * clear.rows.len() as f32).min(1.0)),
            _ => return None,
        })
    }

    fn bot(side: Side) -> Option<Think<Self>> {
        let mut bot = Bot::new(side);
        Some(Box::new(move |game| bot.think(game)))
    }
}
