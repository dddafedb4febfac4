//! Stopping for a Unix shell, and waiting for its `fg`.

use std::time::Duration;
use std::{io, thread};

use rustix::process::{self, Signal};

use super::signals::Signals;

const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(20);

/// Whether a shell runs the program as a job, and so could bring it back after Control-Z.
///
/// Under `xterm -e` or `ssh -t` none does: the program is in the group that leads its session.
pub(super) fn is_shell_job() -> bool {
    let group = process::getpgrp();
    process::getsid(None).is_ok_and(|session| session != group)
        && rustix::termios::tcgetpgrp(io::stdin()) == Ok(group)
}

/// What a stop applies to.
#[derive(Clone, Copy, Debug)]
pub(super) enum Scope {
    /// The whole job, as Control-Z means. The shell may be waiting for a script that runs the game.
    Job,
    /// Only this process, as a signal to it means.
    Process,
}

/// Stops the program until it is continued. Give the terminal back first.
pub(super) fn stop(scope: Scope, signals: &Signals) -> io::Result<()> {
    signals.continued.take();
    // SIGTSTP is caught, so it would stop nothing.
    match scope {
        Scope::Job => process::kill_current_process_group(Signal::STOP)?,
        Scope::Process => process::kill_process(process::getpid(), Signal::STOP)?,
    }
    // The signal need not have stopped this thread by the time that it is sent.
    while !signals.continued.is_set() && !signals.terminate.is_set() {
        thread::sleep(TIME_BETWEEN_LOOKS);
    }
    Ok(())
}

/// Waits while the program runs in the background, as after `bg`, unless it is told to end.
pub(super) fn wait_for_foreground(signals: &Signals) {
    while is_in_background() && !signals.terminate.is_set() {
        thread::sleep(TIME_BETWEEN_LOOKS);
    }
    // Whatever asked for a stop or ended one before now has been answered.
    signals.suspend.take();
    signals.continued.take();
}

fn is_in_background() -> bool {
    rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|group| group != process::getpgrp())
}
