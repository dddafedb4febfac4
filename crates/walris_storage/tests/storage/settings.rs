//! Settings files that a player has edited.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use walris_storage::Versioned;

use crate::fixture::Fixture;

const FILE: &str = "settings.ron";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    version: u32,
    options: Options,
    buttons: BTreeMap<String, BTreeMap<String, Button>>,
    size: (u32, u32),
}

impl Default for Settings {
    fn default() -> Self {
        Self { version: 1, options: Options::default(), buttons: BTreeMap::new(), size: (8, 6) }
    }
}

impl Versioned for Settings {
    const VERSION: u32 = 1;
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Options {
    sound: Percent,
    music: Percent,
    muted: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u16", into = "u16")]
struct Percent(u16);

impl TryFrom<u16> for Percent {
    type Error = String;

    fn try_from(value: u16) -> Result<Self, String> {
        if value <= 100 {
            Ok(Self(value))
        } else {
            Err(format!("found {value}; expected 0 to 100"))
        }
    }
}

impl From<Percent> for u16 {
    fn from(percent: Percent) -> Self {
        percent.0
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Button {
    X,
    Y,
}

fn load(fixture: &Fixture, text: &str) -> (Settings, Vec<String>) {
    fixture.put(FILE, text);
    let (settings, error) = fixture.dir.load_settings(FILE);
    (settings, error.map(|error| error.reasons().to_vec()).unwrap_or_default())
}

fn sound(text: &str) -> Settings {
    ron::from_str(text).unwrap()
}

fn whatever_is_missing_has_its_default_and_the_version_too(fixture: Fixture) {
    assert_eq!(fixture.dir.load_settings(FILE), (Settings::default(), None));
    assert_eq!(load(&fixture, "()"), (Settings::default(), vec![]));
    let (settings, reasons) = load(&fixture, "(options: (sound: 30))");
    assert_eq!((settings.version, settings.options.sound, reasons), (1, Percent(30), vec![]));
}

fn one_bad_value_costs_only_itself(fixture: Fixture) {
    for (bad, reason) in [
        ("sound: 101", "options.sound is ignored: found 101; expected 0 to 100"),
        ("sound: \"x\"", "options.sound is ignored: Expected integer"),
        ("sound: (loud: [1]) // why not?\n", "options.sound is ignored: Expected integer"),
        ("colour: red", "options.colour is ignored, because there is no such setting"),
        ("r#a-b: {}", "options.a-b is ignored, because there is no such setting"),
        ("music: 9", "options.music is ignored, because it is set already"),
    ] {
        let text = format!(
            "// Mine\nSettings(size: (3, 4), options: /* ( */ (music: 5, // é\n{bad}, muted: true))"
        );
        let expected = sound("(size: (3, 4), options: (music: 5, muted: true))");
        assert_eq!(load(&fixture, &text), (expected, vec![format!("line 3: {reason}")]));
        assert_eq!((fixture.names(""), fixture.text(FILE)), (vec![FILE.to_owned()], text));
    }
}

fn each_bad_value_is_named_whatever_holds_it(fixture: Fixture) {
    let text = r#"(
        version: "one",
        buttons: {"a": {"left \"hold\"": X, "drop": Z}, "b": 7, "c": {"drop": Y}},
        size: (1, -2),
        options: {"sound": 30},
    )"#;
    let (settings, reasons) = load(&fixture, text);
    assert_eq!(settings, sound(r#"(buttons: {"a": {"left \"hold\"": X}, "c": {"drop": Y}})"#));
    let names: Vec<_> = reasons.iter().map(|it| it.split_once(" is ignored").unwrap().0).collect();
    assert_eq!(
        names,
        [
            "line 2: version",
            "line 3: buttons.a.drop",
            "line 3: buttons.b",
            "line 4: size",
            "line 5: options"
        ]
    );
}

fn saving_keeps_a_partly_bad_file_as_a_backup(fixture: Fixture) {
    let text = "(options: (sound: 101, music: 5))";
    let (settings, _) = load(&fixture, text);
    for _ in 0..2 {
        fixture.dir.save_settings(FILE, &settings).unwrap();
        assert_eq!(fixture.dir.load_settings(FILE), (settings.clone(), None));
        assert_eq!(fixture.text("settings.ron.bak"), text);
    }
}

fn only_what_is_not_ron_is_set_aside(fixture: Fixture) {
    for text in ["[1, 2]", "42", "{\"size\": (1, 2)}"] {
        let (settings, reasons) = load(&fixture, text);
        assert_eq!((settings, reasons.len()), (Settings::default(), 1));
        assert_eq!(fixture.names(""), [FILE]);
    }
    let (settings, reasons) = load(&fixture, "(options: (sound: 30)\nsize = 3");
    assert_eq!(settings, Settings::default());
    assert!(reasons[0].starts_with("set aside as settings.ron.damaged"), "{reasons:?}");
    assert_eq!(fixture.names(""), ["settings.ron.damaged"]);
}

fn newer_settings_give_the_defaults_and_are_left_alone(fixture: Fixture) {
    let text = "(options: (sound: 30, echo: On), version: 2)";
    let (settings, reasons) = load(&fixture, text);
    assert_eq!(settings, Settings::default());
    assert!(reasons[0].contains("from a newer Walris"));
    assert!(fixture.dir.save_settings(FILE, &settings).is_err());
    assert_eq!(fixture.text(FILE), text);
}

fn a_huge_or_deep_file_gives_few_and_short_reasons(fixture: Fixture) {
    let (settings, reasons) = load(&fixture, &format!("({} size: (3, 4))", "a: 1,".repeat(9000)));
    assert_eq!((settings.size, reasons.len()), ((3, 4), 21));
    assert_eq!(reasons[20], "8980 more values are ignored");
    let (settings, reasons) =
        load(&fixture, &format!("(size: (3, 4)) // {}\n", "a".repeat(1 << 20)));
    assert_eq!((settings.size, reasons.len()), ((3, 4), 0));
    for text in [
        format!("({})", "a: 1,".repeat(50_000)),
        format!("({}: 1)", "a".repeat(50_000)),
        r#"(buttons: {"\u{1b}[2J": 1})"#.to_owned(),
        "(options:".repeat(5000),
    ] {
        let (settings, reasons) = load(&fixture, &text);
        assert_eq!((settings, reasons.len()), (Settings::default(), 1));
        assert!(reasons[0].len() <= 300 && !reasons[0].contains('\u{1b}'));
    }
}

#[test]
fn no_cut_or_changed_character_makes_settings_panic() {
    let fixture = Fixture::in_memory();
    let text = "(version: 1, options: (sound: 101, /* c */ muted: true), // d\n\
        buttons: {\"a\": {\"b\": X}}, size: (3, 4))";
    for at in 0..text.len() {
        load(&fixture, &text[..at]);
        for other in ["", "(", ")", "{", "\"", "/", "é", ",", "..", "\n"] {
            load(&fixture, &format!("{}{other}{}", &text[..at], &text[at + 1..]));
        }
    }
}

test_on_each_storage![
    whatever_is_missing_has_its_default_and_the_version_too,
    one_bad_value_costs_only_itself,
    each_bad_value_is_named_whatever_holds_it,
    saving_keeps_a_partly_bad_file_as_a_backup,
    only_what_is_not_ron_is_set_aside,
    newer_settings_give_the_defaults_and_are_left_alone,
    a_huge_or_deep_file_gives_few_and_short_reasons,
];
