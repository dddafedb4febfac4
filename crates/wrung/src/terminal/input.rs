//! Keys, resizes and signals, as one stream.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::keyboard::Keyboard;
use super::signals::Signals;
use crate::session::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Key(Key),
    Redraw,
    /// Control-C.
    Interrupt,
    /// Control-Z.
    SuspendKey,
    /// SIGTSTP.
    SuspendSignal,
    /// SIGCONT, after a stop that the game had no warning of.
    Continued,
    /// A signal to end came, or the terminal is gone.
    Stop,
}

pub(super) struct Inputs {
    pub signals: Signals,
    keyboard: Keyboard,
    waiting: VecDeque<Input>,
}

impl Inputs {
    pub fn catch_signals() -> io::Result<Self> {
        let signals = Signals::catch()?;
        Ok(Self { signals, keyboard: Keyboard::default(), waiting: VecDeque::new() })
    }

    /// Drops the keys that have come so far. Control keys and resizes still count.
    pub fn forget_keys(&mut self) -> io::Result<()> {
        while self.keyboard.has_input() && !self.must_stop() {
            self.read_keyboard()?;
            self.waiting.retain(|input| !matches!(input, Input::Key(_)));
        }
        self.waiting.retain(|input| !matches!(input, Input::Key(_)));
        Ok(())
    }

    /// The next input, or `None` if none comes within a moment.
    pub fn next(&mut self) -> io::Result<Option<Input>> {
        if self.must_stop() {
            return Ok(Some(Input::Stop));
        }
        if self.signals.suspend.take() {
            return Ok(Some(Input::SuspendSignal));
        }
        if self.signals.continued.take() {
            return Ok(Some(Input::Continued));
        }
        if self.signals.resize.take() {
            return Ok(Some(Input::Redraw));
        }
        if self.waiting.is_empty() {
            self.read_keyboard()?;
        }
        Ok(self.waiting.pop_front())
    }

    /// Whether a signal to end has come, or the terminal has hung up.
    pub fn must_stop(&self) -> bool {
        self.signals.terminate.is_set() || !io::stdin().is_terminal()
    }

    /// Whether the game must stop, or a Control-C has been read and is yet to be answered.
    pub fn is_asked_to_end(&self) -> bool {
        self.must_stop() || self.waiting.contains(&Input::Interrupt)
    }

    fn read_keyboard(&mut self) -> io::Result<()> {
        let events = match self.keyboard.read() {
            Ok(events) => events,
            // A hang-up is an ordinary way to end.
            Err(_) if self.must_stop() => Vec::new(),
            Err(error) => return Err(error),
        };
        for event in events {
            match event {
                Event::Key(key) => self.waiting.extend(translate(key)),
                Event::Resize(..) => self.waiting.push_back(Input::Redraw),
                _ => {}
            }
        }
        Ok(())
    }
}

fn translate(key: KeyEvent) -> Option<Input> {
    if key.kind == KeyEventKind::Release {
        return None;
    }
    // Windows reports AltGr, which types letters, as Control and Alt.
    let held = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    Some(Input::Key(match key.code {
        KeyCode::Char(letter) if held == KeyModifiers::CONTROL => match letter.to_ascii_lowercase()
        {
            'c' => return Some(Input::Interrupt),
            'z' => return Some(Input::SuspendKey),
            'r' | 'l' => return Some(Input::Redraw),
            'h' => Key::Backspace,
            'j' => Key::Enter,
            _ => return None,
        },
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        // The keypad, with Num Lock off.
        KeyCode::End => Key::Char('1'),
        KeyCode::PageDown => Key::Char('3'),
        KeyCode::KeypadBegin => Key::Char('5'),
        KeyCode::Home => Key::Char('7'),
        KeyCode::PageUp => Key::Char('9'),
        _ => return None,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_keys_never_pass_for_their_letters() {
        let control = |c| translate(KeyEvent::new(KeyCode::Char(c), KeyModifiers::CONTROL));
        assert_eq!(control('c'), Some(Input::Interrupt));
        assert_eq!(control('r'), Some(Input::Redraw));
        assert_eq!(control('z'), Some(Input::SuspendKey));
        assert_eq!(control('s'), None);
    }

    #[test]
    fn the_keypad_digs_with_num_lock_off() {
        assert_eq!(translate(KeyCode::End.into()), Some(Input::Key(Key::Char('1'))));
    }

    #[test]
    fn a_release_is_not_a_second_press() {
        let key = KeyEvent::new_with_kind(KeyCode::Up, KeyModifiers::NONE, KeyEventKind::Release);
        assert_eq!(translate(key), None);
    }
}
