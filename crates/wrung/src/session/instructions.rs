//! The built-in instructions, cut into pages for any screen.

use walris_text::tr;

use self::Part::{Keypad, Legend, Text};
use crate::rules::{Series, Size};
use crate::screen::{Ink, Line, Page, Screen, width, wrap};

/// The cells that a legend gives to its glyphs.
const GLYPHS_WIDTH: u16 = 7;
/// The keypad's columns start at multiples of this.
const TAB_STOP: u16 = 4;

/// A piece of a chapter, which is never split between pages.
enum Part {
    Text(String),
    /// Three rows of three keys, each with what it does.
    Keypad(Vec<[(&'static str, String); 3]>),
    /// Glyphs, each with its meaning.
    Legend(Vec<(&'static str, Ink, String)>),
}

/// A title and what comes under it. Each chapter starts a new page.
struct Chapter {
    title: String,
    parts: Vec<Part>,
}

fn chapters() -> [Chapter; 6] {
    [the_game(), keys(), shortcuts(), holes(), monsters_and_points(), levels()]
}

fn the_game() -> Chapter {
    let parts = vec![
        Text(tr!("wrung-help-aim")),
        Legend(vec![
            ("@", Ink::Player, tr!("wrung-help-player")),
            ("a b c", Ink::Monster(1), tr!("wrung-help-monsters")),
            (".", Ink::Egg, tr!("wrung-help-egg")),
            ("===", Ink::Platform, tr!("wrung-help-platform")),
            ("|_|", Ink::Ladder, tr!("wrung-help-ladder")),
            ("- _", Ink::Hole, tr!("wrung-help-hole")),
        ]),
        Text(tr!("wrung-help-round")),
    ];
    Chapter { title: tr!("wrung-help-game"), parts }
}

fn keys() -> Chapter {
    let parts = vec![
        Keypad(vec![
            [
                ("7 y", tr!("wrung-help-fill-left")),
                ("8 u", tr!("wrung-help-up")),
                ("9 i", tr!("wrung-help-fill-right")),
            ],
            [
                ("4 h", tr!("wrung-help-left")),
                ("5 j", tr!("wrung-help-wait")),
                ("6 k", tr!("wrung-help-right")),
            ],
            [
                ("1 b", tr!("wrung-help-dig-left")),
                ("2 n", tr!("wrung-help-down")),
                ("3 m", tr!("wrung-help-dig-right")),
            ],
        ]),
        Text(tr!("wrung-help-arrows")),
        Legend(vec![
            ("s", Ink::Accent, tr!("wrung-help-save")),
            ("?", Ink::Accent, tr!("wrung-help-instructions")),
            ("r", Ink::Accent, tr!("wrung-help-redraw")),
        ]),
    ];
    Chapter { title: tr!("wrung-help-keys"), parts }
}

fn shortcuts() -> Chapter {
    let parts = vec![
        Legend(vec![(". w", Ink::Accent, tr!("wrung-help-long-wait", turns = Series::MOST_TURNS))]),
        Legend(vec![
            ("< [", Ink::Accent, tr!("wrung-help-run-left")),
            ("> ]", Ink::Accent, tr!("wrung-help-run-right")),
        ]),
        Text(tr!("wrung-help-series")),
    ];
    Chapter { title: tr!("wrung-help-shortcuts"), parts }
}

fn holes() -> Chapter {
    let parts = vec![
        Text(tr!("wrung-help-digging")),
        Text(tr!("wrung-help-killing")),
        Text(tr!("wrung-help-falling")),
        Text(tr!("wrung-help-bottom")),
    ];
    Chapter { title: tr!("wrung-help-holes"), parts }
}

fn monsters_and_points() -> Chapter {
    let parts = vec![
        Text(tr!("wrung-help-chase")),
        Legend(vec![
            ("1", Ink::Accent, tr!("wrung-help-egg-points")),
            ("100", Ink::Accent, tr!("wrung-help-bonus-points")),
            ("1 2 3", Ink::Accent, tr!("wrung-help-monster-points")),
        ]),
        Text(tr!("wrung-help-multiplier")),
    ];
    Chapter { title: tr!("wrung-help-points"), parts }
}

fn levels() -> Chapter {
    let parts = vec![
        Text(tr!("wrung-help-new-level")),
        Legend(vec![("a b a", Ink::Monster(2), tr!("wrung-help-metamorphs"))]),
        Legend(vec![("###", Ink::Rock, tr!("wrung-help-rock"))]),
        Legend(vec![("*", Ink::RipeEgg, tr!("wrung-help-ripe-eggs"))]),
        Legend(vec![("A B C", Ink::Leaper(1), tr!("wrung-help-leapers"))]),
    ];
    Chapter { title: tr!("wrung-help-levels"), parts }
}

/// Each page's chapter title and lines.
fn pages(size: Size) -> Vec<(String, Vec<Line>)> {
    let blank = Page::new(size, "");
    let mut pages = Vec::new();
    for chapter in chapters() {
        let mut lines = Vec::new();
        for part in &chapter.parts {
            let part = part.lines(blank.width());
            if lines.is_empty() {
                lines = part;
            } else if lines.len() + part.len() < blank.height() {
                lines.push(Line::new());
                lines.extend(part);
            } else {
                pages.push((chapter.title.clone(), lines));
                lines = part;
            }
        }
        pages.push((chapter.title, lines));
    }
    pages
}

/// How many pages the instructions take on a screen of this size.
pub(super) fn page_count(size: Size) -> usize {
    pages(size).len()
}

/// The page at `index`, which must be less than the [`page_count`].
pub(super) fn screen(size: Size, index: usize) -> Screen {
    let mut pages = pages(size);
    let count = pages.len();
    let (chapter, lines) = pages.swap_remove(index);
    let title = tr!("wrung-help-title", page = index + 1, pages = count, chapter = chapter);
    let mut page = Page::new(size, &title);
    page.lines = lines;
    page.key(&tr!("wrung-key-enter"), &tr!("wrung-action-next"));
    page.key(&tr!("wrung-key-left"), &tr!("wrung-action-back"));
    page.key(&tr!("wrung-key-escape"), &tr!("wrung-action-close"));
    page.screen()
}

impl Part {
    fn lines(&self, room: u16) -> Vec<Line> {
        match self {
            Text(text) => {
                wrap(text, room).into_iter().map(|line| vec![(line, Ink::Text)]).collect()
            }
            Keypad(rows) => keypad_lines(rows),
            Legend(entries) => legend_lines(entries, room),
        }
    }
}

fn keypad_lines(rows: &[[(&str, String); 3]]) -> Vec<Line> {
    let mut column_widths = [TAB_STOP; 3];
    for row in rows {
        for (column, (_, action)) in row.iter().enumerate() {
            let needed = (width(action) + 1).next_multiple_of(TAB_STOP);
            column_widths[column] = column_widths[column].max(needed);
        }
    }
    let mut lines = Vec::new();
    for row in rows {
        if !lines.is_empty() {
            lines.push(Line::new());
        }
        let mut keys_line = Line::new();
        let mut actions_line = Line::new();
        for (column, (keys, action)) in row.iter().enumerate() {
            keys_line.push((padded(keys, column_widths[column]), Ink::Accent));
            actions_line.push((padded(action, column_widths[column]), Ink::Text));
        }
        lines.push(keys_line);
        lines.push(actions_line);
    }
    lines
}

fn legend_lines(entries: &[(&str, Ink, String)], room: u16) -> Vec<Line> {
    let mut lines = Vec::new();
    for (glyphs, ink, meaning) in entries {
        for (index, text) in wrap(meaning, room - GLYPHS_WIDTH).into_iter().enumerate() {
            let margin = if index == 0 { glyphs } else { "" };
            // A space in the ink of a hole would be drawn as one.
            let gap = padded("", GLYPHS_WIDTH.saturating_sub(width(margin)));
            lines.push(vec![(margin.to_owned(), *ink), (gap + &text, Ink::Text)]);
        }
    }
    lines
}

/// A text with spaces after it, so that it takes `cells`.
fn padded(text: &str, cells: u16) -> String {
    text.to_owned() + &" ".repeat(cells.saturating_sub(width(text)).into())
}
