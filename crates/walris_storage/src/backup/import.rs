//! The ways in which a file joins a folder, and taking them all back if one fails.

use std::time::SystemTime;

use walris_core::text;

use crate::save_slot::slot_names;
use crate::{DataDir, FileError, MemoryStorage, Stored};

/// An import that is under way. Each method merges one file, and merging it again changes nothing.
pub struct Import<'a> {
    /// The players' folder, which the import changes.
    ours: &'a DataDir,
    /// The files that are being imported, in memory.
    theirs: &'a DataDir,
    /// What each written file held before, in the order of writing.
    undo: Vec<(String, Option<String>)>,
}

/// Merges the named file into a folder.
pub(crate) type Merge = fn(&mut Import, &str) -> Result<(), FileError>;

impl DataDir {
    /// An empty folder in memory.
    pub(super) fn scratch() -> Self {
        Self::new(MemoryStorage::default(), || SystemTime::UNIX_EPOCH)
    }

    /// The first of `numbered(1)`, `numbered(2)` and so on that is free, or already holds `text`.
    pub(super) fn name_for(&self, text: &str, numbered: impl Fn(u32) -> String) -> String {
        let has_text =
            |name: &str| self.read_text(name).is_ok_and(|it| it.as_deref() == Some(text));
        (1..).map(numbered).find(|name| !self.exists(name) || has_text(name)).unwrap_or_default()
    }

    /// Merges in each text under its name, all or none.
    pub(crate) fn merge_texts(
        &self,
        files: &[(&str, &str)],
        merge: Merge,
    ) -> Result<(), FileError> {
        let theirs = DataDir::scratch();
        let mut merges = Vec::new();
        for &(name, text) in files {
            theirs.write_text(name, text)?;
            merges.push((name.to_owned(), merge));
        }
        self.merge_files(&theirs, &merges).map(drop)
    }

    /// Merges in each named file of `theirs`, all or none. Returns how many of them changed anything.
    pub(super) fn merge_files(
        &self,
        theirs: &DataDir,
        merges: &[(String, Merge)],
    ) -> Result<usize, FileError> {
        let Some((first, _)) = merges.first() else { return Ok(0) };
        let _lock = self.lock(first)?;
        let mut import = Import { ours: self, theirs, undo: Vec::new() };
        let mut changed = 0;
        for (name, merge) in merges {
            let writes_before = import.undo.len();
            if let Err(error) = merge(&mut import, name) {
                import.take_back();
                return Err(error);
            }
            changed += usize::from(import.undo.len() > writes_before);
        }
        Ok(changed)
    }
}

