//! A screen of words.

use super::{Ink, Screen, clip, first_characters, width};
use crate::rules::Size;

/// The most cells in a line of a page. Longer lines are hard to read.
const WIDEST: u16 = 64;

/// A line's runs of text.
pub(crate) type Line = Vec<(String, Ink)>;

/// A title, the lines under it, and at the foot the keys to press.
#[derive(Clone, Debug)]
pub(crate) struct Page {
    size: Size,
    title: String,
    pub lines: Vec<Line>,
    /// Each key's name, and what it does.
    keys: Vec<(String, String)>,
}

impl Page {
    pub fn new(size: Size, title: &str) -> Self {
        Self { size, title: title.to_owned(), lines: Vec::new(), keys: Vec::new() }
    }

    /// The cells that a line may take.
    pub fn width(&self) -> u16 {
        WIDEST.min(self.size.columns() - 2)
    }

    /// How many lines fit between the title and the keys.
    pub fn height(&self) -> usize {
        usize::from(self.size.lines() - 4)
    }

    /// Adds a line, which is not wrapped.
    pub fn line(&mut self, runs: &[(&str, Ink)]) {
        self.lines.push(runs.iter().map(|&(text, ink)| (text.to_owned(), ink)).collect());
    }

    pub fn blank_line(&mut self) {
        self.lines.push(Line::new());
    }

    /// Adds wrapped text, and a blank line after it. What could never fit is left out unwrapped.
    pub fn paragraph(&mut self, text: &str, ink: Ink) {
        let free_lines = self.height().saturating_sub(self.lines.len());
        // A line break takes the place of a space.
        let text = first_characters(text, free_lines * usize::from(self.width() + 1));
        for line in wrap(text, self.width()) {
            self.lines.push(vec![(line, ink)]);
        }
        self.blank_line();
    }

    /// Adds a key to those at the foot.
    pub fn key(&mut self, name: &str, action: &str) {
        self.keys.push((name.to_owned(), action.to_owned()));
    }

    /// Draws the page. Lines that do not fit are left out.
    pub fn screen(&self) -> Screen {
        let mut screen = Screen::of_size(self.size);
        let left = (self.size.columns() - self.width()) / 2;
        screen.write(left, 0, &self.title, Ink::Accent);
        for (line, runs) in (2..).zip(self.lines.iter().take(self.height())) {
            let mut column = left;
            for (text, ink) in runs {
                column = screen.write(column, line, text, *ink);
            }
        }
        let foot = self.size.lines() - 1;
        let mut column = left;
        for (name, action) in &self.keys {
            column = screen.write(column, foot, name, Ink::Accent) + 1;
            column = screen.write(column, foot, action, Ink::Faint) + 2;
        }
        screen
    }
}

/// Breaks a text where Unicode allows, and within a word that is longer than a line.
pub(crate) fn wrap(text: &str, room: u16) -> Vec<String> {
    // Any character fits in two cells, so each line takes some of the text.
    let room = room.max(2);
    let text = Vec::from_iter(text.split_ascii_whitespace()).join(" ");
    let mut lines: Vec<String> = Vec::new();
    let mut start = 0;
    for (end, _) in unicode_linebreak::linebreaks(&text) {
        // A path or a key such as Control-C stays whole.
        if end < text.len()
            && text[..end].ends_with(|it: char| it.is_ascii_punctuation())
            && text[end..].starts_with(|it: char| it.is_ascii())
        {
            continue;
        }
        let mut word = &text[start..end];
        start = end;
        if let Some(line) = lines.last_mut()
            && width(line).saturating_add(width(word.trim_end_matches(' '))) <= room
        {
            line.push_str(word);
            continue;
        }
        while width(word.trim_end_matches(' ')) > room {
            let first = clip(word, room);
            lines.push(first.to_owned());
            word = &word[first.len()..];
        }
        lines.push(word.to_owned());
    }
    lines.iter().map(|line| line.trim_end_matches(' ').to_owned()).collect()
}
