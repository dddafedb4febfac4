//! Files that are dropped, picked or linked to.

use std::path::Path;

use walris_storage::{Contents, LONGEST_FRAGMENT, LooseFile};

use crate::fixture::Fixture;

const STAGE: &str = include_str!("../version_1/stage.ron");
const REPLAY: &str = include_str!("../version_1/replay.ron");

fn file(name: &str, text: &str) -> LooseFile {
    LooseFile::from_bytes(Path::new(name), text.as_bytes()).unwrap()
}

#[test]
fn a_file_is_known_by_its_name_or_its_fields_even_if_it_is_cut_short() {
    let backup = Fixture::in_memory().dir.export(&[]).unwrap().file;
    for (name, text, contents) in [
        ("Config (2).TXT", "", Contents::TextFile("config.txt")),
        ("anything", backup.text(), Contents::Backup),
        ("anything.txt", REPLAY, Contents::Replay),
        ("a.ron", &REPLAY[..100], Contents::Replay),
        ("a.ron", &REPLAY.replace('\n', " "), Contents::Replay),
        ("a.RON", &STAGE[..100], Contents::Stage),
    ] {
        assert_eq!(file(name, text).contents(), Ok(contents), "{name}");
    }
    assert!(file("notes.txt", "").contents().unwrap_err().reasons()[0].contains("config.txt"));
}

#[test]
fn a_name_stays_a_name() {
    for (name, plain) in [
        ("../../x.ron", "x.ron"),
        ("..\\a<b>:\u{1b}.ron", "---a-b--.ron"),
        (".ron", "-ron.ron"),
        ("", "-.ron"),
        ("雪 (1).ron", "雪.ron"),
    ] {
        assert_eq!(file(name, "").plain_name(), plain);
    }
    assert_eq!(file(&"x".repeat(999), "").plain_name().len(), 52);
}

#[test]
fn an_oversized_file_is_refused() {
    let error = LooseFile::from_bytes(Path::new("a.ron"), &vec![b' '; LooseFile::READ_LIMIT]);
    assert!(error.unwrap_err().reasons()[0].contains("64"));
}

#[test]
fn a_link_holds_a_whole_file() {
    for original in [file("mine.ron", STAGE), file("game.ron", REPLAY)] {
        assert_eq!(LooseFile::from_fragment(&original.to_fragment().unwrap()), Ok(original));
    }
}

#[test]
fn a_link_of_version_1_opens_for_good() {
    let fragment = include_str!("../version_1/link.txt").trim();
    assert_eq!(LooseFile::from_fragment(fragment), Ok(file("stage.ron", STAGE)));
}

#[test]
fn a_link_that_is_cut_short_anywhere_is_refused_or_whole() {
    let fragment = file("mine.ron", STAGE).to_fragment().unwrap();
    for length in 0..fragment.len() {
        let opened = LooseFile::from_fragment(&fragment[..length]);
        assert!(opened.is_err() || opened == Ok(file("mine.ron", STAGE)), "{length}");
    }
    let reason =
        |fragment: &str| LooseFile::from_fragment(fragment).unwrap_err().reasons().concat();
    assert!(reason("v2=AAAA").contains("nothing that this release knows"));
    assert!(reason(&"A".repeat(LONGEST_FRAGMENT + 1)).contains("longer than"));
}

#[test]
fn a_file_gets_no_link_if_either_would_be_too_long() {
    let noise: String = (0..20_000u64).map(|n| (n.pow(3) % 999_983).to_string()).collect();
    assert_eq!(file("a.ron", &noise).to_fragment(), None);
    assert_eq!(file("a.ron", &" ".repeat(1 << 20)).to_fragment(), None);
}

fn a_text_file_is_loaded_only_if_it_is_sound(fixture: Fixture) {
    let load = |name, text| fixture.dir.load_text_file(name, &file(name, text));
    load("config.txt", "10 20 10 20 1").unwrap();
    let error = load("config.txt", "10 20 10 20 11").unwrap_err();
    assert_eq!(error.reasons(), ["line 1: the launch speed is 11; expected 1 to 10"]);
    assert_eq!(fixture.names(""), ["config.txt"]);

    load("scores.txt", "Ann 7").unwrap();
    load("scores.txt", "Bo 9").unwrap();
    fixture.dir.restore_defaults().unwrap();
    let texts = ["config.txt", "config.txt.old", "scores.txt"].map(|name| fixture.text(name));
    assert_eq!(texts, [walris_assets::CONFIG, "10 20 10 20 1", "9\tBo\n7\tAnn\n"]);
}

fn a_stage_that_is_loaded_again_takes_its_own_place(fixture: Fixture) {
    fixture.dir.add_own_stage(&file("mine.ron", STAGE)).unwrap();
    fixture.dir.add_own_stage(&file("mine (1).ron", &STAGE.replace("Sample", "Edited"))).unwrap();
    assert!(fixture.dir.add_own_stage(&file("mine.ron", "(")).is_err());
    let (stages, errors) = fixture.dir.read_own_stages();
    assert!(matches!((&stages[..], &errors[..]), ([stage], []) if stage.name() == "Edited"));
    assert_eq!(fixture.text("stages/mine.ron.old"), STAGE);
}

test_on_each_storage![
    a_text_file_is_loaded_only_if_it_is_sound,
    a_stage_that_is_loaded_again_takes_its_own_place,
];
