//! Removes `#[cfg(test)]` code from a parsed file.

use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::visit_mut::{self, VisitMut};
use syn::{Attribute, Meta, Token};

/// Removes the items, methods and statements that only a test build compiles.
pub fn remove_from(file: &mut syn::File) {
    Remover.visit_file_mut(file);
}

struct Remover;

impl VisitMut for Remover {
    fn visit_file_mut(&mut self, file: &mut syn::File) {
        file.items.retain(|item| !is_test_only(item));
        visit_mut::visit_file_mut(self, file);
    }

    fn visit_item_mod_mut(&mut self, module: &mut syn::ItemMod) {
        if let Some((_, items)) = &mut module.content {
            items.retain(|item| !is_test_only(item));
        }
        visit_mut::visit_item_mod_mut(self, module);
    }

    fn visit_item_impl_mut(&mut self, block: &mut syn::ItemImpl) {
        block.items.retain(|item| !is_test_only(item));
        visit_mut::visit_item_impl_mut(self, block);
    }

    fn visit_block_mut(&mut self, block: &mut syn::Block) {
        block.stmts.retain(|statement| !is_test_only(statement));
        visit_mut::visit_block_mut(self, block);
    }
}

fn is_test_only(code: &impl ToTokens) -> bool {
    // `syn` has no one accessor for the attributes of any node, so they are parsed again.
    let leading_attributes = |input: ParseStream| {
        let attributes = input.call(Attribute::parse_outer)?;
        input.parse::<TokenStream>()?;
        Ok(attributes)
    };
    let attributes = leading_attributes.parse2(code.to_token_stream()).unwrap_or_default();
    attributes.iter().any(|attribute| requires_test(&attribute.meta))
}

/// Whether this is `cfg(test)` or `cfg(all(test, ..))`.
fn requires_test(condition: &Meta) -> bool {
    let Meta::List(list) = condition else { return false };
    if !list.path.is_ident("cfg") && !list.path.is_ident("all") {
        return false;
    }
    let parts = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated);
    parts.unwrap_or_default().iter().any(|part| part.path().is_ident("test") || requires_test(part))
}
