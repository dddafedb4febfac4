//! Keys and pads, into the session's own keys.

use std::time::Duration;

use bevy::prelude::*;
use walris_core::Side;
use walris_input::{InputMode, InputPress, PadButton, Presses, Repeater, Rumble, Source, Timing};
use walris_shell::FrontDoor;
use walris_ui::ShownPanel;

use super::console::{Console, ConsoleAction, GameEvent};
use super::panels;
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
    (mode, shown, time): (Res<InputMode>, Res<ShownPanel>, Res<Time>),
    mut presses: ResMut<Presses>,
    mut repeater: ResMut<Repeater<ConsoleAction>>,
    mut actions: MessageWriter<ConsoleAction>,
) {
    let stage = console.session().stage();
    // A key that is held into a fall must not walk on from where it ends.
    repeater.stop(|_| stage != Stage::Play || console.is_paused() || console.is_animating());
    repeater.advance(time.delta(), &presses, |action| {
        actions.write(action);
    });

    let picks_letters = shown.id() == Some(panels::LETTERS);
    let is_playing = *mode == InputMode::Play;
    if stage == Stage::Lost && !is_playing && presses.is_in_grace() {
        // The arrows and the space bar are keys of play, and must not choose a button of the ending.
        let mut is_still_playing = false;
        presses.take(|press| {
            let is_key = !matches!(press.source, Source::Click(_));
            is_still_playing |= is_key;
            is_key
        });
        if is_still_playing {
            presses.extend_grace();
        }
    }
    presses.take(|press| {
        // As in the other games, P starts from the front door.
        if shown.id() == Some(FrontDoor::ID)
            && press.keys.contains(&walris_core::Key::Character('p'))
        {
            actions.write(ConsoleAction::Pause(false));
            return true;
        }
        if press.source == Source::InputMethod && stage == Stage::Name {
            actions.write_batch(
                press.text.chars().map(|character| ConsoleAction::Press(Key::Char(character))),
            );
            return true;
        }
        let action = match press.button() {
            Some((_, PadButton::Start)) if picks_letters => Some(ConsoleAction::Press(Key::Enter)),
            Some((_, PadButton::Start))
                if console.is_paused() && matches!(shown.id(), Some("paused" | FrontDoor::ID)) =>
            {
                Some(ConsoleAction::Pause(false))
            }
            Some((_, button)) if is_playing => of_button(button, stage),
            None if is_playing || picks_letters => of_key(press, stage),
            _ => None,
        };
        let Some(action) = action else { return false };
        if stage == Stage::Play && repeats(action) {
            repeater.hold(action, press.source, (Side::Left, 0), REPEAT);
        }
        actions.write(action);
        true
    });
}

/// Walking, climbing and waiting go on while a key is held. Digging does not.
fn repeats(action: ConsoleAction) -> bool {
    match action {
        ConsoleAction::Press(key) => matches!(
            key.command(),
            Some(Command::Walk(_) | Command::Up | Command::Down | Command::Wait)
        ),
        ConsoleAction::ActionButton => true,
        _ => false,
    }
}

fn of_key(press: &InputPress, stage: Stage) -> Option<ConsoleAction> {
    let code = press.code?;
    // By position, so that it works with Num Lock off.
    let keypad = ('1'..).zip(KEYPAD).find(|(_, key)| *key == code).map(|(digit, _)| digit);
    // The letters of play go by what a US keyboard has there, if the layout is not a Latin one.
    let reading = match press.keys.first() {
        Some(&walris_core::Key::Character(character)) if stage != Stage::Name => Some(character),
        _ => None,
    };
    let typed = press.text.chars().next();
    Some(ConsoleAction::Press(match code {
        KeyCode::Escape if matches!(stage, Stage::Name | Stage::Play | Stage::Cleared) => {
            return Some(ConsoleAction::Pause(true));
        }
        KeyCode::Escape => Key::Escape,
        KeyCode::Enter | KeyCode::NumpadEnter => Key::Enter,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::ArrowUp => Key::Up,
        KeyCode::ArrowDown => Key::Down,
        KeyCode::ArrowLeft => Key::Left,
        KeyCode::ArrowRight => Key::Right,
        KeyCode::Space => Key::Char(' '),
        _ => Key::Char(
            keypad
                .or(typed.filter(|typed| matches!(typed, '?' | '<' | '>')))
                .or(reading)
                .or(typed)?,
        ),
    }))
}

fn of_button(button: PadButton, stage: Stage) -> Option<ConsoleAction> {
    Some(ConsoleAction::Press(match (button, stage) {
        (PadButton::Start, Stage::Name | Stage::Play | Stage::Cleared) => {
            return Some(ConsoleAction::Pause(true));
        }
        (PadButton::Up, _) => Key::Up,
        (PadButton::Down, _) => Key::Down,
        (PadButton::Left, _) => Key::Left,
        (PadButton::Right, _) => Key::Right,
        (PadButton::Select, _) => Key::Char('?'),
        (PadButton::A, _) => return Some(ConsoleAction::ActionButton),
        (PadButton::LB, Stage::Play) => Key::Char('1'),
        (PadButton::RB, Stage::Play) => Key::Char('3'),
        (PadButton::LT, Stage::Play) => Key::Char('7'),
        (PadButton::RT, Stage::Play) => Key::Char('9'),
        (PadButton::X, Stage::Play) => Key::RUN_LEFT,
        (PadButton::B, Stage::Play) => Key::RUN_RIGHT,
        (PadButton::Y, Stage::Play) => Key::WAIT_FOR_EVENT,
        (PadButton::X, Stage::NameTaken) => Key::Char('n'),
        (PadButton::Y, Stage::NameTaken) => Key::Char('o'),
        (PadButton::X, Stage::NotSaved) => Key::Char('s'),
        (PadButton::Y, Stage::NotSaved) => Key::Char('q'),
        (PadButton::Start, _) => Key::Enter,
        (PadButton::B, _) => Key::Escape,
        _ => return None,
    }))
}

pub(super) fn rumble(mut events: MessageReader<GameEvent>, mut rumbles: MessageWriter<Rumble>) {
    for GameEvent(event) in events.read() {
        let strength = match event {
            Event::Landed => 0.3,
            Event::MonsterDied { .. } => 0.6,
            Event::Eaten => 1.0,
            _ => continue,
        };
        rumbles.write_batch(Side::BOTH.map(|side| Rumble { side, strength }));
    }
}
