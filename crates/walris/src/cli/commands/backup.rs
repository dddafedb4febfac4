//! `walris export` and `walris import`.

use std::path::Path;

use walris_storage::{DataDir, disk};
use walris_text::tr;

use crate::cli::failure::Failure;
use crate::cli::output::print;
use crate::window::transfer::file_kinds;

/// Exports every file that can be read, and then fails if some could not.
pub fn export(dir: &DataDir, path: &Path) -> Result<(), Failure> {
    let export = dir.export(&file_kinds())?;
    disk::write(path, export.file.text())?;
    print(&tr!("exported", files = export.count))?;
    Failure::if_any(export.left_out)
}

pub fn import(dir: &DataDir, path: &Path) -> Result<(), Failure> {
    let changed = dir.import(&disk::read_file(path)?, &file_kinds())?;
    print(&tr!("notice-imported", files = changed))
}
