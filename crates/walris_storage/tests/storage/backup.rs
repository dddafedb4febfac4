//! Exporting a folder, and merging it into another.

use walris_core::{Daily, Replay, Stage, Stars};
use walris_storage::{FileError, FileKind, LooseFile, Progress, SaveSlot};

use crate::fixture::{Fixture, game};

const STAGE: &str = include_str!("../version_1/stage.ron");

fn export(fixture: &Fixture) -> LooseFile {
    fixture.dir.export(&FileKind::of_walris()).unwrap().file
}

fn import(fixture: &Fixture, file: &LooseFile) -> Result<usize, FileError> {
    fixture.dir.import(file, &FileKind::of_walris())
}

fn folder_with(files: &[(&str, &str)]) -> Fixture {
    let fixture = Fixture::in_memory();
    for (name, text) in files {
        fixture.put(name, text);
    }
    fixture
}

/// A backup as somebody might write it, which no export need have made.
fn backup_of(files: &[(&str, &str)]) -> LooseFile {
    let files: String = files.iter().map(|(name, text)| format!("{name:?}: {text:?},")).collect();
    LooseFile::new("b.ron", format!("(version: 1, files: {{{files}}})"))
}

fn an_empty_folder_becomes_a_copy_and_a_second_import_changes_nothing(ours: Fixture) {
    let theirs = folder_with(&[
        ("config.txt", "10 20 10 20 1"),
        ("scores-duet.txt", "9\t\"Bo\" <b>\n"),
        ("stages/mine.ron", STAGE),
        ("progress.ron", include_str!("../version_1/progress.ron")),
    ]);
    theirs.dir.keep_replay(&game(1, 40)).unwrap();
    theirs.dir.keep_daily_replay(Daily::at(theirs.dir.now()), &game(2, 40)).unwrap();
    SaveSlot::new(theirs.dir.clone()).save(&game(3, 30)).unwrap();

    assert_eq!(import(&ours, &export(&theirs)), Ok(7));
    assert_eq!(ours.dir.read_progress(), theirs.dir.read_progress());
    theirs.put("progress.ron", ours.text("progress.ron"));
    assert_eq!(export(&ours), export(&theirs));
    assert_eq!(import(&ours, &export(&theirs)), Ok(0));
}

fn top_tens_are_joined_and_an_entry_that_both_have_stays_one(ours: Fixture) {
    ours.put("scores.txt", "# Ours\n7\tAnn\n5\tCy\n");
    let theirs = folder_with(&[("scores.txt", "9\tBo\n5\tCy\n5\tCy\nAnn 1,200\n")]);
    import(&ours, &export(&theirs)).unwrap();
    assert_eq!(ours.text("scores.txt"), "# Ours\n9\tBo\n7\tAnn\n5\tCy\n5\tCy\n");
    assert_eq!(import(&ours, &export(&theirs)), Ok(0));
}

fn stars_add_up(ours: Fixture) {
    let theirs = Fixture::in_memory();
    for (fixture, stars) in [(&ours, [true, true, false]), (&theirs, [true, false, true])] {
        let mut progress = Progress::default();
        progress.add_stars("1-1", Stars::from_array(stars));
        fixture.dir.merge_progress(&mut progress).unwrap();
    }
    import(&ours, &export(&theirs)).unwrap();
    assert_eq!(ours.dir.read_progress().unwrap().stars(&Stage::built_in()[0]).count(), 3);
}

fn an_edited_file_replaces_ours_which_is_kept_and_a_default_one_does_not(ours: Fixture) {
    ours.put("config.txt", "10 30 10 20 1");
    ours.put("shapes.txt", "0 0");
    let theirs = folder_with(&[("config.txt", "10 20 10 20 1")]);
    theirs.dir.write_missing_files().unwrap();
    import(&ours, &export(&theirs)).unwrap();
    let texts = ["config.txt", "config.txt.old", "shapes.txt"].map(|name| ours.text(name));
    assert_eq!(texts, ["10 20 10 20 1", "10 30 10 20 1", "0 0"]);
}

fn two_stages_of_one_name_both_stay(ours: Fixture) {
    ours.put("stages/mine.ron", STAGE);
    let theirs = folder_with(&[("stages/mine.ron", &STAGE.replace("Sample", "Other"))]);
    for _ in 0..2 {
        import(&ours, &export(&theirs)).unwrap();
    }
    assert_eq!(ours.names("stages"), ["mine-2.ron", "mine.ron"]);
}

