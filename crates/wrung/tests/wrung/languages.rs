//! Every language fits the smallest screen.

use unicode_width::UnicodeWidthStr;
use walris_text::{FluentArgs, Language, translate};
use wrung::rules::Size;
use wrung::session::{Session, Stage};

use crate::{Home, press};

/// A screen's text with no spaces, so that it does not matter where its lines end.
fn letters(lines: &[String]) -> String {
    lines.concat().split_whitespace().collect()
}

#[test]
fn the_prompt_and_the_instructions_lose_nothing_on_the_smallest_screen_in_any_language() {
    for language in Language::all() {
        language.make_current();
        let [smallest, largest] = [Size::MIN, Size::MAX].map(|size| {
            let mut session = Session::new(Home::new().dir, size, 0);
            let prompt = letters(&session.screen().text_lines());
            press(&mut session, "?");
            let mut body = String::new();
            let mut foot = String::new();
            while session.stage() == Stage::Instructions {
                let lines = session.screen().text_lines();
                body += &letters(&lines[1..lines.len() - 1]);
                foot = letters(&lines[lines.len() - 1..]);
                press(&mut session, " ");
            }
            [prompt, body, foot]
        });
        assert_eq!(smallest, largest, "in {}", language.code());
    }
}

#[test]
fn the_news_fits_the_smallest_screen_in_any_language() {
    let arguments = FluentArgs::from_iter([("round", 100), ("turns", 100)]);
    let english = Language::ENGLISH.file().unwrap();
    let ids = english.lines().filter_map(|line| Some(line.split_once(" =")?.0));
    let news = Vec::from_iter(
        ids.filter(|id| id.starts_with("wrung-news") || id.starts_with("wrung-stop")),
    );
    assert_eq!(news.len(), 19);
    for language in Language::all() {
        language.make_current();
        for text in news.iter().map(|id| translate(id, Some(&arguments))) {
            assert!(text.width() <= Size::MIN.columns().into(), "{text}");
        }
    }
}
