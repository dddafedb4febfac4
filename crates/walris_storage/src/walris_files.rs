//! The five text files of Walris itself, which players may edit.

use walris_core::{Keys, Repertoire, Replay, Script, Setup, TopTen, text};
use walris_session::{Recording, Table};
use walris_text::tr;

use crate::formats::CLASSIC_SCORES;
use crate::text_files::{
    CONFIG, DEMO, KEYS, NAMES, SETUP_NAMES, SHAPES, check, default_of, largest_area,
};
use crate::{DataDir, FileError, LooseFile};

/// What the five files hold, with the default in place of each bad one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WalrisFiles {
    /// From `config.txt` and `shapes.txt`.
    pub setup: Setup,
    /// From `keys.txt`.
    pub keys: Keys,
    /// From `demo.txt`.
    pub script: Script,
    /// Each of Walris's top tens with the lines that can be read, `scores.txt` first.
    pub top_tens: Vec<(Table, TopTen)>,
    /// What is wrong with each bad file.
    pub errors: Vec<FileError>,
}

impl WalrisFiles {
    /// The names of the five files.
    pub const NAMES: [&str; 5] = NAMES;
}

impl DataDir {
    /// Reads all five files, and Walris's other top tens.
    pub fn read_walris_files(&self) -> WalrisFiles {
        let (setup, mut errors) = self.read_setup();
        let keys = self.read_keys().unwrap_or_else(|error| {
            errors.push(error);
            Keys::default()
        });
        let script = self.read_script().unwrap_or_else(|error| {
            errors.push(error);
            Script::built_in()
        });
        let mut top_tens = Vec::new();
        for table in Replay::tables() {
            let (top_ten, error) = self.read_top_ten::<Replay>(table);
            top_tens.push((table, top_ten));
            errors.extend(error);
        }
        WalrisFiles { setup, keys, script, top_tens, errors }
    }

    /// Reads `config.txt` and `shapes.txt`, with the default in place of a bad one.
    pub fn read_setup(&self) -> (Setup, Vec<FileError>) {
        let mut errors = Vec::new();
        let config = match self.read_or(CONFIG, walris_assets::CONFIG, text::read_config) {
            Ok(config) => Some(config),
            Err(error) => {
                errors.push(error);
                None
            }
        };
        let area = config.unwrap_or_else(largest_area);
        let shapes = self.read_or(SHAPES, walris_assets::SHAPES, |it| text::read_shapes(it, area));
        let repertoire = shapes.unwrap_or_else(|error| {
            if config.is_some() && !self.exists(SHAPES) {
                errors.push(FileError::new(&self.location_of(CONFIG), tr!("area-too-small")));
            } else {
                errors.push(error);
            }
            Repertoire::default()
        });
        // If one file's default does not suit the other file, both defaults are used.
        let setup = Setup::new(config.unwrap_or_default(), repertoire).unwrap_or_default();
        (setup, errors)
    }

    fn read_keys(&self) -> Result<Keys, FileError> {
        self.read_or(KEYS, walris_assets::KEYS, text::read_keys)
    }

    /// Reads `demo.txt`.
    pub fn read_script(&self) -> Result<Script, FileError> {
        self.read_or(DEMO, walris_assets::DEMO, text::read_script)
    }

    /// Writes out each of the five files that is missing, ready to edit.
    pub fn write_missing_files(&self) -> Result<(), FileError> {
        for name in NAMES {
            if self.exists(name) {
                continue;
            }
            let _lock = self.lock(name)?;
            // Another copy of the program may have written it while this one waited for the lock.
            if !self.exists(name) {
                self.write_text(name, default_of(name))?;
            }
        }
        Ok(())
    }

    /// Takes `file` as the one of the five that has this name, if it is valid.
    ///
    /// Scores join the top ten. Any other file replaces the players' own, which is kept as `NAME.old`.
    pub fn load_text_file(&self, name: &str, file: &LooseFile) -> Result<(), FileError> {
        file.read(|text| check(name, text))?;
        self.merge_texts(&[(name, file.text())], |import, name| match name {
            CLASSIC_SCORES => import.join_scores(name),
            _ => import.replace(name, default_of(name)),
        })
    }

    /// Gives all but the scores their defaults. The players' own files are kept as `NAME.old`.
    pub fn restore_defaults(&self) -> Result<(), FileError> {
        let defaults = SETUP_NAMES.map(|name| (name, default_of(name)));
        self.merge_texts(&defaults, |import, name| import.replace(name, default_of(name)))
    }

    /// One of the five files, to hand to the players.
    pub fn copy_text_file(&self, name: &str) -> Result<LooseFile, FileError> {
        let text = self.read_text(name)?.unwrap_or_else(|| default_of(name).to_owned());
        Ok(LooseFile::new(name, text))
    }

    /// Writes `demo.txt`. A player's own script is first kept as `demo.txt.old`.
    ///
    /// A bad file is an error, and is left for its owner to mend.
    pub fn write_demo(&self, script: &Script) -> Result<(), FileError> {
        let _lock = self.lock(DEMO)?;
        let old = self.read_script()?;
        if old != *script && old != Script::built_in() {
            let old_text = self.read_text(DEMO)?.unwrap_or_default();
            self.write_text(&self.unused_name(DEMO, "old"), &old_text)?;
        }
        self.write_text(DEMO, &text::write_script(script))
    }

    /// Writes `keys.txt`. A bad file is an error, and is left for its owner to mend.
    pub fn write_keys(&self, keys: &Keys) -> Result<(), FileError> {
        let _lock = self.lock(KEYS)?;
        self.read_keys()?;
        self.write_text(KEYS, &text::write_keys(keys))
    }
}
