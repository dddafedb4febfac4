use std::task::Poll;

use bevy::prelude::*;
use tempfile::TempDir;
use walris_render::{FallbackFont, Lettering};
use walris_test_utils::TestApp;
use walris_text::{Language, number, one_decimal, tr};
use walris_ui::{Notice, Notices};

use super::{Languages, Supplier};
use crate::cli::fonts::SystemFonts;
use crate::window::games::tests::open;
use crate::window::settings;
use crate::window::settings_file::SettingsFile;

fn language(code: &str) -> Language {
    code.parse().unwrap()
}

fn lettering(test: &TestApp) -> &Lettering {
    test.app.world().resource()
}

/// The program with its settings, on a system of this language.
fn open_in(home: &TempDir, system: &str, supplier: impl Supplier) -> TestApp {
    Language::ENGLISH.make_current();
    let mut test = open(home);
    let (stored, error) = SettingsFile::load(&walris_storage::DataDir::on_disk(home.path()));
    assert_eq!(error, None);
    settings::install(&mut test.app, stored);
    test.app.insert_resource(Languages::new(None, language(system), Box::new(supplier)));
    test.frames(3);
    test
}

fn open_list(test: &mut TestApp) -> &mut TestApp {
    test.choose(&tr!("settings-title")).choose(&tr!("options-title")).choose(&tr!("language-title"))
}

#[test]
fn every_character_of_every_language_has_a_glyph() {
    let home = TempDir::new().unwrap();
    for language in Language::all() {
        let test = open_in(&home, language.code(), SystemFonts::default());
        assert_eq!(lettering(&test).language(), language, "no font: run scripts/test");
        let text = [language.file().unwrap(), &number(-1_234_567), &one_decimal(0.5)].concat();
        let lacking = String::from_iter(text.chars().filter(|&it| !lettering(&test).can_draw(it)));
        assert_eq!(lacking, "", "in {}", language.code());
    }
}

#[test]
fn a_choice_acts_at_once_outranks_the_system_and_is_kept() {
    let home = TempDir::new().unwrap();
    let mut test = open_in(&home, "fr", SystemFonts::default());
    assert!(test.panel_text().contains("Jouer"));
    let list = open_list(&mut test).panel_text();
    for name in
        ["Deutsch", "English", "Español", "Polski", "Русский", "日本語", "한국어", "简体中文"]
    {
        assert!(list.contains(name), "{list}");
        assert!(name.chars().all(|it| lettering(&test).can_draw(it)));
    }
    assert!(test.choose("Deutsch").frames(2).panel_text().starts_with("Sprache|"));
    assert_eq!(lettering(&open_in(&home, "fr", SystemFonts::default())).language().code(), "de");

    test.choose(&tr!("language-of-system")).frames(2);
    assert_eq!(lettering(&test).language().code(), "fr");
}

#[test]
fn no_english_is_left_on_screen_after_a_change() {
    let screens = |test: &mut TestApp| {
        let mut texts = vec![test.frames(3).panel_text()];
        texts.push(test.tap("h").frames(2).panel_text());
        texts.push(test.tap("h").choose(&tr!("settings-title")).panel_text());
        texts
            .push(test.tap("Escape g").choose("WRUNG").frames(3).tap("p").frames(3).outline_text());
        texts
    };
    let home = TempDir::new().unwrap();
    let mut changed = open_in(&home, "en", SystemFonts::default());
    open_list(&mut changed).choose("Polski").tap("Escape Escape Escape");
    let changed = screens(&mut changed);
    assert_eq!(changed, screens(&mut open_in(&home, "en", SystemFonts::default())));
    for english in ["Games", "Files", "Online|Stages", "Your"] {
        assert!(!changed.concat().contains(english), "{english} in {changed:?}");
    }
}

trait OutlineText {
    fn outline_text(&mut self) -> String;
}

impl OutlineText for TestApp {
    fn outline_text(&mut self) -> String {
        let outline = |outliner: crate::window::Outliner| outliner.outline();
        format!("{:?}", self.app.world_mut().run_system_cached(outline).unwrap())
    }
}

struct NoFonts;

impl Supplier for NoFonts {
    fn font(&mut self, _: Language, _: char) -> Poll<Option<FallbackFont>> {
        Poll::Ready(None)
    }

    fn advice(&self, language: Language) -> String {
        SystemFonts::default().advice(language)
    }

    fn advice_for_name(&self) -> Option<String> {
        SystemFonts::default().advice_for_name()
    }
}

#[test]
fn a_name_with_no_font_names_the_package_once() {
    let home = TempDir::new().unwrap();
    let mut test = open_in(&home, "en", NoFonts);
    test.listen::<Notice>().tap("g").choose("WRUNG").frames(3).tap("p").frames(3);
    for (name, notices) in [("Ёж", 0), ("민준", 1), ("李", 1)] {
        let typed = Ime::Commit { window: Entity::PLACEHOLDER, value: name.into() };
        test.send(bevy::window::WindowEvent::Ime(typed)).frames(5);
        assert_eq!(test.heard::<Notice>().len(), notices, "after {name}");
    }
    assert!(test.heard::<Notice>()[0].text.contains("fonts-noto-cjk"));
}

#[test]
fn with_no_font_the_game_is_in_english_and_names_the_package() {
    let test = open_in(&TempDir::new().unwrap(), "ko", NoFonts);
    assert!(test.panel_text().contains("Play together"));
    let notices = Vec::from_iter(test.app.world().resource::<Notices>().iter());
    assert!(matches!(&notices[..], [notice] if notice.text.contains("fonts-noto-cjk")));
}

#[test]
fn a_score_keys_and_a_save_from_each_language_open_in_the_next() {
    let home = TempDir::new().unwrap();
    let codes = Vec::from_iter(Language::all().map(Language::code));
    let mut stored = Vec::new();
    for (index, code) in codes.iter().enumerate() {
        let home = TempDir::new_in(&home).unwrap();
        let mut test = open_in(&home, code, SystemFonts::default());
        test.choose(&tr!("settings-title")).choose(&tr!("controls-title"));
        test.choose(&tr!("preset-arrows")).tap("Escape Escape");
        test.tap("p = = = = = = = = =").ticks_a_frame(25).until(|it| it.panel().is_some());
        let name = Ime::Commit { window: Entity::PLACEHOLDER, value: "Ёж 민준 李".into() };
        test.ticks_a_frame(1).frames(60).send(bevy::window::WindowEvent::Ime(name)).frames(2);
        assert!("Ёж민준李".chars().all(|it| lettering(&test).can_draw(it)));
        test.tap("Enter Enter").frames(5).tap("r").frames(5).tap("p Up").frames(50).tap("p");
        test.frames(2).send(AppExit::Success).frames(1);
        drop(test);

        let files = ["scores.txt", "keys.txt", "settings.ron"];
        stored.push(files.map(|name| std::fs::read_to_string(home.path().join(name)).unwrap()));
        let mut test = open_in(&home, codes[(index + 1) % codes.len()], SystemFonts::default());
        assert_eq!(test.app.world().resource::<Notices>().iter().count(), 0);
        test.choose(&tr!("button-continue")).until(|it| it.panel() == Some("paused")).frames(60);
        test.choose(&tr!("settings-title")).choose(&tr!("top-ten"));
        assert!(test.panel_text().contains("Ёж 민준 李"), "{}", test.panel_text());
    }
    assert!(stored[0][1].contains("Up"));
    assert!(stored.iter().all(|files| *files == stored[0]), "{stored:?}");
}
