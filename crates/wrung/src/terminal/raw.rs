//! Taking over the terminal, and giving it back.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, panic};

use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute};

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal is the game's for as long as this lives.
pub(super) struct RawScreen(());

impl RawScreen {
    pub fn enter() -> io::Result<Self> {
        // A panic prints before it unwinds, and its message would go with the game's screen.
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                restore();
                report(panic);
            }));
        });
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        let screen = Self(());
        execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, cursor::Hide)?;
        Ok(screen)
    }
}

impl Drop for RawScreen {
    fn drop(&mut self) {
        restore();
    }
}

/// Failures are ignored, since a terminal that has hung up needs no restoring.
fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let plain = SetAttribute(Attribute::Reset);
        _ = execute!(io::stdout(), plain, EnableLineWrap, LeaveAlternateScreen, cursor::Show);
        _ = terminal::disable_raw_mode();
    }
}