fn a_saved_game_moves_on_but_never_back_and_another_gets_its_own_slot(ours: Fixture) {
    SaveSlot::new(ours.dir.clone()).save(&game(1, 30)).unwrap();
    for saved in [game(1, 50), game(1, 10), game(2, 10)] {
        let theirs = Fixture::in_memory();
        SaveSlot::new(theirs.dir.clone()).save(&saved).unwrap();
        import(&ours, &export(&theirs)).unwrap();
    }
    let slots = ["saved.ron", "saved-2.ron"].map(|name| ours.dir.read_replay::<Replay>(name));
    assert_eq!(slots, [Ok(game(1, 50)), Ok(game(2, 10))]);
}

fn a_day_keeps_its_higher_game(ours: Fixture) {
    let day = Daily::at(ours.dir.now());
    ours.dir.keep_daily_replay(day, &game(1, 60)).unwrap();
    for (ticks, best) in [(40, 60), (80, 80)] {
        let theirs = Fixture::in_memory();
        theirs.dir.keep_daily_replay(day, &game(1, ticks)).unwrap();
        import(&ours, &export(&theirs)).unwrap();
        assert_eq!(ours.dir.read_daily_replay(day), Ok(game(1, best)));
    }
}

fn a_bad_backup_is_refused_whole(ours: Fixture) {
    let good = ("config.txt", "10 20 10 20 1");
    let whole = backup_of(&[good]);
    let many: Vec<_> = (0..10_001).map(|number| format!("stages/{number}.ron")).collect();
    let many: Vec<_> = many.iter().map(|name| (name.as_str(), "")).collect();
    let mut cases = vec![
        (backup_of(&[good, ("keys.txt", "a b")]), "holds a bad keys.txt: "),
        (backup_of(&[good, ("saved.ron", "(")]), "holds a bad saved.ron: "),
        (backup_of(&many), "has 10001 files"),
        (LooseFile::new("b.ron", whole.text().replace("version: 1", "version: 2")), "newer"),
        (LooseFile::new("b.ron", whole.text()[..30].to_owned()), "line 1"),
    ];
    for name in ["../config.txt", "/keys.txt", "stages/../x.ron", "stages/..\\x.ron", ".lock", ""] {
        cases.push((backup_of(&[good, (name, STAGE)]), "none of the game's files"));
    }
    for (backup, reason) in cases {
        let error = import(&ours, &backup).unwrap_err();
        assert!(error.file_name() == "b.ron" && error.reasons()[0].contains(reason), "{error}");
        assert!(ours.names("").is_empty());
    }
}

fn an_export_leaves_out_and_names_a_bad_file_and_ignores_strangers(ours: Fixture) {
    for name in ["config.txt", "stages/bad.ron", "notes.txt", "scores.txt.bak", "stages/.x.ron"] {
        ours.put(name, "?");
    }
    ours.put("Shapes.TXT", "0 0");
    let export = ours.dir.export(&FileKind::of_walris()).unwrap();
    let left_out: Vec<_> = export.left_out.iter().map(FileError::file_name).collect();
    assert_eq!((export.count, left_out), (1, vec!["config.txt".into(), "bad.ron".into()]));
    assert_eq!(import(&Fixture::in_memory(), &export.file), Ok(1));
}

fn exports_of_one_day_do_not_replace_each_other(ours: Fixture) {
    for score in ["1\tA", "2\tB", "2\tB"] {
        ours.put("scores.txt", score);
        ours.dir.keep_in_exports(&export(&ours)).unwrap();
    }
    assert_eq!(ours.names("exports"), ["walris-2026-12-25-2.ron", "walris-2026-12-25.ron"]);
}

test_on_each_storage![
    an_empty_folder_becomes_a_copy_and_a_second_import_changes_nothing,
    top_tens_are_joined_and_an_entry_that_both_have_stays_one,
    stars_add_up,
    an_edited_file_replaces_ours_which_is_kept_and_a_default_one_does_not,
    two_stages_of_one_name_both_stay,
    a_saved_game_moves_on_but_never_back_and_another_gets_its_own_slot,
    a_day_keeps_its_higher_game,
    a_bad_backup_is_refused_whole,
    an_export_leaves_out_and_names_a_bad_file_and_ignores_strangers,
    exports_of_one_day_do_not_replace_each_other,
];
