//! Walris's five files.

use walris_arcade::{Recording, Table};
use walris_core::text::{self, Problems};
use walris_core::{Config, Entry, Keys, Mode, Repertoire, Replay, Script, Setup, TopTen};

use crate::disk::{read_text, write};
use crate::versioned::free_name;
use crate::{FileError, Folder};

/// A file's name, and the text that stands in for it when it is missing.
#[derive(Clone, Copy)]
struct GameFile<'a> {
    name: &'a str,
    default: &'static str,
}

const CONFIG: GameFile = GameFile { name: "config.txt", default: walris_assets::CONFIG };
const KEYS: GameFile = GameFile { name: "keys.txt", default: walris_assets::KEYS };
const SHAPES: GameFile = GameFile { name: "shapes.txt", default: walris_assets::SHAPES };
const DEMO: GameFile = GameFile { name: "demo.txt", default: walris_assets::DEMO };
const SCORES: GameFile = GameFile { name: "scores.txt", default: "" };

const TOO_SMALL: &str =
    "the area is too small for the built-in patterns; expected a larger one, or a shapes.txt";

/// People's Classic games have `scores.txt`. Each other table has a file of the same format.
fn scores_name(table: Table) -> String {
    if table == Mode::Classic.into() {
        SCORES.name.to_owned()
    } else {
        format!("scores-{}.txt", table.slug())
    }
}

/// What the five files hold, with the default in place of each bad one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameFiles {
    /// From `config.txt` and `shapes.txt`.
    pub setup: Setup,
    /// From `keys.txt`.
    pub keys: Keys,
    /// From `demo.txt`.
    pub script: Script,
    /// Each of Walris's tables with the lines that can be read, `scores.txt` first.
    pub top_tens: Vec<(Table, TopTen)>,
    /// What is wrong with each bad file.
    pub errors: Vec<FileError>,
}

impl Folder {
    /// Reads all five files.
    pub fn read_game_files(&self) -> GameFiles {
        let (setup, mut errors) = self.read_setup();
        let keys = self.read(KEYS, text::read_keys).map_err(|error| errors.push(error));
        let script = self.read_script().map_err(|error| errors.push(error));
        let read_top_ten = |table| {
            let (top_ten, error) = self.read_top_ten(table);
            errors.extend(error);
            (table, top_ten)
        };
        let top_tens = Replay::tables().into_iter().map(read_top_ten).collect();
        let script = script.unwrap_or_else(|()| Script::built_in());
        GameFiles { setup, keys: keys.unwrap_or_default(), script, top_tens, errors }
    }

    /// Reads `config.txt` and `shapes.txt`, with the default in place of a bad one.
    pub fn read_setup(&self) -> (Setup, Vec<FileError>) {
        let mut errors = Vec::new();
        let config = self.read(CONFIG, text::read_config).map_err(|error| errors.push(error));
        // With no size to go by, only a pattern that fits no area at all is at fault.
        let largest = || Config::new(10, 1024, 64, 20, 1).unwrap_or_default();
        let area = config.unwrap_or_else(|()| largest());
        let repertoire = self.read(SHAPES, |text| text::read_shapes(text, area));
        let repertoire = repertoire.unwrap_or_else(|error| {
            let is_built_in = self.file(SHAPES.name).symlink_metadata().is_err();
            let blame_config = || FileError::new(&self.file(CONFIG.name), TOO_SMALL);
            errors.push(if is_built_in && config.is_ok() { blame_config() } else { error });
            Repertoire::default()
        });
        // A default may not suit the other file, and then both give way.
        (Setup::new(config.unwrap_or_default(), repertoire).unwrap_or_default(), errors)
    }

    /// Reads `demo.txt`.
    ///
    /// # Errors
    ///
    /// If it exists and is not a script.
    pub fn read_script(&self) -> Result<Script, FileError> {
        self.read(DEMO, text::read_script)
    }

    /// Reads what can be read of a table's scores.
    pub fn read_top_ten(&self, table: impl Into<Table>) -> (TopTen, Option<FileError>) {
        let mut top_ten = TopTen::default();
        let read = self.read(GameFile { name: &scores_name(table.into()), ..SCORES }, |text| {
            let problems;
            (top_ten, problems) = text::read_scores(text);
            if problems.as_slice().is_empty() { Ok(()) } else { Err(problems) }
        });
        (top_ten, read.err())
    }

    fn read<T>(
        &self,
        file: GameFile,
        reader: impl FnOnce(&str) -> Result<T, Problems>,
    ) -> Result<T, FileError> {
        let path = self.file(file.name);
        let text = read_text(&path)?;
        reader(text.as_deref().unwrap_or(file.default))
            .map_err(|problems| FileError::in_text(&path, &problems))
    }

    /// Writes out each of the five files that is missing, ready to edit.
    ///
    /// # Errors
    ///
    /// At the first that cannot be written.
    pub fn write_missing_files(&self) -> Result<(), FileError> {
        let is_missing = |name| self.file(name).symlink_metadata().is_err();
        for file in
            [CONFIG, KEYS, SHAPES, DEMO, SCORES].into_iter().filter(|file| is_missing(file.name))
        {
            // Another copy of the game may have written it while we waited for the lock.
            self.change(file.name, |path| {
                if is_missing(file.name) { write(path, file.default) } else { Ok(()) }
            })?;
        }
        Ok(())
    }

    /// Adds an entry to a table's scores as they are on disk now, and returns the new table.
    /// The old one is kept as a `.bak` file.
    ///
    /// # Errors
    ///
    /// If the file cannot be read as text or cannot be written. It is then as it was.
    pub fn add_score(&self, table: impl Into<Table>, entry: Entry) -> Result<TopTen, FileError> {
        self.change(&scores_name(table.into()), |path| {
            let old = read_text(path)?.unwrap_or_default();
            // An emptied table must not wipe out the backup that could restore it.
            if !old.trim().is_empty() {
                write(&path.with_added_extension("bak"), &old)?;
            }
            let text = text::add_score(&old, entry);
            write(path, &text).map(|()| text::read_scores(&text).0)
        })
    }

    /// Writes `demo.txt`. A script that is not the default is first kept as `demo.txt.old`.
    ///
    /// # Errors
    ///
    /// If it cannot be written, or is a bad file: that is left for its owner to mend.
    pub fn write_demo(&self, script: &Script) -> Result<(), FileError> {
        self.change(DEMO.name, |path| {
            if ![script, &Script::built_in()].contains(&&self.read_script()?) {
                write(&free_name(path, "old"), &read_text(path)?.unwrap_or_default())?;
            }
            write(path, &text::write_script(script))
        })
    }

    /// Writes `keys.txt`.
    ///
    /// # Errors
    ///
    /// If it cannot be written, or is a bad file: that is left for its owner to mend.
    pub fn write_keys(&self, keys: &Keys) -> Result<(), FileError> {
        self.change(KEYS.name, |path| {
            self.read(KEYS, text::read_keys)?;
            write(path, &text::write_keys(keys))
        })
    }
}
