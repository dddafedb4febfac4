//! Signals, as flags that the game looks at between keys.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Whether a signal has come.
#[derive(Debug, Default)]
pub(super) struct Flag(Arc<AtomicBool>);

impl Flag {
    fn catch(&self, signal: i32) -> io::Result<()> {
        signal_hook::flag::register(signal, Arc::clone(&self.0))?;
        Ok(())
    }

    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::SeqCst)
    }

    /// Clears the flag, and returns whether it was set.
    pub fn take(&self) -> bool {
        self.0.swap(false, Ordering::SeqCst)
    }
}

/// The signals that the game answers. They stay caught until the program ends.
#[derive(Debug, Default)]
pub(super) struct Signals {
    pub terminate: Flag,
    pub resize: Flag,
    pub suspend: Flag,
    /// The program was stopped, and runs again.
    pub continued: Flag,
}

impl Signals {
    pub fn catch() -> io::Result<Self> {
        let signals = Self::default();
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signals.terminate.catch(signal)?;
        }
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGCONT, SIGHUP, SIGTSTP, SIGWINCH};

            signals.terminate.catch(SIGHUP)?;
            signals.resize.catch(SIGWINCH)?;
            signals.suspend.catch(SIGTSTP)?;
            signals.continued.catch(SIGCONT)?;
        }
        Ok(signals)
    }
}
