//! Every `tr!` names a message and passes exactly its variables, and every message is used.

use std::collections::BTreeSet;

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;

use crate::fluent::ENGLISH;
use crate::names::is_mark;
use crate::workspace::Workspace;
use crate::{fluent, modules};

/// One use of `tr!`.
struct Call {
    file: String,
    id: String,
    variables: BTreeSet<String>,
}

/// Describes each `tr!` that does not match its message, and each message that nothing uses.
pub fn check(workspace: &Workspace) -> Vec<String> {
    let mut findings = Vec::new();
    let messages = fluent::read(workspace, ENGLISH, &mut findings);
    let mut calls = Vec::new();
    for module in modules::by_crate(workspace).iter().flatten() {
        for item in &module.items {
            find_calls(&module.file, item.to_token_stream(), &mut calls);
        }
    }

    let mut used = BTreeSet::new();
    for Call { file, id, variables } in &calls {
        used.insert(id.as_str());
        let passed: BTreeSet<&str> = variables.iter().map(String::as_str).collect();
        let needed = fluent::all_variables(&messages, id);
        if !messages.contains_key(id.as_str()) {
            findings.push(format!("{file}: there is no message `{id}`"));
        } else if passed != needed {
            findings.push(format!("{file}: `{id}` needs {needed:?} but is passed {passed:?}"));
        }
    }
    for message in messages.values() {
        for id in &message.references {
            used.insert(id);
            if !messages.contains_key(id) {
                findings.push(format!("{ENGLISH}: there is no message `{id}`"));
            }
        }
    }
    for id in messages.keys() {
        if !used.contains(id) && !is_used_without_tr(workspace, id) {
            findings.push(format!("{ENGLISH}: nothing uses `{id}`"));
        }
    }
    findings
}

/// The build reads the language's name, a stage finds its own words, and so does the site's page.
fn is_used_without_tr(workspace: &Workspace, id: &str) -> bool {
    if let Some(stage) = id.strip_prefix("stage-") {
        let file = format!("assets/stages/{}.ron", stage.trim_end_matches("-idea"));
        return workspace.file(&file).is_some();
    }
    if let Some(name) = id.strip_prefix("page-") {
        let page = workspace.file("web/index.html").unwrap_or_default();
        return page.contains(&format!("data-message=\"{name}\""));
    }
    id == "language-name"
}

/// Searches tokens, not syntax, so that a `tr!` within another macro is found too.
fn find_calls(file: &str, tokens: TokenStream, calls: &mut Vec<Call>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), bang] = &tokens[..index]
            && name == "tr"
            && is_mark(bang, '!')
        {
            calls.push(read_call(file, group.stream()));
        }
        find_calls(file, group.stream(), calls);
    }
}

fn read_call(file: &str, arguments: TokenStream) -> Call {
    let tokens: Vec<TokenTree> = arguments.into_iter().collect();
    let id = tokens.first().map(TokenTree::to_string).unwrap_or_default();
    let mut variables = BTreeSet::new();
    for window in tokens.windows(3) {
        if let [comma, TokenTree::Ident(name), equals] = window
            && is_mark(comma, ',')
            && is_mark(equals, '=')
        {
            variables.insert(name.to_string());
        }
    }
    Call { file: file.to_owned(), id: id.trim_matches('"').to_owned(), variables }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MESSAGES: &str = "\
walls = { $count ->
    [one] a wall
   *[other] { NUMBER($count) } walls
}
summary = { $name } broke { walls }
";

    fn check_files(messages: &str, body: &str) -> Vec<String> {
        let code = format!("fn f() {{ {body} }}");
        check(&Workspace::fixture(&[("assets/text/en.ftl", messages), ("x/src/lib.rs", &code)]))
    }

    #[test]
    fn a_nested_call_uses_its_message_and_those_that_it_quotes() {
        let body = r#"vec![walris_text::tr!("summary", name = f(a, b), count = 2,)];"#;
        assert!(check_files(MESSAGES, body).is_empty());
    }

    #[test]
    fn wrong_variables_and_unknown_ids_are_found() {
        let body = r#"tr!("summary", name = tr!("nobody")); tr!("walls", count = 1, extra = 2);"#;
        let expected = [
            r#"x/src/lib.rs: `summary` needs {"count", "name"} but is passed {"name"}"#,
            "x/src/lib.rs: there is no message `nobody`",
            r#"x/src/lib.rs: `walls` needs {"count"} but is passed {"count", "extra"}"#,
        ];
        assert_eq!(check_files(MESSAGES, body), expected);
    }

    #[test]
    fn faults_in_the_messages_are_found() {
        let expected = [
            "assets/text/en.ftl: `a` is already defined",
            "assets/text/en.ftl: there is no message `b`",
            "assets/text/en.ftl: nothing uses `a`",
        ];
        assert_eq!(check_files("a = one\na = { b }\n", ""), expected);
        assert_eq!(check_files("broken = {\n", "").len(), 1);
    }
}
