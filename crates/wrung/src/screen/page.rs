//! A screen of words.

use super::{Ink, Screen, clip, width};
use crate::rules::Size;

/// Longer lines are hard to read.
const WIDEST: u16 = 64;

/// A line's runs of text.
pub(crate) type Line = Vec<(String, Ink)>;

/// A title, the lines under it, and at the foot the keys to press.
#[derive(Clone, Debug)]
pub(crate) struct Page {
    size: Size,
    title: String,
    pub lines: Vec<Line>,
}

impl Page {
    pub fn new(size: Size, title: &str) -> Self {
        Self { size, title: title.to_owned(), lines: Vec::new() }
    }

    /// The cells that a line may take.
    pub fn width(&self) -> u16 {
        WIDEST.min(self.size.columns() - 2)
    }

    /// How many lines fit between the title and the keys.
    pub fn room(&self) -> usize {
        usize::from(self.size.lines() - 4)
    }

    /// Adds wrapped text, and a blank line after it.
    pub fn paragraph(&mut self, text: &str, ink: Ink) {
        self.lines.extend(wrap(text, self.width()).into_iter().map(|line| vec![(line, ink)]));
        self.lines.push(Line::new());
    }

    /// Draws it, with each key and what it does at the foot.
    pub fn screen(&self, keys: &[(&str, &str)]) -> Screen {
        let mut screen = Screen::of_size(self.size);
        let left = (self.size.columns() - self.width()) / 2;
        screen.write(left, 0, &self.title, Ink::Accent);
        for (line, runs) in (2..).zip(self.lines.iter().take(self.room())) {
            runs.iter().fold(left, |column, (text, ink)| screen.write(column, line, text, *ink));
        }
        let foot = self.size.lines() - 1;
        keys.iter().fold(left, |column, (key, effect)| {
            let column = screen.write(column, foot, key, Ink::Accent);
            screen.write(column + 1, foot, effect, Ink::Faint) + 2
        });
        screen
    }
}

/// Breaks a text between words, and within a word that is longer than a line.
pub(crate) fn wrap(text: &str, room: u16) -> Vec<String> {
    // Any character fits in two cells, so each line takes some of the text.
    let room = room.max(2);
    let mut lines: Vec<String> = Vec::new();
    for mut word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if width(line).saturating_add(width(word)) < room => {
                line.extend([" ", word])
            }
            _ => {
                while !word.is_empty() {
                    let start = clip(word, room);
                    lines.push(start.to_owned());
                    word = &word[start.len()..];
                }
            }
        }
    }
    lines
}
