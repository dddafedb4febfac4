//! Collects the names that a module defines, imports and mentions.

use std::collections::BTreeSet;

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Item, UseTree, Visibility};

use crate::modules::{Module, RustPath};

/// The names in one module, as they are written there.
#[derive(Default)]
pub struct Names {
    /// The items that the module defines.
    pub defined: BTreeSet<String>,
    /// Each name that a `use` or a re-export brings in, with the path that it stands for.
    pub imports: Vec<(String, RustPath)>,
    /// The path before the `::*` of each glob.
    pub globs: Vec<RustPath>,
    /// The paths in the module's code and in its private `use` lines.
    pub mentioned: BTreeSet<RustPath>,
    /// The methods that the module calls.
    pub methods: BTreeSet<String>,
    /// The module's local variables, which hide items of the same name.
    variables: BTreeSet<String>,
}

impl Names {
    pub fn of(module: &Module) -> Self {
        let mut names = Self::default();
        for item in &module.items {
            if let Some(name) = name_of(item) {
                names.defined.insert(name.to_string());
            }
            names.visit_item(item);
        }
        for variable in &names.variables {
            names.mentioned.remove(std::slice::from_ref(variable));
        }
        names
    }

    fn add_use(&mut self, mut path: RustPath, tree: &UseTree, is_reexport: bool) {
        let (original, alias) = match tree {
            UseTree::Name(leaf) => (&leaf.ident, None),
            UseTree::Rename(leaf) => (&leaf.ident, Some(leaf.rename.to_string())),
            UseTree::Glob(_) => {
                self.globs.push(path);
                return;
            }
            UseTree::Path(branch) => {
                path.push(branch.ident.to_string());
                self.add_use(path, &branch.tree, is_reexport);
                return;
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_use(path.clone(), tree, is_reexport);
                }
                return;
            }
        };
        if original != "self" {
            path.push(original.to_string());
        }
        if !is_reexport {
            self.mentioned.insert(path.clone());
        }
        if let Some(name) = alias.or(path.last().cloned()) {
            self.imports.push((name, path));
        }
    }

    /// Adds the paths and method calls in the unparsed arguments of a macro or an attribute.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let mut path = RustPath::new();
        for (index, token) in tokens.iter().enumerate() {
            let before = &tokens[..index];
            let after = &tokens[index + 1..];
            match token {
                TokenTree::Group(group) => self.add_tokens(group.stream()),
                TokenTree::Ident(name) if ends_with_one_dot(before) => {
                    if matches!(after.first(), Some(TokenTree::Group(_))) {
                        self.methods.insert(name.to_string());
                    }
                }
                TokenTree::Ident(name) => {
                    path.push(name.to_string());
                    if !continues_path(after) {
                        self.mentioned.insert(std::mem::take(&mut path));
                    }
                }
                TokenTree::Punct(_) | TokenTree::Literal(_) => {}
            }
        }
    }
}

impl Visit<'_> for Names {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let is_reexport = !matches!(item.vis, Visibility::Inherited);
        self.add_use(RustPath::new(), &item.tree, is_reexport);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentioned.insert(path.segments.iter().map(|part| part.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        self.methods.insert(call.method.to_string());
        visit::visit_expr_method_call(self, call);
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        // A capitalised name in a pattern is a constant or a unit struct.
        let name = pattern.ident.to_string();
        if name.starts_with(char::is_uppercase) {
            self.mentioned.insert(vec![name]);
        } else {
            self.variables.insert(name);
        }
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.add_tokens(call.tokens.clone());
    }

    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        if let syn::Meta::List(list) = &attribute.meta {
            self.add_tokens(list.tokens.clone());
        }
    }
}

fn name_of(item: &Item) -> Option<&syn::Ident> {
    match item {
        Item::Const(item) => Some(&item.ident),
        Item::Enum(item) => Some(&item.ident),
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Macro(item) => item.ident.as_ref(),
        Item::Static(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Trait(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        _ => None,
    }
}

/// Whether the token is this punctuation mark.
pub fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

/// Whether the tokens end in the `.` before a field or a method, and not in a range's `..`.
fn ends_with_one_dot(tokens: &[TokenTree]) -> bool {
    tokens.iter().rev().take_while(|token| is_mark(token, '.')).count() == 1
}

/// Whether the tokens start with `::` and a name.
fn continues_path(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [a, b, TokenTree::Ident(_), ..] if is_mark(a, ':') && is_mark(b, ':'))
}
