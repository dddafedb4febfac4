//! Every language has every English message, with the same variables and named variants.

use crate::fluent::{self, ENGLISH};
use crate::workspace::Workspace;

/// Describes each message that a translation lacks, has in excess, or has with other needs.
pub fn check(workspace: &Workspace) -> Vec<String> {
    let mut findings = Vec::new();
    let english = fluent::read(workspace, ENGLISH, &mut Vec::new());
    for (file, _) in workspace.files() {
        if !file.starts_with("assets/text/") || file == ENGLISH {
            continue;
        }
        let own = fluent::read(workspace, file, &mut findings);
        for (id, message) in &english {
            let needed = fluent::all_variables(&english, id);
            match own.get(id) {
                None => findings.push(format!("{file}: `{id}` is missing")),
                Some(_) if fluent::all_variables(&own, id) != needed => {
                    findings.push(format!("{file}: `{id}` must use exactly {needed:?}"));
                }
                Some(own) if own.variants != message.variants => {
                    findings.push(format!(
                        "{file}: `{id}` must have the variants {:?}",
                        message.variants
                    ));
                }
                Some(_) => {}
            }
        }
        for id in own.keys().filter(|id| !english.contains_key(*id)) {
            findings.push(format!("{file}: `{id}` is not in {ENGLISH}"));
        }
    }
    findings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_difference_is_found_and_other_plurals_are_none() {
        let english = "a = A\nb = { $n }\nc = { $side ->\n [left] L\n *[right] R\n}\nd = { $n }\n";
        let polish = "b = { $m }\nc = { $side ->\n [lewa] L\n *[right] P\n}\nd = { $n ->\n [few] F\n *[many] M\n}\ne = E\n";
        let files = [(ENGLISH, english), ("assets/text/pl.ftl", polish)];
        let expected = [
            "assets/text/pl.ftl: `a` is missing",
            r#"assets/text/pl.ftl: `b` must use exactly {"n"}"#,
            r#"assets/text/pl.ftl: `c` must have the variants {"left", "right"}"#,
            "assets/text/pl.ftl: `e` is not in assets/text/en.ftl",
        ];
        assert_eq!(check(&Workspace::fixture(&files)), expected);
    }
}
