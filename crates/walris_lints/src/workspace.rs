//! The files that the checks read.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use walkdir::WalkDir;

const FOLDERS: [&str; 4] = ["web/index.html", "assets", "crates", "docs"];
const EXTENSIONS: [&str; 6] = ["html", "ron", "ftl", "md", "rs", "toml"];

/// The text of a checkout's sources, manifests, messages and docs.
pub struct Workspace {
    /// Each file's text, by its path from the root, with `/` between folders.
    files: BTreeMap<String, String>,
}

impl Workspace {
    /// Reads the checkout that `WALRIS_WORKSPACE` names, or else the one that holds this crate.
    ///
    /// # Panics
    ///
    /// If a folder or a file cannot be read.
    pub fn read() -> Self {
        let root = match env::var_os("WALRIS_WORKSPACE") {
            Some(root) => PathBuf::from(root),
            None => Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."),
        };
        let mut files = BTreeMap::new();
        for entry in FOLDERS.iter().flat_map(|folder| WalkDir::new(root.join(folder))) {
            let path = entry.expect("the workspace's folders can be listed").into_path();
            let extension = path.extension().unwrap_or_default();
            if !EXTENSIONS.iter().any(|wanted| extension == *wanted) {
                continue;
            }
            let text = fs::read_to_string(&path)
                .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
            let relative = path.strip_prefix(&root).expect("the walk stays under the root");
            files.insert(relative.to_string_lossy().replace('\\', "/"), text);
        }
        Self { files }
    }

    /// A workspace of just these paths and texts.
    #[cfg(test)]
    pub(crate) fn fixture(files: &[(&str, &str)]) -> Self {
        let files = files.iter().map(|&(path, text)| (path.to_owned(), text.to_owned()));
        Self { files: files.collect() }
    }

    /// The text of the file at this path.
    pub(crate) fn file(&self, path: &str) -> Option<&str> {
        self.files.get(path).map(String::as_str)
    }

    /// The path and text of every file, in order of path.
    pub(crate) fn files(&self) -> impl Iterator<Item = (&str, &str)> {
        self.files.iter().map(|(path, text)| (path.as_str(), text.as_str()))
    }
}
