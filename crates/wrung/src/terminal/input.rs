//! Keys, resizes and signals, as one stream.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use signal_hook::consts::TERM_SIGNALS;

use crate::session::Key;

/// The longest that a signal goes unnoticed.
const PATIENCE: Duration = Duration::from_millis(100);

#[cfg(unix)]
const HANG_UP: &[i32] = &[signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const HANG_UP: &[i32] = &[];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Key(Key),
    Redraw,
    /// Control-C.
    Interrupt,
    /// A signal came, or the terminal is gone.
    Stop,
}

pub(super) struct Inputs {
    stop: Arc<AtomicBool>,
    sender: Sender<(Instant, io::Result<Input>)>,
    receiver: Receiver<(Instant, io::Result<Input>)>,
    /// Keys that came earlier than this are dropped.
    listens_from: Instant,
}

impl Inputs {
    pub fn catch_signals() -> io::Result<Self> {
        let (stop, (sender, receiver)) = (Arc::default(), mpsc::channel());
        for &signal in TERM_SIGNALS.iter().chain(HANG_UP) {
            signal_hook::flag::register(signal, Arc::clone(&stop))?;
        }
        Ok(Self { stop, sender, receiver, listens_from: Instant::now() })
    }

    /// Keys have a thread of their own, because crossterm never returns from reading a terminal
    /// that has hung up, and the game must still be saved then.
    pub fn read_keys(&mut self) -> io::Result<()> {
        let (stop, sender) = (Arc::clone(&self.stop), self.sender.clone());
        let read = move || {
            while !stop.load(Ordering::SeqCst) {
                let Some(input) = poll().transpose() else { continue };
                let has_failed = input.is_err();
                if sender.send((Instant::now(), input)).is_err() || has_failed {
                    break;
                }
            }
        };
        thread::Builder::new().spawn(read).map(drop)
    }

    /// Drops the keys that have come so far. Control-C and resizes still count.
    pub fn forget_keys(&mut self) {
        self.listens_from = Instant::now();
    }

    /// Waits for the next input.
    pub fn next(&self) -> io::Result<Input> {
        while !self.stop.load(Ordering::SeqCst) && io::stdin().is_terminal() {
            match self.receiver.recv_timeout(PATIENCE) {
                Ok((came, Ok(Input::Key(_)))) if came < self.listens_from => {}
                Ok((_, input)) => return input,
                Err(_) => {}
            }
        }
        Ok(Input::Stop)
    }
}

impl Drop for Inputs {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::SeqCst);
    }
}

fn poll() -> io::Result<Option<Input>> {
    Ok(match event::poll(PATIENCE)?.then(event::read).transpose()? {
        Some(Event::Key(key)) => translate(key),
        Some(Event::Resize(..)) => Some(Input::Redraw),
        _ => None,
    })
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
