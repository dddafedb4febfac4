//! Follows a path through imports, re-exports and globs to the file that defines its item.
//!
//! This is simpler than the compiler's resolution. It ignores privacy, takes a `use` in a function
//! to hold for the whole module, and does not see what a macro defines or where a method is
//! written.

use std::collections::BTreeMap;

use crate::modules::{Module, RustPath};
use crate::names::Names;

/// What a path leads to within its own crate.
pub enum Target<'a> {
    Module(&'a [String]),
    Item { file: &'a str, name: &'a str },
}

/// The lookups in progress, as module and name. Two globs that lead to each other stop here.
type Pending<'a> = Vec<(&'a [String], &'a str)>;

/// The names in all the modules of one crate.
pub struct Resolver<'a> {
    scopes: BTreeMap<&'a [String], (&'a Module, Names)>,
}

impl<'a> Resolver<'a> {
    pub fn new(modules: &'a [Module]) -> Self {
        let scopes = modules.iter().map(|module| (&module.path[..], (module, Names::of(module))));
        Self { scopes: scopes.collect() }
    }

    /// Everything in the crate that this module's code names.
    pub fn targets_of(&'a self, module: &'a Module) -> Vec<Target<'a>> {
        let (_, names) = &self.scopes[&module.path[..]];
        let mut targets = Vec::new();
        for path in &names.mentioned {
            targets.extend(self.resolve(&module.path, path, &mut Pending::new()));
        }
        targets
    }

    /// What a path means in the module `from`. One name can be both a module and a function.
    fn resolve(
        &'a self,
        from: &'a [String],
        path: &'a RustPath,
        pending: &mut Pending<'a>,
    ) -> Vec<Target<'a>> {
        let mut targets = vec![Target::Module(from)];
        for segment in path {
            // A path that goes on past an item, such as `Game::new`, still names that item.
            let module = targets.iter().find_map(|target| match target {
                Target::Module(module) => Some(*module),
                Target::Item { .. } => None,
            });
            let Some(module) = module else { break };
            targets = match segment.as_str() {
                "crate" => vec![Target::Module(&[])],
                "self" => vec![Target::Module(module)],
                "super" => vec![Target::Module(&module[..module.len().saturating_sub(1)])],
                name => self.look_up(module, name, pending),
            };
        }
        targets
    }

    /// What one name means in one module.
    fn look_up(
        &'a self,
        module: &'a [String],
        name: &'a str,
        pending: &mut Pending<'a>,
    ) -> Vec<Target<'a>> {
        let (Module { file, .. }, names) = &self.scopes[module];
        let mut targets = Vec::new();
        let child = [module, &[name.to_owned()]].concat();
        if let Some((child, _)) = self.scopes.get(&child[..]) {
            targets.push(Target::Module(&child.path));
        }
        if names.defined.contains(name) {
            targets.push(Target::Item { file, name });
        }
        if pending.contains(&(module, name)) {
            return targets;
        }

        pending.push((module, name));
        let mut hides_globs = !targets.is_empty();
        for (imported, path) in &names.imports {
            if imported == name {
                hides_globs = true;
                targets.extend(self.resolve(module, path, pending));
            }
        }
        if !hides_globs {
            for glob in &names.globs {
                for source in self.resolve(module, glob, pending) {
                    if let Target::Module(source) = source {
                        targets.extend(self.look_up(source, name, pending));
                    }
                }
            }
        }
        pending.pop();
        targets
    }
}
