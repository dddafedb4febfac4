//! All of a data folder as one file, and merging such a file into another folder.

mod import;
mod kinds;

use std::collections::BTreeMap;
use std::path::PathBuf;

pub use import::Import;
use import::numbered;
pub use kinds::FileKind;
use serde::{Deserialize, Serialize};
use walris_core::Daily;
use walris_text::tr;

use crate::decode::decode;
use crate::{DataDir, FileError, LooseFile, Versioned, versioned};

const MOST_FILES: usize = 10_000;

/// The format of the file.
#[derive(Serialize, Deserialize)]
struct Backup {
    version: u32,
    /// Each file's text, by its name in the folder.
    files: BTreeMap<String, String>,
}

impl Versioned for Backup {
    const VERSION: u32 = 1;
}

/// What [`DataDir::export`] made.
#[derive(Debug)]
pub struct Export {
    /// The backup, named by today's date.
    pub file: LooseFile,
    /// How many files it holds.
    pub count: usize,
    /// The bad files. They are left out, since one of them would make an import refuse all the others.
    pub left_out: Vec<FileError>,
}

impl DataDir {
    /// Gathers every valid file of these kinds into one backup.
    pub fn export(&self, kinds: &[FileKind]) -> Result<Export, FileError> {
        let mut files = BTreeMap::new();
        let mut left_out = Vec::new();
        for kind in kinds {
            for file in self.list(&kind.folder_in(self)) {
                if !kind.includes(&file) {
                    continue;
                }
                let name = kind.name_in(self, &file);
                match (kind.check)(self, &name).and_then(|()| self.read_text(&name)) {
                    Ok(text) => files.extend(text.map(|text| (kind.usual_name(&file), text))),
                    Err(error) => left_out.push(error),
                }
            }
        }
        let count = files.len();
        let name = format!("walris-{}.ron", Daily::at(self.now()));
        let text = versioned::to_text(&Backup { version: Backup::VERSION, files });
        let file = LooseFile::new(&name, text.map_err(|why| FileError::new(name.as_ref(), why))?);
        // Fail now if the backup is beyond the limits that an import puts on it.
        decode(file.text().as_bytes()).map_err(|error| error.in_file(file.path()))?;
        check_count(&file, count)?;
        Ok(Export { file, count, left_out })
    }

    /// Merges a backup in, and returns how many files that changed. After an error, none has changed.
    pub fn import(&self, file: &LooseFile, kinds: &[FileKind]) -> Result<usize, FileError> {
        let backup: Backup =
            versioned::parse(file.text()).map_err(|error| error.in_file(file.path()))?;
        check_count(file, backup.files.len())?;

        let theirs = DataDir::scratch();
        let mut merges = Vec::new();
        for (name, text) in &backup.files {
            let split = name.rsplit_once('/').filter(|(folder, _)| !folder.is_empty());
            let (folder, base) = split.unwrap_or(("", name));
            let Some(kind) = kinds.iter().find(|it| it.folder == folder && it.includes(base))
            else {
                return Err(file.error(tr!("backup-unknown-file", name = name)));
            };
            let name = kind.name_in(self, base);
            theirs.write_text(&name, text)?;
            if let Err(error) = (kind.check)(&theirs, &name) {
                let reason = error.reasons().first().map_or("", String::as_str);
                return Err(file.error(tr!("backup-bad-file", name = name, reason = reason)));
            }
            merges.push((name, kind.merge));
        }
        self.merge_files(&theirs, &merges)
    }

    /// Writes a file into `exports/` under a name that no other file has, and returns where it is.
    pub fn keep_in_exports(&self, file: &LooseFile) -> Result<PathBuf, FileError> {
        let first = format!("exports/{}", file.plain_name());
        let _lock = self.lock(&first)?;
        let name = self.name_for(file.text(), |number| numbered(&first, number));
        self.write_text(&name, file.text())?;
        Ok(self.location_of(&name))
    }
}

fn check_count(file: &LooseFile, count: usize) -> Result<(), FileError> {
    if count > MOST_FILES {
        return Err(file.error(tr!("backup-too-many-files", found = count, most = MOST_FILES)));
    }
    Ok(())
}
