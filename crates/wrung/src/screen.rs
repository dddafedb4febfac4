//! A grid of characters, which is all that a front end has to draw.

mod page;
mod play;

use std::fmt;

use unicode_width::UnicodeWidthChar;

pub(crate) use self::page::{Line, Page, wrap};
use crate::rules::Size;

/// What a character stands for. A front end picks the colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    /// `=`
    Platform,
    /// `#`
    Rock,
    /// `|_|`
    Ladder,
    /// `-`, `_`, or the space of a complete hole.
    Hole,
    /// `.`
    Egg,
    /// `*`, or the digit of its last moves.
    RipeEgg,
    /// A small letter, with its strength.
    Monster(u16),
    /// A capital letter, with its strength.
    Leaper(u16),
    /// `@`
    Player,
    /// Plain words and numbers, and empty cells.
    Text,
    /// Labels and hints.
    Faint,
    /// Titles, news and keys to press.
    Accent,
    /// Bad news.
    Warning,
}

/// One character on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// A double-width one has a space in the next cell.
    pub glyph: char,
    /// What the character stands for.
    pub ink: Ink,
}

impl Cell {
    /// An empty cell.
    const BLANK: Self = Self { glyph: ' ', ink: Ink::Text };
}

/// A whole screen. It prints as its text, without the spaces that end its lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Screen {
    columns: u16,
    lines: u16,
    cells: Vec<Cell>,
}

impl Screen {
    pub(crate) fn blank(columns: u16, lines: u16) -> Self {
        let cells = vec![Cell::BLANK; usize::from(columns) * usize::from(lines)];
        Self { columns, lines, cells }
    }

    pub(crate) fn of_size(size: Size) -> Self {
        Self::blank(size.columns(), size.lines())
    }

    /// The width.
    pub fn columns(&self) -> u16 {
        self.columns
    }

    /// The height.
    pub fn lines(&self) -> u16 {
        self.lines
    }

    /// The lines from the top, each from the left.
    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(usize::from(self.columns).max(1))
    }

    /// The words of each line, without the spaces around them or those that pad a double-width character.
    pub fn text_lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for row in self.rows() {
            let mut text = String::new();
            let mut column = 0;
            while let Some(cell) = row.get(column) {
                text.push(cell.glyph);
                column += usize::from(glyph_width(cell.glyph).max(1));
            }
            lines.push(text.trim().to_owned());
        }
        lines
    }

    /// Sets a cell, if it is on screen.
    pub(crate) fn put(&mut self, column: u16, line: u16, glyph: char, ink: Ink) {
        if column < self.columns && line < self.lines {
            let index = usize::from(line) * usize::from(self.columns) + usize::from(column);
            self.cells[index] = Cell { glyph, ink };
        }
    }

    /// Writes as much of a text as fits on the line, and returns the column after it.
    pub(crate) fn write(&mut self, mut column: u16, line: u16, text: &str, ink: Ink) -> u16 {
        for glyph in text.chars() {
            let width = glyph_width(glyph);
            if column.saturating_add(width) > self.columns {
                break;
            }
            if width > 0 {
                self.put(column, line, glyph, ink);
            }
            if width > 1 {
                self.put(column + 1, line, ' ', ink);
            }
            column += width;
        }
        column
    }
}

impl fmt::Display for Screen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.rows() {
            let text: String = row.iter().map(|cell| cell.glyph).collect();
            writeln!(f, "{}", text.trim_end())?;
        }
        Ok(())
    }
}

/// The cells that a character takes. One that takes none is not shown.
pub(crate) fn glyph_width(glyph: char) -> u16 {
    glyph.width().unwrap_or(0).min(2) as u16
}

/// The cells that a text takes.
pub(crate) fn width(text: &str) -> u16 {
    text.chars().map(glyph_width).fold(0, u16::saturating_add)
}

/// The start of a text that has at most `count` characters.
pub(crate) fn first_characters(text: &str, count: usize) -> &str {
    match text.char_indices().nth(count) {
        Some((end, _)) => &text[..end],
        None => text,
    }
}

/// The start of a text that fits in `room` cells.
pub(crate) fn clip(text: &str, room: u16) -> &str {
    let mut used = 0_u16;
    for (index, glyph) in text.char_indices() {
        used = used.saturating_add(glyph_width(glyph));
        if used > room {
            return &text[..index];
        }
    }
    text
}
