//! WRUNG in a terminal.

mod input;
mod painter;
mod raw;

use std::io::{self, IsTerminal, Write};
use std::panic::{self, AssertUnwindSafe};
use std::thread;

use crossterm::style::Colored;
use walris_storage::{DataDir, FileError};
use walris_text::tr;

use self::input::{Input, Inputs};
pub use self::painter::Painter;
use self::raw::RawScreen;
use crate::files::ResumeError;
use crate::rules::Size;
use crate::session::{Frame, Key, Session, Stage};

/// Why the game could not start, or ended badly.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Input or output is a file or a pipe.
    #[error("{}", tr!("wrung-terminal-missing"))]
    NotATerminal,
    /// The save that was asked for cannot be used.
    #[error(transparent)]
    Resume(#[from] ResumeError),
    /// The game had to stop, and could not be saved.
    #[error("{}", tr!("wrung-terminal-not-saved", error = .0.to_string()))]
    NotSaved(#[from] FileError),
    /// The terminal could not be read or written.
    #[error("{}", tr!("wrung-terminal-failed", error = .0.to_string()))]
    Terminal(#[from] io::Error),
}

/// Plays a new game, or resumes the one saved under a name, and then prints the log.
///
/// Whatever stops it, be that Control-C, a signal or a panic, the terminal is restored and unsaved
/// turns are saved. Signals no longer end the process afterwards, so the program should end soon.
///
/// # Errors
///
/// If the game cannot be resumed or saved, or there is no working terminal.
pub fn play(dir: &DataDir, resume: Option<&str>, seed: u64) -> Result<(), Error> {
    let resumed = resume.map(|name| Session::resume(dir.clone(), name, seed)).transpose()?;
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err(Error::NotATerminal);
    }
    let mut session = resumed.unwrap_or_else(|| Session::new(dir.clone(), Size::DEFAULT, seed));

    // After a panic the session is only saved, and a save checks the game first.
    let played = panic::catch_unwind(AssertUnwindSafe(|| run(&mut session)));
    let saved = session.quit();
    // The terminal may be gone by now.
    _ = io::stdout().write_all(session.farewell().as_bytes());
    let played = played.unwrap_or_else(|panic| panic::resume_unwind(panic));
    saved?;
    Ok(played?)
}

fn run(session: &mut Session) -> io::Result<()> {
    let mut inputs = Inputs::catch_signals()?;
    let _raw = RawScreen::enter()?;
    inputs.read_keys()?;
    let mut painter = Painter::new(!Colored::ansi_color_disabled());
    // The log is printed afterwards, where it stays in view.
    while !matches!(session.stage(), Stage::Log | Stage::Done) {
        let fits = show(session, &mut painter, &mut inputs)?;
        match inputs.next()? {
            Input::Key(Key::Char('r' | 'R')) if session.stage() != Stage::Name => painter.forget(),
            // Nobody should move blind, or type a name that way.
            Input::Key(Key::Char('s' | 'S')) if !fits => _ = session.save(),
            Input::Key(key) if fits => session.press(key),
            Input::Key(_) => {}
            Input::Redraw => painter.forget(),
            // If the save fails the player sees why, and may insist.
            Input::Interrupt if session.stage() != Stage::NotSaved => _ = session.quit(),
            Input::Interrupt | Input::Stop => break,
        }
    }
    Ok(())
}

/// Shows the latest turn and what follows it. Returns whether the terminal is big enough.
fn show(session: &mut Session, painter: &mut Painter, inputs: &mut Inputs) -> io::Result<bool> {
    let usual = Size::DEFAULT;
    // A serial line may not know its size.
    let known = crossterm::terminal::size().ok().filter(|&(columns, lines)| columns.min(lines) > 0);
    let (columns, lines) = known.unwrap_or((usual.columns(), usual.lines()));
    session.resize(Size::nearest(columns.min(usual.columns()), lines.min(usual.lines())));

    let out = &mut io::stdout();
    // The last frame is the screen itself.
    while let Some(frame) = session.next_frame().filter(|_| session.has_frames()) {
        painter.paint(out, &frame.screen, (columns, lines))?;
        thread::sleep(Frame::TIME);
        // A key that is held into a fall must not walk on from where it ends.
        inputs.forget_keys();
    }
    painter.paint(out, &session.screen(), (columns, lines))
}
