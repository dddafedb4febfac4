//! Runs each check on the real workspace.

use walris_lints::{Workspace, file_system, import_cycles, layers, messages, translations};

#[track_caller]
fn assert_no_findings(findings: &[String]) {
    assert!(findings.is_empty(), "{} found:\n{}", findings.len(), findings.join("\n"));
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_no_findings(&import_cycles::check(&Workspace::read()));
}

#[test]
fn code_and_messages_agree() {
    assert_no_findings(&messages::check(&Workspace::read()));
}

#[test]
fn only_the_allowed_files_touch_the_file_system() {
    assert_no_findings(&file_system::check(&Workspace::read()));
}

#[test]
fn crates_use_only_those_above_them() {
    assert_no_findings(&layers::check(&Workspace::read()));
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    assert_no_findings(&translations::check(&Workspace::read()));
}
