//! WRUNG in a terminal.

#[cfg(unix)]
mod decode;
mod input;
#[cfg(unix)]
mod job_control;
mod keyboard;
mod painter;
mod raw;
mod signals;

use std::io::{self, IsTerminal, Write};
use std::panic::{self, AssertUnwindSafe};
use std::thread;
use std::time::Instant;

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
    let mut raw = RawScreen::enter()?;
    let mut painter = Painter::new(!Colored::ansi_color_disabled());
    let mut clock = Instant::now();
    // The log is printed afterwards, where it stays in view.
    while !matches!(session.stage(), Stage::Log | Stage::Done) {
        let fits = show(session, &mut painter, &mut inputs)?;
        let Some(input) = wait(session, &mut inputs, &mut clock)? else { continue };
        match input {
            Input::Key(Key::Char('r' | 'R')) if session.stage() != Stage::Name => painter.forget(),
            // While the terminal is too small to show the game, the only key that works is save.
            Input::Key(Key::Char('s' | 'S')) if !fits => _ = session.save(),
            Input::Key(key) if fits => session.press(key),
            Input::Key(_) => {}
            Input::Redraw => painter.forget(),
            Input::SuspendKey | Input::SuspendSignal | Input::Continued => {
                session.autosave();
                let Some(taken_back) = suspend(raw, input, &inputs)? else { break };
                raw = taken_back;
                painter.forget();
            }
            // If the save fails the player sees why, and may insist.
            Input::Interrupt if session.stage() != Stage::NotSaved => _ = session.quit(),
            Input::Interrupt | Input::Stop => break,
        }
    }
    Ok(())
}

/// Waits for an input, and tells the session of the time since `clock`. It gives `None` if the
/// screen changes first.
fn wait(
    session: &mut Session,
    inputs: &mut Inputs,
    clock: &mut Instant,
) -> io::Result<Option<Input>> {
    loop {
        let input = inputs.next()?;
        let elapsed = clock.elapsed();
        *clock += elapsed;
        let has_screen_changed = session.advance(elapsed);
        if input.is_some() || has_screen_changed {
            return Ok(input);
        }
    }
}

/// Gives the terminal to the shell and takes it back after `fg`. It gives `None` if the program is
/// told to end meanwhile.
#[cfg(unix)]
fn suspend(raw: RawScreen, cause: Input, inputs: &Inputs) -> io::Result<Option<RawScreen>> {
    use self::job_control::{Scope, is_shell_job, stop, wait_for_foreground};

    let scope = match cause {
        Input::SuspendKey if !is_shell_job() => return Ok(Some(raw)),
        Input::SuspendKey => Some(Scope::Job),
        Input::SuspendSignal => Some(Scope::Process),
        _ => None,
    };
    if let Some(scope) = scope {
        drop(raw);
        stop(scope, &inputs.signals)?;
        wait_for_foreground(&inputs.signals);
    } else {
        // The stop is over, and the shell may have changed the terminal's modes during it.
        wait_for_foreground(&inputs.signals);
        drop(raw);
    }
    if inputs.must_stop() { Ok(None) } else { RawScreen::enter().map(Some) }
}

/// Only Unix can suspend a program.
#[cfg(not(unix))]
fn suspend(raw: RawScreen, _: Input, _: &Inputs) -> io::Result<Option<RawScreen>> {
    Ok(Some(raw))
}

/// Shows the latest turns and what follows them. Returns whether the terminal is big enough.
fn show(session: &mut Session, painter: &mut Painter, inputs: &mut Inputs) -> io::Result<bool> {
    let usual = Size::DEFAULT;
    // A serial line may not know its size.
    let known = crossterm::terminal::size().ok().filter(|&(columns, lines)| columns.min(lines) > 0);
    let (columns, lines) = known.unwrap_or((usual.columns(), usual.lines()));
    session.resize(Size::nearest(columns.min(usual.columns()), lines.min(usual.lines())));

    let out = &mut io::stdout();
    while let Some(frame) = session.next_frame() {
        // The last frame is the screen itself.
        if !session.has_frames() {
            break;
        }
        // A long wait takes seconds to show, and ending the program must not wait for that.
        if !inputs.is_asked_to_end() {
            painter.paint(out, &frame.screen, (columns, lines))?;
            thread::sleep(Frame::TIME);
        }
        // A key that is held into a fall or a run must not walk on from where it ends.
        inputs.forget_keys()?;
    }
    painter.paint(out, &session.screen(), (columns, lines))
}
