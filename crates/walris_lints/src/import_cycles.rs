//! No files of a crate import each other in a circle.
//!
//! One file imports another if it names an item that the other defines, in a `use` or in any path.
//! Re-exports and globs are followed to the defining file. A `mod` line or a re-export is not
//! an import.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::modules;
use crate::resolver::{Resolver, Target};
use crate::workspace::Workspace;

/// For each file, the files that it imports and the items that it names in each.
type Imports<'a> = BTreeMap<&'a str, BTreeMap<&'a str, BTreeSet<&'a str>>>;

/// Describes the shortest circle through each import that is part of any circle.
pub fn check(workspace: &Workspace) -> Vec<String> {
    let mut findings = Vec::new();
    for modules in modules::by_crate(workspace) {
        let resolver = Resolver::new(&modules);
        let mut imports = Imports::new();
        for module in &modules {
            let imported = imports.entry(&module.file).or_default();
            for target in resolver.targets_of(module) {
                if let Target::Item { file, name } = target
                    && file != module.file
                {
                    imported.entry(file).or_default().insert(name);
                }
            }
        }
        for cycle in cycles(&imports) {
            findings.push(describe(&cycle, &imports));
        }
    }
    findings
}

fn cycles<'a>(imports: &Imports<'a>) -> BTreeSet<Vec<&'a str>> {
    let mut cycles = BTreeSet::new();
    for (file, imported_files) in imports {
        for imported in imported_files.keys() {
            if let Some(mut cycle) = shortest_chain(imports, imported, file) {
                // Start at the first file by name, so that each circle is listed once.
                let first = (0..cycle.len()).min_by_key(|&index| cycle[index]).unwrap_or(0);
                cycle.rotate_left(first);
                cycles.insert(cycle);
            }
        }
    }
    cycles
}

/// The fewest files that lead by imports from one file to another, with both ends.
fn shortest_chain<'a>(imports: &Imports<'a>, from: &'a str, to: &str) -> Option<Vec<&'a str>> {
    let mut seen = BTreeSet::from([from]);
    let mut chains = VecDeque::from([vec![from]]);
    while let Some(chain) = chains.pop_front() {
        let last = chain[chain.len() - 1];
        if last == to {
            return Some(chain);
        }
        for &next in imports[last].keys() {
            if seen.insert(next) {
                chains.push_back([&chain[..], &[next]].concat());
            }
        }
    }
    None
}

fn describe(cycle: &[&str], imports: &Imports) -> String {
    let mut text = format!("a circle of {} files:", cycle.len());
    for (index, file) in cycle.iter().enumerate() {
        let next = cycle[(index + 1) % cycle.len()];
        let items: Vec<&str> = imports[file][next].iter().copied().collect();
        text += &format!("\n  {file} names {} from {next}", items.join(", "));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check_files(lib: &str, a: &str, b: &str) -> Vec<String> {
        let lib = format!("mod a; mod b; {lib}");
        let files = [("x/src/lib.rs", &lib[..]), ("x/src/a.rs", a), ("x/src/b.rs", b)];
        check(&Workspace::fixture(&files))
    }

    #[test]
    fn a_circle_is_listed_once_with_its_items() {
        let findings = check_files(
            "fn run() { a::start() }",
            "use crate::b::{B, C}; pub fn start() {}",
            "pub struct B; pub struct C; fn stop() { super::run() }",
        );
        let expected = "a circle of 3 files:
  x/src/a.rs names B, C from x/src/b.rs
  x/src/b.rs names run from x/src/lib.rs
  x/src/lib.rs names start from x/src/a.rs";
        assert_eq!(findings, [expected]);
    }

    #[test]
    fn every_way_to_name_an_item_is_an_import() {
        for (lib, b) in [
            ("pub use a::A;", "use crate::A;"),
            ("pub(crate) use a::A as Other;", "fn f(_: crate::Other) {}"),
            ("pub use a::*; pub use b::*;", "use super::*; fn f() { A::new(); }"),
            ("", "use crate::a::{self}; fn f() { vec![0..a::A::SIZE]; }"),
            ("", "#[require(crate::a::A)] struct C;"),
            ("", "mod inner { use super::super::a::A; }"),
            ("", "#[cfg(not(test))] use crate::a::A;"),
        ] {
            let b = format!("pub struct B; {b}");
            assert_eq!(check_files(lib, "pub struct A(crate::b::B);", &b).len(), 1, "{b}");
        }
    }

    #[test]
    fn docs_reexports_tests_and_variables_are_no_imports() {
        for b in [
            "/// See [`crate::a::A`].\nfn f() {}",
            "pub use crate::a::A;",
            "#[cfg(all(test, unix))] mod tests { use crate::a::A; }",
            "impl B { #[cfg(test)] fn f(_: crate::a::A) {} }",
            "use crate::a::*; fn f(start: u8) -> u8 { start }",
            "use crate::a::*; use other::A; fn f(_: A) {}",
        ] {
            let b = format!("pub struct B; {b}");
            let findings = check_files("", "pub struct A(crate::b::B); pub fn start() {}", &b);
            assert!(findings.is_empty(), "{b}");
        }
    }
}
