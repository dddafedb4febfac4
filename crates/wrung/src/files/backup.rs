//! WRUNG's files in a backup.

use walris_storage::{DataDir, FileError, FileKind};

use super::{LOG, Name, Save};

/// The log, and each player's save and autosave.
pub fn file_kinds() -> Vec<FileKind> {
    vec![
        FileKind::scores(vec![LOG.to_owned()]),
        FileKind::new(
            |file| Name::of_file(file).or_else(|| Name::of_autosave_file(file)).is_some(),
            |dir, file| score(dir, file).map(drop),
            |import, file| import.keep_higher(file, score),
        ),
    ]
}

fn score(dir: &DataDir, file: &str) -> Result<i64, FileError> {
    Ok(dir.read_ron::<Save>(file)?.map_or(0, |save| save.game.score()))
}
