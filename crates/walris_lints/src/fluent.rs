//! Reads what each message in `assets/text` needs: its variables and the messages that it quotes.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::workspace::Workspace;

/// The messages of all the Fluent files, by id.
pub type Messages<'a> = BTreeMap<&'a str, Message<'a>>;

#[derive(Default)]
pub struct Message<'a> {
    pub file: &'a str,
    /// The `$variables` in the message's own text.
    pub variables: BTreeSet<&'a str>,
    /// The ids of the messages that this one quotes.
    pub references: BTreeSet<&'a str>,
}

/// Reads every message, and adds a finding for each syntax error and each id that is defined twice.
pub fn read<'a>(workspace: &'a Workspace, findings: &mut Vec<String>) -> Messages<'a> {
    let mut messages = Messages::new();
    for (file, text) in workspace.files() {
        if !file.starts_with("assets/text/") || !file.ends_with(".ftl") {
            continue;
        }
        let resource = match fluent_syntax::parser::parse(text) {
            Ok(resource) => resource,
            Err((partial, errors)) => {
                findings.extend(errors.iter().map(|error| format!("{file}: {error}")));
                partial
            }
        };
        for entry in resource.body {
            let Entry::Message(entry) = entry else { continue };
            let id = entry.id.name;
            let mut message = Message { file, ..Message::default() };
            if let Some(pattern) = &entry.value {
                message.add_pattern(pattern);
            }
            if let Some(earlier) = messages.insert(id, message) {
                findings.push(format!("{file}: `{id}` is already defined in {}", earlier.file));
            }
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
