//! Whole folders of files.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// The bytes of every file in a folder and its subfolders, by the file's path within the folder.
pub fn read_folder(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let name = PathBuf::from(entry.unwrap().file_name());
        let path = folder.join(&name);
        if path.is_dir() {
            for (inner_name, bytes) in read_folder(&path) {
                files.insert(name.join(inner_name), bytes);
            }
        } else {
            files.insert(name, fs::read(path).unwrap());
        }
    }
    files
}

/// Copies every file of `from` and its subfolders into `to`.
pub fn copy_folder(from: &Path, to: &Path) {
    for (name, bytes) in read_folder(from) {
        let path = to.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
}
