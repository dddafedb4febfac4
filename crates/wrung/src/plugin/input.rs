//! Keys and pads, into the sitting's own keys.

use std::time::Duration;

use bevy::prelude::*;
use walris_core::Side;
use walris_kit::input::{InputMode, PadButton, Repeater, Rumble, Source, Stroke, Strokes, Timing};
use walris_kit::panel::Shown;

use super::{Console, Happened, Request, panels};
use crate::rules::{Command, Event};
use crate::session::{Key, Stage};

/// Slower than in the other games: each repeat is a turn, and the monsters take theirs.
const REPEAT: Timing =
    Timing { delay: Duration::from_millis(260), interval: Duration::from_millis(80) };

#[rustfmt::skip]
const KEYPAD: [KeyCode; 9] = {
    use KeyCode::*;
    [Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9]
};

pub(super) fn translate(
    console: Single<&Console>,
    (mode, shown, time): (Res<InputMode>, Res<Shown>, Res<Time>),
    mut strokes: ResMut<Strokes>,
    mut repeater: ResMut<Repeater<Key>>,
    mut requests: MessageWriter<Request>,
) {
    let stage = console.session.stage();
    // A key that is held into a fall must not walk on from where it ends.
    repeater.stop(|_| stage != Stage::Play || console.is_paused || console.next_frame_in.is_some());
    repeater.advance(time.delta(), &strokes, |key| _ = requests.write(Request::Press(key)));

    let picks_letters = shown.id() == Some(panels::LETTERS);
    strokes.take(|stroke| {
        let request = match stroke.button() {
            Some((_, PadButton::Start)) if picks_letters => Some(Request::Press(Key::Enter)),
            Some((_, PadButton::Start)) if shown.id() == Some(panels::PAUSED) => {
                Some(Request::Pause(false))
            }
            Some((_, button)) => of_button(button, stage).filter(|_| *mode == InputMode::Play),
            None => of_key(stroke, stage).filter(|_| *mode == InputMode::Play || picks_letters),
        };
        if let Some(Request::Press(key)) = request
            && stage == Stage::Play
            && matches!(
                key.command(),
                Some(Command::Walk(_) | Command::Up | Command::Down | Command::Wait)
            )
        {
            repeater.hold(key, stroke.source, (Side::Left, 0), REPEAT);
        }
        request.map(|request| requests.write(request)).is_some()
    });
}

fn of_key(stroke: &Stroke, stage: Stage) -> Option<Request> {
    let Source::Key(code) = stroke.source else { return None };
    // By position, so that it works with Num Lock off.
    let keypad = ('1'..).zip(KEYPAD).find(|(_, key)| *key == code).map(|(digit, _)| digit);
    // The letters of play go by what a US keyboard has there, if the layout is not a Latin one.
    let reading = match stroke.keys.first() {
        Some(&walris_core::Key::Character(character)) if stage != Stage::Name => Some(character),
        _ => None,
    };
    let typed = stroke.text.chars().next();
    Some(Request::Press(match code {
        KeyCode::Escape if matches!(stage, Stage::Name | Stage::Play | Stage::Cleared) => {
            return Some(Request::Pause(true));
        }
        KeyCode::Escape => Key::Escape,
        KeyCode::Enter | KeyCode::NumpadEnter => Key::Enter,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::ArrowUp => Key::Up,
        KeyCode::ArrowDown => Key::Down,
        KeyCode::ArrowLeft => Key::Left,
        KeyCode::ArrowRight => Key::Right,
        KeyCode::Space => Key::Char(' '),
        _ => Key::Char(keypad.or(typed.filter(|&typed| typed == '?')).or(reading).or(typed)?),
    }))
}

fn of_button(button: PadButton, stage: Stage) -> Option<Request> {
    Some(Request::Press(match (button, stage) {
        (PadButton::Start, Stage::Name | Stage::Play | Stage::Cleared) => {
            return Some(Request::Pause(true));
        }
        (PadButton::Up, _) => Key::Up,
        (PadButton::Down, _) => Key::Down,
        (PadButton::Left, _) => Key::Left,
        (PadButton::Right, _) => Key::Right,
        (PadButton::Select, _) => Key::Char('?'),
        (PadButton::A, Stage::Play) => Key::Char('5'),
        (PadButton::LB, Stage::Play) => Key::Char('1'),
        (PadButton::RB, Stage::Play) => Key::Char('3'),
        (PadButton::LT, Stage::Play) => Key::Char('7'),
        (PadButton::RT, Stage::Play) => Key::Char('9'),
        (PadButton::X, Stage::NameTaken) => Key::Char('n'),
        (PadButton::X, Stage::NotSaved) => Key::Char('s'),
        (PadButton::Y, Stage::NotSaved) => Key::Char('q'),
        (PadButton::A | PadButton::Start, _) => Key::Enter,
        (PadButton::B, _) => Key::Escape,
        _ => return None,
    }))
}

pub(super) fn rumble(mut events: MessageReader<Happened>, mut rumbles: MessageWriter<Rumble>) {
    for Happened(event) in events.read() {
        let strength = match event {
            Event::Landed => 0.3,
            Event::MonsterDied { .. } => 0.6,
            Event::Eaten => 1.0,
            _ => continue,
        };
        rumbles.write_batch(Side::BOTH.map(|side| Rumble { side, strength }));
    }
}
