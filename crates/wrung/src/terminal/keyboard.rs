//! Reading keys, without ever waiting for long.

use std::io;
use std::time::Duration;

use crossterm::event::Event;

#[cfg(unix)]
use super::decode::Decoder;

/// The longest that a read waits, and so that a signal or an autosave does.
pub(super) const POLL_TIME: Duration = Duration::from_millis(100);

/// The keys of a terminal that is in raw mode.
#[derive(Debug, Default)]
pub(super) struct Keyboard {
    #[cfg(unix)]
    decoder: Decoder,
}

#[cfg(unix)]
impl Keyboard {
    /// Makes a read of a raw terminal give up after [`POLL_TIME`]. Leaving raw mode undoes it.
    pub fn limit_wait() -> io::Result<()> {
        use rustix::termios::{OptionalActions, SpecialCodeIndex, tcgetattr, tcsetattr};

        let mut modes = tcgetattr(io::stdin())?;
        modes.special_codes[SpecialCodeIndex::VMIN] = 0;
        // This one counts tenths of a second.
        modes.special_codes[SpecialCodeIndex::VTIME] = (POLL_TIME.as_millis() / 100) as u8;
        Ok(tcsetattr(io::stdin(), OptionalActions::Now, &modes)?)
    }

    /// Whether a read would give something at once.
    pub fn has_input(&self) -> bool {
        rustix::io::ioctl_fionread(io::stdin()).is_ok_and(|count| count > 0)
    }

    /// The keys that come within [`POLL_TIME`].
    pub fn read(&mut self) -> io::Result<Vec<Event>> {
        use rustix::io::Errno;

        let mut bytes = [0; 1024];
        match rustix::io::read(io::stdin(), &mut bytes) {
            Ok(0) => self.decoder.reset(),
            Ok(count) => {
                let keys = self.decoder.decode(&bytes[..count], self.has_input());
                return Ok(keys.into_iter().map(Event::Key).collect());
            }
            Err(Errno::INTR) => {}
            // Another program has left the terminal non-blocking.
            Err(Errno::AGAIN) => std::thread::sleep(POLL_TIME / 10),
            Err(error) => return Err(error.into()),
        }
        Ok(Vec::new())
    }
}

#[cfg(not(unix))]
impl Keyboard {
    /// Whether a read would give something at once.
    pub fn has_input(&self) -> bool {
        crossterm::event::poll(Duration::ZERO).unwrap_or(false)
    }

    /// The key or resize that comes within [`POLL_TIME`].
    pub fn read(&mut self) -> io::Result<Vec<Event>> {
        if crossterm::event::poll(POLL_TIME)? {
            Ok(vec![crossterm::event::read()?])
        } else {
            Ok(Vec::new())
        }
    }
}