impl Import<'_> {
    /// Undoes the last write first, so that a full storage has the room that it had at each step.
    fn take_back(self) {
        for (name, old) in self.undo.iter().rev() {
            _ = match old {
                Some(text) => self.ours.write_text(name, text),
                None => self.ours.remove(name),
            };
        }
    }

    fn their_text(&self, name: &str) -> Result<String, FileError> {
        Ok(self.theirs.read_text(name)?.unwrap_or_default())
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), FileError> {
        let old = self.ours.read_text(name)?;
        if old.as_deref() != Some(text) {
            self.ours.write_text(name, text)?;
            self.undo.push((name.to_owned(), old));
        }
        Ok(())
    }

    fn keep_as_old(&mut self, name: &str, text: &str) -> Result<(), FileError> {
        let old = |number| {
            if number == 1 { format!("{name}.old") } else { format!("{name}.old-{number}") }
        };
        self.write(&self.ours.name_for(text, old), text)
    }

    /// Their file takes the place of ours, which is kept as `NAME.old` unless it is the `default`.
    pub fn replace(&mut self, name: &str, default: &str) -> Result<(), FileError> {
        let theirs = self.their_text(name)?;
        if let Some(ours) = self.ours.read_text(name)?
            && ours != theirs
            && ours != default
        {
            self.keep_as_old(name, &ours)?;
        }
        self.write(name, &theirs)
    }

    /// As [`replace`](Self::replace), but a file that they never changed does not undo our changes.
    pub(super) fn replace_if_edited(&mut self, name: &str, default: &str) -> Result<(), FileError> {
        if self.their_text(name)? == default { Ok(()) } else { self.replace(name, default) }
    }

    /// Their file is added, as `NAME-2.ron` or the like if another has its name.
    pub(super) fn add(&mut self, name: &str) -> Result<(), FileError> {
        let text = self.their_text(name)?;
        self.write(&self.ours.name_for(&text, |number| numbered(name, number)), &text)
    }

    /// The game with the higher score has the name, and the other is kept as `NAME.old`.
    pub fn keep_higher(
        &mut self,
        name: &str,
        score: fn(&DataDir, &str) -> Result<i64, FileError>,
    ) -> Result<(), FileError> {
        let theirs = self.their_text(name)?;
        if self.ours.read_text(name)?.is_none_or(|ours| ours == theirs)
            || score(self.theirs, name)? > score(self.ours, name)?
        {
            self.replace(name, "")
        } else {
            self.keep_as_old(name, &theirs)
        }
    }

    /// The entries that our top ten lacks are added to it, as far as they are high enough.
    pub fn join_scores(&mut self, name: &str) -> Result<(), FileError> {
        let old = self.ours.read_text(name)?.unwrap_or_default();
        let (ours, _) = text::read_scores(&old);
        let mut unmatched = ours.entries().to_vec();
        let mut new = old.clone();
        for entry in text::read_scores(&self.their_text(name)?).0.entries() {
            match unmatched.iter().position(|our_entry| our_entry == entry) {
                Some(index) => _ = unmatched.remove(index),
                None => new = text::add_score(&new, entry.clone()),
            }
        }
        if text::read_scores(&new).0 == ours {
            return Ok(());
        }
        if !old.trim().is_empty() {
            self.write(&self.ours.backup_name(name), &old)?;
        }
        self.write(name, &new)
    }

    pub(super) fn join_progress(&mut self, name: &str) -> Result<(), FileError> {
        let ours = self.ours.read_progress()?;
        let mut both = ours.clone();
        both.merge(&self.theirs.read_progress()?);
        if both == ours {
            return Ok(());
        }
        let text = crate::versioned::to_text(&both.to_file());
        self.write(name, &text.map_err(|why| FileError::new(&self.ours.location_of(name), why))?)
    }

    /// Their saved game takes the slot of an earlier moment of itself, or else an empty one.
    pub(super) fn add_save<G: Stored>(&mut self, name: &str) -> Result<(), FileError> {
        let game: G = self.theirs.read_replay(name)?;
        let text = self.their_text(name)?;
        for slot in slot_names::<G>() {
            match self.ours.read_replay::<G>(&slot) {
                Ok(saved) if game.is_continued_by(&saved) => return Ok(()),
                Ok(saved) if saved.is_continued_by(&game) => return self.write(&slot, &text),
                _ => {}
            }
        }
        // A game that has been finished here since must not be finished a second time.
        for replay in self.ours.recent_replays::<G>() {
            let is_its_end = |end: G| end.summary().is_over && game.is_continued_by(&end);
            if self.ours.read_replay(&replay.name).is_ok_and(is_its_end) {
                return Ok(());
            }
        }
        match slot_names::<G>().iter().find(|slot| !self.ours.exists(slot)) {
            Some(slot) => self.write(slot, &text),
            None => self.keep_as_old(name, &text),
        }
    }
}

/// `a.ron`, then `a-2.ron` and so on.
pub(super) fn numbered(name: &str, number: u32) -> String {
    match name.rsplit_once('.') {
        Some((stem, extension)) if number > 1 => format!("{stem}-{number}.{extension}"),
        None if number > 1 => format!("{name}-{number}"),
        _ => name.to_owned(),
    }
}
