//! Reads what each message in `assets/text` needs: its variables and the messages that it quotes.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use crate::workspace::Workspace;

/// The file that every other is a translation of.
pub const ENGLISH: &str = "assets/text/en.ftl";

/// Each language has its own choice of these variants.
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// The messages of a Fluent file, by id.
pub type Messages<'a> = BTreeMap<&'a str, Message<'a>>;

#[derive(Default)]
pub struct Message<'a> {
    /// The `$variables` in the message's own text.
    pub variables: BTreeSet<&'a str>,
    /// The words that its variants are chosen by, other than plurals.
    pub variants: BTreeSet<&'a str>,
    /// The ids of the messages that this one quotes.
    pub references: BTreeSet<&'a str>,
}

/// Reads a file's messages, and adds a finding for each syntax error and each id that is defined twice.
pub fn read<'a>(
    workspace: &'a Workspace,
    file: &'a str,
    findings: &mut Vec<String>,
) -> Messages<'a> {
    let resource = match fluent_syntax::parser::parse(workspace.file(file).unwrap_or_default()) {
        Ok(resource) => resource,
        Err((partial, errors)) => {
            findings.extend(errors.iter().map(|error| format!("{file}: {error}")));
            partial
        }
    };
    let mut messages = Messages::new();
    for entry in resource.body {
        let Entry::Message(entry) = entry else { continue };
        let id = entry.id.name;
        let mut message = Message::default();
        if let Some(pattern) = &entry.value {
            message.add_pattern(pattern);
        }
        if messages.insert(id, message).is_some() {
            findings.push(format!("{file}: `{id}` is already defined"));
        }
    }
    messages
}

/// The variables of a message and of all that it quotes, since a quoted message shares them.
pub fn all_variables<'a>(messages: &Messages<'a>, id: &str) -> BTreeSet<&'a str> {
    let mut variables = BTreeSet::new();
    let mut seen = BTreeSet::new();
    let mut waiting = vec![id];
    while let Some(id) = waiting.pop() {
        if let Some(message) = messages.get(id)
            && seen.insert(id)
        {
            variables.extend(&message.variables);
            waiting.extend(&message.references);
        }
    }
    variables
}

impl<'a> Message<'a> {
    fn add_pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'a str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                for variant in variants {
                    if let VariantKey::Identifier { name } = variant.key
                        && !PLURALS.contains(&name)
                    {
                        self.variants.insert(name);
                    }
                    self.add_pattern(&variant.value);
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&'a str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name);
            }
            InlineExpression::MessageReference { id, .. } => {
                self.references.insert(id.name);
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                for argument in &arguments.positional {
                    self.add_inline(argument);
                }
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
    }
}
