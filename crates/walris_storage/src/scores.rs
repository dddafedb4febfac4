//! The file of each top ten.

use walris_core::{Entry, TopTen, text};
use walris_session::Table;

use crate::{DataDir, FileError, Stored};

impl DataDir {
    /// The entries of a top ten that can be read, and an error if some cannot.
    pub fn read_top_ten<G: Stored>(&self, table: Table) -> (TopTen, Option<FileError>) {
        let name = G::scores_file(table);
        let text = match self.read_text(&name) {
            Ok(text) => text.unwrap_or_default(),
            Err(error) => return (TopTen::default(), Some(error)),
        };
        let (top_ten, problems) = text::read_scores(&text);
        if problems.as_slice().is_empty() {
            (top_ten, None)
        } else {
            (top_ten, Some(FileError::in_text(&self.location_of(&name), &problems)))
        }
    }

    /// Adds an entry to a top ten as it is stored now, and returns the new top ten.
    ///
    /// The old file is kept as a `.bak` file. After an error it is as it was.
    pub fn add_score<G: Stored>(&self, table: Table, entry: Entry) -> Result<TopTen, FileError> {
        let name = G::scores_file(table);
        let _lock = self.lock(&name)?;
        let old = self.read_text(&name)?.unwrap_or_default();
        // An emptied table must not wipe out the backup that could restore it.
        if !old.trim().is_empty() {
            self.write_text(&self.backup_name(&name), &old)?;
        }
        let new = text::add_score(&old, entry);
        self.write_text(&name, &new)?;
        let (top_ten, _) = text::read_scores(&new);
        Ok(top_ten)
    }
}
