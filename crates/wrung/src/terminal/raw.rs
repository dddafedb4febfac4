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
        #[cfg(unix)]
        super::keyboard::Keyboard::limit_wait()?;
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

#[cfg(all(test, unix))]
mod tests {
    use std::env;
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// It runs itself again in a pseudo-terminal, and panics there.
    #[test]
    fn a_panic_gives_the_terminal_back_with_its_message_in_view() {
        const IN_TERMINAL: &str = "WRUNG_TEST_IN_TERMINAL";
        if env::var_os(IN_TERMINAL).is_some() {
            let _screen = RawScreen::enter().unwrap();
            panic!("the last words");
        }
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
        command.env(IN_TERMINAL, "1");
        let pair =
            native_pty_system().openpty(PtySize { rows: 200, ..PtySize::default() }).unwrap();
        let mut program = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut bytes = Vec::new();
        pair.master.try_clone_reader().unwrap().read_to_end(&mut bytes).unwrap();
        assert!(!program.wait().unwrap().success());

        let mut terminal = vt100::Parser::new(200, 80, 0);
        terminal.process(&bytes);
        let screen = terminal.screen();
        assert!(String::from_utf8_lossy(&bytes).contains("\x1b[?1049h"), "it took the terminal");
        assert!(screen.contents().contains("the last words"));
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert!(format!("{:?}", pair.master.get_termios().unwrap().local_flags).contains("ICANON"));
    }
}
