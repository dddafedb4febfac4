//! The stages that players write themselves.

use std::path::{Path, PathBuf};

use walris_core::{Stage, text};
use walris_text::tr;

use crate::{DataDir, FileError, LooseFile};

pub(crate) const FOLDER: &str = "stages";
const MOST_STAGES: usize = 200;

impl DataDir {
    /// Where the players' own stages go, to show in a message.
    pub fn stages_location(&self) -> PathBuf {
        self.location_of(FOLDER)
    }

    /// The stage in each `.ron` file of `stages/`, in the order of their names, and what is wrong
    /// with the files that hold none. A stage's id is the name of its file.
    pub fn read_own_stages(&self) -> (Vec<Stage>, Vec<FileError>) {
        let folder = self.actual_name(FOLDER);
        let mut files = self.list(&folder);
        // Editors and file managers leave hidden files beside the real ones.
        files.retain(|file| {
            let extension = Path::new(file).extension().unwrap_or_default();
            extension.eq_ignore_ascii_case("ron") && !file.starts_with('.')
        });

        let mut stages = Vec::new();
        let mut errors = Vec::new();
        if files.len() > MOST_STAGES {
            let reason = tr!("stages-too-many", found = files.len(), most = MOST_STAGES);
            errors.push(FileError::new(&self.stages_location(), reason));
        }
        for file in files.iter().take(MOST_STAGES) {
            match self.read_or(&format!("{folder}/{file}"), "", |it| text::read_stage(file, it)) {
                Ok(stage) => stages.push(stage),
                Err(error) => errors.push(error),
            }
        }
        (stages, errors)
    }

    /// Puts a stage among the players' own, if it is valid. Another of its name is kept as `NAME.old`.
    pub fn add_own_stage(&self, file: &LooseFile) -> Result<Stage, FileError> {
        let stage = file.read_stage()?;
        let name = format!("{}/{}", self.actual_name(FOLDER), stage.id());
        self.merge_texts(&[(&name, file.text())], |import, name| import.replace(name, ""))?;
        Ok(stage)
    }
}
