//! Finds each crate's modules by following its `mod` lines.

use syn::Item;

use crate::test_code;
use crate::workspace::Workspace;

/// The segments of a Rust path, such as `["crate", "rules", "Game"]`.
pub type RustPath = Vec<String>;

/// One module, without its test code.
pub struct Module {
    /// The module's path from its crate's root, whose own path is empty.
    pub path: RustPath,
    /// The file that holds the module's code.
    pub file: String,
    /// The module's items, except for its child modules.
    pub items: Vec<Item>,
}

/// The modules of every library and binary: one list for each.
pub fn by_crate(workspace: &Workspace) -> Vec<Vec<Module>> {
    let mut crates = Vec::new();
    for (file, _) in workspace.files() {
        let Some((folder, name)) = file.rsplit_once('/') else { continue };
        let is_lib_or_main = folder.ends_with("/src") && ["lib.rs", "main.rs"].contains(&name);
        if is_lib_or_main || folder.ends_with("/src/bin") {
            let mut loader = Loader { workspace, folder, modules: Vec::new() };
            loader.load_file(Vec::new(), file);
            crates.push(loader.modules);
        }
    }
    crates
}

struct Loader<'a> {
    workspace: &'a Workspace,
    /// The folder of the crate's root file.
    folder: &'a str,
    modules: Vec<Module>,
}

impl Loader<'_> {
    /// Adds the module in this file, and all its descendants. A missing file is left for the
    /// compiler to report.
    fn load_file(&mut self, path: RustPath, file: &str) {
        let Some(text) = self.workspace.file(file) else { return };
        let mut syntax = syn::parse_file(text).unwrap_or_else(|error| panic!("{file}: {error}"));
        test_code::remove_from(&mut syntax);
        self.add_module(path, file, syntax.items);
    }

    fn add_module(&mut self, path: RustPath, file: &str, all_items: Vec<Item>) {
        let mut items = Vec::new();
        for item in all_items {
            let Item::Mod(child) = item else {
                items.push(item);
                continue;
            };
            let mut child_path = path.clone();
            child_path.push(child.ident.to_string());
            if let Some((_, inline_items)) = child.content {
                self.add_module(child_path, file, inline_items);
            } else {
                let stem = format!("{}/{}", self.folder, child_path.join("/"));
                self.load_file(child_path.clone(), &format!("{stem}.rs"));
                self.load_file(child_path, &format!("{stem}/mod.rs"));
            }
        }
        self.modules.push(Module { path, file: file.to_owned(), items });
    }
}
