//! A crate depends only on crates in earlier rows of the first table in `docs/dev/architecture.md`.
//!
//! The table's first column names crates in backticks. Crates that share a row may not use each
//! other. Dev-dependencies and build-dependencies are free.

use std::collections::BTreeMap;

use toml::{Table, Value};

use crate::workspace::Workspace;

const PAGE: &str = "docs/dev/architecture.md";

/// Describes each crate that the table lacks, and each dependency that does not point up the table.
pub fn check(workspace: &Workspace) -> Vec<String> {
    let rows = rows_by_crate(workspace.file(PAGE).unwrap_or_default());
    let mut findings = Vec::new();
    for (file, text) in workspace.files() {
        if !file.ends_with("/Cargo.toml") {
            continue;
        }
        let manifest: Table = text.parse().unwrap_or_else(|error| panic!("{file}: {error}"));
        let name = manifest["package"]["name"].as_str().expect("a package's name is a string");
        let Some(row) = rows.get(name) else {
            findings.push(format!("{file}: `{name}` is not in the first table of {PAGE}"));
            continue;
        };
        for dependency in dependencies(&manifest) {
            if rows.get(dependency).is_some_and(|dependency_row| dependency_row >= row) {
                findings.push(format!("{file}: `{dependency}` is not above `{name}` in {PAGE}"));
            }
        }
    }
    findings
}

/// The number of the row in which the page's first table names each crate.
fn rows_by_crate(page: &str) -> BTreeMap<&str, usize> {
    let is_row = |line: &&str| line.starts_with('|');
    let table = page.lines().skip_while(|line| !is_row(line)).take_while(is_row);
    let mut rows = BTreeMap::new();
    for (number, row) in table.enumerate() {
        let first_cell = row.split('|').nth(1).unwrap_or_default();
        // Every second piece lies between a pair of backticks.
        for name in first_cell.split('`').skip(1).step_by(2) {
            rows.insert(name, number);
        }
    }
    rows
}

/// The names under `[dependencies]`, and under `[target.*.dependencies]`.
fn dependencies(manifest: &Table) -> Vec<&str> {
    let mut sections = vec![manifest.get("dependencies")];
    if let Some(Value::Table(targets)) = manifest.get("target") {
        sections.extend(targets.values().map(|target| target.get("dependencies")));
    }
    let tables = sections.into_iter().flatten().filter_map(Value::as_table);
    tables.flat_map(Table::keys).map(String::as_str).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const TABLES: &str = "\
| Crate | Job |
| --- | --- |
| `core` | rules for `game` |
| `game`, `other` | games |

| `stray` | in a later table |
";

    fn check_crate(name: &str, sections: &str) -> Vec<String> {
        let manifest = format!("package.name = '{name}'\n{sections}");
        check(&Workspace::fixture(&[(PAGE, TABLES), ("crates/x/Cargo.toml", &manifest)]))
    }

    #[test]
    fn crates_above_and_dev_dependencies_are_allowed() {
        let sections = "dependencies = { core = '1', serde = '1' }\ndev-dependencies.other = '1'";
        assert!(check_crate("game", sections).is_empty());
    }

    #[test]
    fn crates_below_or_beside_are_found() {
        assert_eq!(
            check_crate("core", "dependencies.game.workspace = true"),
            ["crates/x/Cargo.toml: `game` is not above `core` in docs/dev/architecture.md"]
        );
        assert_eq!(check_crate("game", "target.'cfg(unix)'.dependencies.other = '1'").len(), 1);
    }

    #[test]
    fn a_crate_missing_from_the_table_is_found() {
        assert_eq!(
            check_crate("stray", ""),
            ["crates/x/Cargo.toml: `stray` is not in the first table of docs/dev/architecture.md"]
        );
    }
}
