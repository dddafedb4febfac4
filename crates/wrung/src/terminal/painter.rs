//! Bringing a terminal from one screen to the next with few bytes.

use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::style::{Color, Print, SetForegroundColor};
use crossterm::terminal::{Clear, ClearType};
use walris_text::tr;

use crate::screen::{Cell, Ink, Screen, glyph_width, wrap};

/// Remembers what a terminal shows, and writes only what differs from it.
#[derive(Debug)]
pub struct Painter {
    has_colour: bool,
    /// The screen, and the size of the terminal that it was painted on.
    shown: Option<(Screen, (u16, u16))>,
}

impl Painter {
    /// A painter whose first screen is drawn whole.
    pub fn new(has_colour: bool) -> Self {
        Self { has_colour, shown: None }
    }

    /// Has the next screen drawn whole, on a cleared terminal.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// Shows a screen in the middle of a terminal of so many columns and lines. If it does not
    /// fit, this shows the size needed instead and returns `false`.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn paint(
        &mut self,
        out: &mut impl Write,
        screen: &Screen,
        terminal: (u16, u16),
    ) -> io::Result<bool> {
        let fits = screen.columns() <= terminal.0 && screen.lines() <= terminal.1;
        let new = if fits { screen.clone() } else { too_small(screen, terminal) };
        // One write, so that the terminal never shows half a turn.
        let mut bytes = Vec::new();
        let old = match self.shown.take() {
            Some((old, old_terminal)) if old_terminal == terminal && is_same_size(&old, &new) => {
                old
            }
            _ => {
                queue!(bytes, Clear(ClearType::All))?;
                Screen::blank(new.columns(), new.lines())
            }
        };
        let corner = ((terminal.0 - new.columns()) / 2, (terminal.1 - new.lines()) / 2);
        self.write_changes(&mut bytes, &old, &new, corner)?;
        out.write_all(&bytes)?;
        out.flush()?;
        self.shown = Some((new, terminal));
        Ok(fits)
    }

    fn write_changes(
        &self,
        bytes: &mut Vec<u8>,
        old: &Screen,
        new: &Screen,
        (left, top): (u16, u16),
    ) -> io::Result<()> {
        let mut cursor = None;
        let mut pen = None;
        for (line, (old, new)) in (top..u16::MAX).zip(old.rows().zip(new.rows())) {
            let mut is_after_wide_glyph = false;
            for (column, (&old, &cell)) in (left..u16::MAX).zip(old.iter().zip(new)) {
                // The cell after a double-width character is that character's other half.
                let is_other_half = is_after_wide_glyph;
                is_after_wide_glyph = glyph_width(cell.glyph) > 1;
                let has_changed =
                    old.glyph != cell.glyph || self.colour_of(old) != self.colour_of(cell);
                if is_other_half || !has_changed {
                    continue;
                }
                if cursor != Some((column, line)) {
                    queue!(bytes, MoveTo(column, line))?;
                }
                if let Some(colour) = self.colour_of(cell)
                    && pen != Some(colour)
                {
                    queue!(bytes, SetForegroundColor(colour))?;
                    pen = Some(colour);
                }
                queue!(bytes, Print(cell.glyph))?;
                // Terminals disagree on the width of some characters.
                cursor = if cell.glyph.is_ascii() { Some((column + 1, line)) } else { None };
            }
        }
        Ok(())
    }

    /// The colour to write a cell in. A space needs none.
    fn colour_of(&self, cell: Cell) -> Option<Color> {
        if self.has_colour && cell.glyph != ' ' { Some(colour(cell.ink)) } else { None }
    }
}

fn is_same_size(a: &Screen, b: &Screen) -> bool {
    a.columns() == b.columns() && a.lines() == b.lines()
}

/// Mid-tones of the 256-colour palette, which have a contrast of 3 or more on light and dark alike.
///
/// The first sixteen colours would not do: most themes have a yellow and a cyan that vanish on white.
fn colour(ink: Ink) -> Color {
    const GREEN: Color = Color::AnsiValue(28);
    const GREY: Color = Color::AnsiValue(244);
    const BROWN: Color = Color::AnsiValue(130);
    const GOLD: Color = Color::AnsiValue(136);
    const RED: Color = Color::AnsiValue(196);
    const PURPLE: Color = Color::AnsiValue(165);
    const BLUE: Color = Color::AnsiValue(33);
    match ink {
        Ink::Platform => GREEN,
        Ink::Rock | Ink::Faint => GREY,
        Ink::Ladder => BROWN,
        Ink::Hole | Ink::RipeEgg | Ink::Accent => GOLD,
        Ink::Egg | Ink::Text => Color::Reset,
        Ink::Monster(_) | Ink::Warning => RED,
        Ink::Leaper(_) => PURPLE,
        Ink::Player => BLUE,
    }
}

fn too_small(needed: &Screen, (columns, lines): (u16, u16)) -> Screen {
    let message = tr!(
        "wrung-terminal-too-small",
        needed_columns = needed.columns(),
        needed_lines = needed.lines(),
        columns = columns,
        lines = lines,
    );
    let mut screen = Screen::blank(columns.min(needed.columns()), lines.min(needed.lines()));
    for (line, text) in (0..).zip(wrap(&message, screen.columns())) {
        screen.write(0, line, &text, Ink::Text);
    }
    screen
}
