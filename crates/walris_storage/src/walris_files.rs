//! The five text files of Walris itself, which players may edit.

use walris_core::{Config, Keys, Repertoire, Replay, Script, Setup, TopTen, text};
use walris_session::{Recording, Table};
use walris_text::tr;

use crate::formats::CLASSIC_SCORES;
use crate::{DataDir, FileError};

const CONFIG: &str = "config.txt";
const KEYS: &str = "keys.txt";
const SHAPES: &str = "shapes.txt";
const DEMO: &str = "demo.txt";

/// Each file, with the text that stands in for it while it is missing.
const DEFAULTS: [(&str, &str); 5] = [
    (CONFIG, walris_assets::CONFIG),
    (KEYS, walris_assets::KEYS),
    (SHAPES, walris_assets::SHAPES),
    (DEMO, walris_assets::DEMO),
    (CLASSIC_SCORES, ""),
];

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
        // With no size to go by, only a pattern that fits no area at all is at fault.
        let area = config.unwrap_or_else(|| Config::new(10, 1024, 64, 20, 1).unwrap_or_default());
        let shapes = self.read_or(SHAPES, walris_assets::SHAPES, |it| text::read_shapes(it, area));
        let repertoire = shapes.unwrap_or_else(|error| {
            if config.is_some() && !self.exists(SHAPES) {
                errors.push(FileError::new(&self.location_of(CONFIG), tr!("area-too-small")));
            } else {
                errors.push(error);
            }
            Repertoire::default()
        });
        // One file's default may not suit the other file, and then both give way.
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
        for (name, default) in DEFAULTS {
            if self.exists(name) {
                continue;
            }
            let _lock = self.lock(name)?;
            // Another copy of the program may have written it while this one waited for the lock.
            if !self.exists(name) {
                self.write_text(name, default)?;
            }
        }
        Ok(())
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
