//! Only a few files touch the file system or read the date. The rest go through storage and are
//! given the time, so that they run the same in a test and in a browser.

use std::collections::BTreeSet;

use crate::modules;
use crate::names::Names;
use crate::workspace::Workspace;

/// The starts of the paths of the files that may.
const ALLOWED: [&str; 6] = [
    "crates/walris/src/cli",
    "crates/walris_lints/",
    "crates/walris_relay/src/site",
    "crates/walris_storage/src/disk",
    "crates/walris_test_utils/src/folder",
    "crates/wrung/src/terminal",
];

/// The methods of `Path` that look at the disk. `exists` is missing because syntax cannot tell it
/// from `DataDir::exists`.
const PATH_METHODS: [&str; 5] =
    ["canonicalize", "is_dir", "is_file", "read_dir", "symlink_metadata"];

/// Describes each use of the file system or the date outside the allowed files.
pub fn check(workspace: &Workspace) -> Vec<String> {
    let mut findings = BTreeSet::new();
    for module in modules::by_crate(workspace).iter().flatten() {
        let file = &module.file;
        if !file.starts_with("crates/") || ALLOWED.iter().any(|start| file.starts_with(start)) {
            continue;
        }
        let names = Names::of(module);
        let imported = names.imports.iter().map(|(_, path)| path);
        for path in names.mentioned.iter().chain(&names.globs).chain(imported) {
            if is_forbidden(path) {
                findings.insert(format!("{file}: names `{}`", path.join("::")));
            }
        }
        for method in PATH_METHODS {
            if names.methods.contains(method) {
                findings.insert(format!("{file}: calls `.{method}()`"));
            }
        }
    }
    findings.into_iter().collect()
}

fn is_forbidden(path: &[String]) -> bool {
    path.windows(2).any(|pair| match (pair[0].as_str(), pair[1].as_str()) {
        ("std", "fs") | ("File", _) | ("SystemTime", "now") => true,
        ("Path", method) => PATH_METHODS.contains(&method),
        _ => false,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: &str = "
        use std::{fs, io};
        fn f(path: &Path) {
            File::open(path);
            path.is_dir();
            assert!(path.is_file(), std::time::SystemTime::now());
            ReplayFile::new().exists();
        }
        #[cfg(test)]
        fn g(path: &Path) { path.read_dir(); }
    ";

    #[test]
    fn each_use_is_found() {
        let expected = [
            "crates/x/src/lib.rs: calls `.is_dir()`",
            "crates/x/src/lib.rs: calls `.is_file()`",
            "crates/x/src/lib.rs: names `File::open`",
            "crates/x/src/lib.rs: names `std::fs`",
            "crates/x/src/lib.rs: names `std::time::SystemTime::now`",
        ];
        assert_eq!(check(&Workspace::fixture(&[("crates/x/src/lib.rs", CODE)])), expected);
    }

    #[test]
    fn disk_storage_is_allowed() {
        let files = [
            ("crates/walris_storage/src/lib.rs", "mod disk;"),
            ("crates/walris_storage/src/disk.rs", CODE),
        ];
        assert!(check(&Workspace::fixture(&files)).is_empty());
    }
}
