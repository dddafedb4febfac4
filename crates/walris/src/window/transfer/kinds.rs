//! What an export holds.

use walris_session::Replay;
use walris_storage::FileKind;

use crate::window::settings_file::SettingsFile;

/// Every kind of file that an export holds.
pub(crate) fn file_kinds() -> Vec<FileKind> {
    let mut kinds = FileKind::of_walris();
    kinds.extend(FileKind::of_game::<Replay<cooperate::rules::Game>>());
    kinds.extend(FileKind::of_game::<Replay<dreamkatz::rules::Game>>());
    kinds.extend(wrung::files::file_kinds());
    kinds.push(SettingsFile::kind());
    kinds
}
