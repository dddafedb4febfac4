//! `walris export` and `walris import`.

use crate::{Home, run};

const VERSION_1: &str = include_str!("../version_1/export.ron");

#[test]
fn an_export_of_version_1_opens_whole_for_good() {
    let home = Home::with(&[("old.ron", VERSION_1)]);
    let (status, output, errors) = run(&mut home.walris("import old.ron"));
    assert_eq!((status, output.as_str()), (0, "Imported. 10 files changed.\n"), "{errors}");
    assert_eq!(home.json("scores --json --game cooperate")[0]["name"], "Bo");
    assert!(run(&mut home.walris("wrung -")).1.contains("Ann"));

    assert_eq!(run(&mut home.walris("export new.ron")).1, "Exported 10 files.\n");
    let other = Home::with(&[("new.ron", &home.read("new.ron"))]);
    run(&mut other.walris("import new.ron"));
    assert!(run(&mut other.walris("import new.ron")).1.contains("here already"));
    for name in ["ANN.RNG", "settings.ron", "stages/stage.ron", "replays/dreamkatz/kept.ron"] {
        assert_eq!(other.read(name), home.read(name));
    }
}

#[test]
fn a_bad_export_ends_with_status_1_and_changes_nothing() {
    let home = Home::with(&[("cut.ron", &VERSION_1[..VERSION_1.len() / 2])]);
    for file in ["cut.ron", "missing.ron", "."] {
        let (status, _, errors) = run(&mut home.walris(&format!("import {file}")));
        assert!(status == 1 && errors.starts_with(file), "{errors}");
    }
    assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 1);
}

#[test]
fn a_bad_file_is_left_out_of_an_export_and_named() {
    let home = Home::with(&[("config.txt", "?"), ("scores.txt", "7\tAnn")]);
    let (status, _, errors) = run(&mut home.walris("export all.ron"));
    assert!(status == 1 && errors.contains("config.txt"), "{errors}");
    assert!(home.read("all.ron").contains("Ann"));
}
