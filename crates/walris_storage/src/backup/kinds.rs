//! The files that a backup may hold. An import writes no name that is not described here.

use walris_core::{Daily, Replay, text};

use super::import::Merge;
use crate::replays::top_ten_folder;
use crate::save_slot::slot_names;
use crate::{DataDir, FileError, Stored, own_stages, progress_files, text_files};

/// Finds out whether the named file is valid, and leaves it as it is.
type Check = fn(&DataDir, &str) -> Result<(), FileError>;

/// Files that are in one folder, and are checked and merged alike.
pub struct FileKind {
    pub(super) folder: String,
    has_name: Box<dyn Fn(&str) -> bool>,
    pub(super) check: Check,
    pub(super) merge: Merge,
}

impl FileKind {
    /// The files of the top folder whose names pass a test.
    pub fn new(has_name: impl Fn(&str) -> bool + 'static, check: Check, merge: Merge) -> Self {
        Self { folder: String::new(), has_name: Box::new(has_name), check, merge }
    }

    /// The files of the top folder that have these names, in any case.
    pub fn named(names: Vec<String>, check: Check, merge: Merge) -> Self {
        Self::new(move |name| names.iter().any(|it| it.eq_ignore_ascii_case(name)), check, merge)
    }

    /// Top tens. A line that cannot be read spoils no other, so any text is valid.
    pub fn scores(names: Vec<String>) -> Self {
        Self::named(names, |_, _| Ok(()), |import, name| import.join_scores(name))
    }

    fn ron_files(folder: String, check: Check, merge: Merge) -> Self {
        let is_ron = |name: &str| name.to_ascii_lowercase().ends_with(".ron");
        Self { folder, ..Self::new(is_ron, check, merge) }
    }

    /// The top tens, the saved games and the replays of one game.
    pub fn of_game<G: Stored>() -> Vec<Self> {
        let check: Check = |dir, name| dir.read_replay::<G>(name).map(drop);
        vec![
            Self::scores(G::tables().into_iter().map(G::scores_file).collect()),
            Self::named(slot_names::<G>(), check, |import, name| import.add_save::<G>(name)),
            Self::ron_files(G::replay_folder(), check, |import, name| import.add(name)),
            Self::ron_files(top_ten_folder::<G>(), check, |import, name| import.add(name)),
        ]
    }

    /// All of Walris's own files.
    pub fn of_walris() -> Vec<Self> {
        let mut kinds = Self::of_game::<Replay>();
        kinds.extend([
            Self::named(
                text_files::SETUP_NAMES.map(String::from).to_vec(),
                |dir, name| dir.read_or(name, "", |text| text_files::check(name, text)),
                |import, name| import.replace_if_edited(name, text_files::default_of(name)),
            ),
            Self::named(
                vec![progress_files::FILE.to_owned()],
                |dir, _| dir.read_progress().map(drop),
                |import, name| import.join_progress(name),
            ),
            Self::ron_files(
                own_stages::FOLDER.to_owned(),
                |dir, name| dir.read_or(name, "", |it| text::read_stage(name, it)).map(drop),
                |import, name| import.add(name),
            ),
            Self {
                folder: progress_files::daily_folder(),
                ..Self::new(
                    |name| {
                        name.strip_suffix(".ron").is_some_and(|day| day.parse::<Daily>().is_ok())
                    },
                    |dir, name| daily_score(dir, name).map(drop),
                    |import, name| import.keep_higher(name, daily_score),
                )
            },
        ]);
        kinds
    }

    /// Whether a file of this kind's folder is of this kind.
    pub(super) fn includes(&self, file: &str) -> bool {
        // On some system, a name with one of these characters leaves the folder or is not allowed.
        let is_odd = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
        let is_plain = !file.starts_with('.') && !file.contains(is_odd) && file.len() <= 240;
        is_plain && (self.has_name)(file)
    }

    /// The folder as `dir` spells it.
    pub(super) fn folder_in(&self, dir: &DataDir) -> String {
        if self.folder.is_empty() { String::new() } else { dir.actual_name(&self.folder) }
    }

    pub(super) fn name_in(&self, dir: &DataDir, file: &str) -> String {
        join(&self.folder_in(dir), file)
    }

    /// A file's name in a backup.
    pub(super) fn usual_name(&self, file: &str) -> String {
        join(&self.folder, file)
    }
}

fn join(folder: &str, file: &str) -> String {
    if folder.is_empty() { file.to_owned() } else { format!("{folder}/{file}") }
}

fn daily_score(dir: &DataDir, name: &str) -> Result<i64, FileError> {
    dir.read_replay::<Replay>(name).map(|replay| replay.outcome.score)
}
