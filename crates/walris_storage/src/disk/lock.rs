//! Locks on files, which the system gives back however their holder ends.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use crate::Lock;

const TIME_BETWEEN_TRIES: Duration = Duration::from_millis(2);

/// Locks a file, creating it if need be. `None` if someone else still holds it after `patience`.
pub(super) fn lock_file(path: &Path, patience: Duration) -> io::Result<Option<Lock>> {
    let file = open(path)?;
    let deadline = Instant::now() + patience;
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(Some(Box::new(Unlock(file)))),
            Err(TryLockError::WouldBlock) if Instant::now() >= deadline => return Ok(None),
            Err(TryLockError::WouldBlock) => thread::sleep(TIME_BETWEEN_TRIES),
            // Some network file systems cannot lock. Each write is atomic all the same.
            Err(TryLockError::Error(error)) if is_unsupported(&error) => {
                return Ok(Some(Box::new(())));
            }
            Err(TryLockError::Error(error)) => return Err(error),
        }
    }
}

fn open(path: &Path) -> io::Result<File> {
    // Opening a pipe or a device could wait for ever.
    if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return Err(ErrorKind::IsADirectory.into());
    }
    // Windows cannot lock a file that is open only to append.
    match File::options().read(true).append(true).create(true).open(path) {
        Ok(file) => Ok(file),
        // Another user, such as root, may own the file. Reading it is enough to lock it.
        Err(error) => File::open(path).map_err(|_| error),
    }
}

fn is_unsupported(error: &io::Error) -> bool {
    // NFS gives the first of these when it has no lock service, and macOS the second on a share.
    #[cfg(unix)]
    if matches!(error.raw_os_error(), Some(libc::ENOLCK | libc::ENOTSUP)) {
        return true;
    }
    error.kind() == ErrorKind::Unsupported
}

/// Unlocks its file when it is dropped.
struct Unlock(File);

impl Drop for Unlock {
    fn drop(&mut self) {
        // Closing is not enough while a child process that is just starting shares the file.
        _ = self.0.unlock();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_system_that_has_no_locks_is_excused() {
        assert!(is_unsupported(&ErrorKind::Unsupported.into()));
        assert!(!is_unsupported(&ErrorKind::PermissionDenied.into()));
        #[cfg(unix)]
        for (number, is_excused) in [(libc::ENOLCK, true), (libc::EBADF, false), (libc::EIO, false)]
        {
            assert_eq!(is_unsupported(&io::Error::from_raw_os_error(number)), is_excused);
        }
    }
}
