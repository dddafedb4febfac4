//! Replacing a file in one step: a draft is written beside it, and then renamed into its place.
//!
//! A failed write removes its draft. A killed one cannot, so drafts have a name that no player
//! would choose, and a later write removes them.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

const PREFIX: &str = ".walris-draft-";
/// How many random letters and digits end a draft's name.
const RANDOM_LENGTH: usize = 6;

/// The next contents of a file. Dropping it leaves the file as it was.
pub(super) struct Draft {
    file: NamedTempFile,
    target: PathBuf,
}

impl Draft {
    /// An empty draft beside `path`, or beside the file that `path` links to.
    pub(super) fn open(path: &Path) -> io::Result<Self> {
        let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let old = target.metadata().ok();
        // Never put a file in the place of a device.
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        // Opened here, because `tempfile` would make the file readable by its owner alone.
        let create = |path: &Path| File::options().write(true).create_new(true).open(path);
        let file = tempfile::Builder::new()
            .prefix(PREFIX)
            .rand_bytes(RANDOM_LENGTH)
            .make_in(folder_of(&target), create)?;
        // The lock shows that the draft is in use. Where there are no locks, no draft is removed.
        _ = file.as_file().try_lock();
        #[cfg(unix)]
        if let Some(old) = old {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away, and some file systems have no owners or permissions.
            _ = fchown(file.as_file(), Some(old.uid()), Some(old.gid()));
            _ = file.as_file().set_permissions(old.permissions());
        }
        Ok(Self { file, target })
    }

    /// Makes `bytes` the contents of the file, durably.
    pub(super) fn commit(mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.as_file_mut().write_all(bytes)?;
        self.file.as_file().sync_all()?;
        // On Windows a lock would keep others from reading the file once it has its name.
        #[cfg(windows)]
        let _ = self.file.as_file().unlock();
        self.file.persist(&self.target)?;
        // The file is in place by now, so a folder that cannot be synced does not fail the write.
        #[cfg(unix)]
        if let Ok(folder) = File::open(folder_of(&self.target)) {
            _ = folder.sync_all();
        }
        Ok(())
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Removes the drafts in a folder that nothing is writing any longer. Hold the storage's lock.
pub(super) fn remove_stale_drafts(folder: &Path) {
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        let Ok(name) = entry.file_name().into_string() else { continue };
        if (is_draft(&name) || is_draft_of_first_release(&name))
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
        {
            // A draft too many does no harm, and the next write tries again.
            _ = fs::remove_file(entry.path());
        }
    }
}

fn is_draft(name: &str) -> bool {
    name.strip_prefix(PREFIX).is_some_and(could_be_random)
}

/// The first release named a draft like `.scores.txt.x7Kq2B`.
///
/// A player's `.scores.txt.backup` or `.scores.txt.myCopy` has the same form, so the ending must
/// mix small letters, digits and capitals within the word. Drafts that do not are left.
fn is_draft_of_first_release(name: &str) -> bool {
    let Some((file, ending)) = name.rsplit_once('.') else { return false };
    file.starts_with('.')
        && [".txt", ".ron", ".bak"].iter().any(|extension| file.ends_with(extension))
        && could_be_random(ending)
        && ending.chars().any(|c| c.is_ascii_lowercase())
        && ending.chars().any(|c| c.is_ascii_digit())
        && ending.chars().skip(1).any(|c| c.is_ascii_uppercase())
}

fn could_be_random(ending: &str) -> bool {
    ending.len() == RANDOM_LENGTH && ending.chars().all(|c| c.is_ascii_alphanumeric())
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    #[test]
    fn a_draft_that_is_being_written_is_not_stale() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("scores.txt");
        let draft = Draft::open(&path).unwrap();
        remove_stale_drafts(folder.path());
        draft.commit(b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
    }

    #[test]
    fn a_failed_rename_leaves_no_draft() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("scores.txt");
        let draft = Draft::open(&path).unwrap();
        fs::create_dir(&path).unwrap();
        assert!(draft.commit(b"new").is_err());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
