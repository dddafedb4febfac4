//! The built-in instructions, cut into pages for any screen.

use self::Part::{Figure, Legend, Text};
use crate::rules::Size;
use crate::screen::{Ink, Line, Page, Screen, wrap};

/// The cells that a legend gives to its glyphs.
const GLYPHS: u16 = 7;

enum Part {
    Text(&'static str),
    /// Lines that are not wrapped, so they must fit the smallest screen.
    Figure(&'static [&'static str]),
    /// Glyphs, each with its meaning.
    Legend(&'static [(&'static str, Ink, &'static str)]),
}

#[rustfmt::skip]
const CHAPTERS: &[(&str, &[Part])] = &[
    ("The game", &[
        Text("Smash the eggs and kill the monsters, without being eaten. Nothing moves until you \
              press a key, so take your time."),
        Legend(&[
            ("@", Ink::Player, "you"),
            ("a b c", Ink::Monster(1), "monsters of strength 1, 2, 3"),
            (".", Ink::Egg, "an egg: run over it"),
            ("===", Ink::Platform, "a platform"),
            ("|_|", Ink::Ladder, "a ladder: climb its middle"),
            ("- _", Ink::Hole, "a hole after one dig, and after two. The third leaves a gap"),
        ]),
        Text("A round ends when its last monster dies, so see to the eggs first."),
    ]),
    ("Keys", &[
        Figure(&[
            "7 y         8 u     9 i",
            "fill left   up      fill right",
            "",
            "4 h         5 j     6 k",
            "left        wait    right",
            "",
            "1 b         2 n     3 m",
            "dig left    down    dig right",
        ]),
        Text("The arrows move too, and space waits. A key that can do nothing takes no turn."),
        Legend(&[
            ("s", Ink::Accent, "save and stop"),
            ("?", Ink::Accent, "these instructions"),
            ("r", Ink::Accent, "redraw the screen"),
        ]),
    ]),
    ("Holes", &[
        Text("Three digs make a hole beside you, and a fill undoes one dig. Whoever steps on a \
              hole falls. One dig gives way one time in three, and two digs two times in three."),
        Text("A monster dies if it falls through as many platforms as its strength, in one drop. \
              Any hole kills an a. For a b, dig two holes, one right under the other."),
        Text("You survive any fall, but the monsters move once for each line of it."),
        Text("Whoever falls through the bottom platform comes out somewhere on the top one, \
              unhurt."),
    ]),
    ("Monsters and points", &[
        Text("After each of your turns, every monster moves once. On your platform it comes for \
              you. On a ladder it climbs toward your platform. Anywhere else it makes for the \
              nearest ladder that brings it closer. Use that."),
        Legend(&[
            ("1", Ink::Accent, "for an egg"),
            ("100", Ink::Accent, "more for all of a round's eggs"),
            ("1 2 3", Ink::Accent, "for a monster: its strength"),
        ]),
        Text("These are multiplied by the level. Each dig or fill costs 1."),
    ]),
    ("Levels", &[
        Text("Every five rounds a new level adds something, for good."),
        Legend(&[
            ("a b a", Ink::Monster(2), "Level 2: metamorphs. Monsters now and then change \
              strength, though never in a fall."),
        ]),
        Legend(&[
            ("###", Ink::Rock, "Level 3: rock. It cannot be dug, so look for a place where your \
              holes can line up. There always is one."),
        ]),
        Legend(&[
            ("*", Ink::RipeEgg, "Level 4: ripe eggs, worth 50. One that is left too long counts \
              down from 9 and hatches, and the 100 is lost."),
        ]),
        Legend(&[
            ("A B C", Ink::Leaper(1), "Level 5: leapers. They jump a single hole. Dig two side by \
              side, and they fall into the first."),
        ]),
    ]),
];

/// Each page's title and lines. A part is never split between pages.
pub(super) fn pages(size: Size) -> Vec<(&'static str, Vec<Line>)> {
    let blank = Page::new(size, "");
    let mut pages: Vec<(&str, Vec<Line>)> = Vec::new();
    for (title, parts) in CHAPTERS {
        for part in parts.iter().map(|part| part.lines(blank.width())) {
            match pages.last_mut() {
                Some((last, lines)) if last == title && lines.len() + part.len() < blank.room() => {
                    lines.push(Line::new());
                    lines.extend(part);
                }
                _ => pages.push((title, part)),
            }
        }
    }
    pages
}

/// One of the [`pages`].
pub(super) fn screen(size: Size, index: usize) -> Screen {
    let mut pages = pages(size);
    let count = pages.len();
    let (title, lines) = pages.swap_remove(index);
    let mut page = Page::new(size, &format!("Instructions {}/{count}: {title}", index + 1));
    page.lines = lines;
    page.screen(&[("Enter", "next"), ("Left", "back"), ("Esc", "close")])
}

impl Part {
    fn lines(&self, room: u16) -> Vec<Line> {
        let plain = |text: &str| vec![(text.to_owned(), Ink::Text)];
        match *self {
            Text(text) => wrap(text, room).iter().map(|line| plain(line)).collect(),
            Figure(lines) => {
                let ink = |line: &str| {
                    if line.starts_with(char::is_numeric) { Ink::Accent } else { Ink::Text }
                };
                lines.iter().map(|&line| vec![(line.to_owned(), ink(line))]).collect()
            }
            Legend(entries) => {
                let mut lines = Vec::new();
                for &(mut glyphs, ink, meaning) in entries {
                    for text in wrap(meaning, room - GLYPHS) {
                        let margin = format!("{glyphs:0$}", usize::from(GLYPHS));
                        lines.push(vec![(margin, ink), (text, Ink::Text)]);
                        glyphs = "";
                    }
                }
                lines
            }
        }
    }
}
