//! What the terminal front end writes, as a terminal emulator shows it.

use std::collections::BTreeSet;

use wrung::rules::{Game, Size};
use wrung::screen::Screen;
use wrung::terminal::Painter;

use crate::{Home, press};

const USUAL: (u16, u16) = (80, 24);

fn paint(painter: &mut Painter, screen: &Screen, terminal: (u16, u16)) -> String {
    let mut bytes = Vec::new();
    painter.paint(&mut bytes, screen, terminal).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn emulated(output: &str, (columns, lines): (u16, u16)) -> Vec<String> {
    let mut terminal = vt100::Parser::new(lines, columns, 0);
    terminal.process(output.as_bytes());
    terminal.screen().rows(0, columns).map(|row| row.trim_end().to_owned()).collect()
}

#[test]
fn the_changes_add_up_to_each_screen() {
    let home = Home::new();
    let (mut session, mut painter, mut output) =
        (home.play("Ann"), Painter::new(true), String::new());
    for key in "bbbhkkk?  ~mmjjjjs".chars() {
        press(&mut session, &key.to_string());
        output += &paint(&mut painter, &session.screen(), USUAL);
        assert_eq!(emulated(&output, USUAL).join("\n") + "\n", session.screen().to_string());
    }
}

#[test]
fn only_what_changed_is_written_until_a_redraw() {
    let (game, mut painter) = (Game::new(Size::DEFAULT, 0), Painter::new(false));
    let whole = paint(&mut painter, &Screen::of_game(&game, "Ann"), USUAL);
    assert_eq!(paint(&mut painter, &Screen::of_game(&game, "Ann"), USUAL), "");
    assert_eq!(paint(&mut painter, &Screen::of_game(&game, "Amy"), USUAL), "\x1b[24;2Hmy");
    painter.forget();
    assert_eq!(paint(&mut painter, &Screen::of_game(&game, "Ann"), USUAL), whole);
    assert!(whole.starts_with("\x1b[2J"));
}

#[test]
fn without_colour_no_colour_is_written() {
    let screen = Screen::of_game(&Game::at_round(Size::DEFAULT, 21, 0), "Ann");
    let has_colour = |output: String| {
        let codes = output.split("\x1b[").skip(1);
        codes.flat_map(|code| code.chars().find(char::is_ascii_alphabetic)).any(|end| end == 'm')
    };
    assert!(has_colour(paint(&mut Painter::new(true), &screen, USUAL)));
    assert!(!has_colour(paint(&mut Painter::new(false), &screen, USUAL)));
}

/// The relative luminance of WCAG 2.
fn luminance(rgb: [u8; 3]) -> f64 {
    let [red, green, blue] = rgb.map(|level| {
        let level = f64::from(level) / 255.0;
        if level <= 0.04045 { level / 12.92 } else { ((level + 0.055) / 1.055).powf(2.4) }
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// A colour of xterm's palette.
fn palette(index: u8) -> [u8; 3] {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    match index {
        0..16 => panic!("a theme can make colour {index} anything"),
        16..232 => [36, 6, 1].map(|step| LEVELS[usize::from((index - 16) / step % 6)]),
        232.. => [8 + 10 * (index - 232); 3],
    }
}

#[test]
fn every_colour_has_a_contrast_of_three_on_light_and_dark_terminals() {
    // White, Solarized's two, black, a common dark grey, and Ubuntu's purple.
    let backgrounds =
        [[255; 3], [253, 246, 227], [0, 43, 54], [0; 3], [30; 3], [48, 10, 36]].map(luminance);
    // The instructions show a glyph of every kind.
    let home = Home::new();
    let mut session = home.play("Ann");
    let mut colours = BTreeSet::new();
    for key in ["b", "?", " ", " ", " ", " ", " "] {
        press(&mut session, key);
        let output = paint(&mut Painter::new(true), &session.screen(), USUAL);
        let mut terminal = vt100::Parser::new(USUAL.1, USUAL.0, 0);
        terminal.process(output.as_bytes());
        for line in 0..USUAL.1 {
            for column in 0..USUAL.0 {
                match terminal.screen().cell(line, column).unwrap().fgcolor() {
                    vt100::Color::Default => {}
                    vt100::Color::Idx(index) => _ = colours.insert(palette(index)),
                    vt100::Color::Rgb(red, green, blue) => _ = colours.insert([red, green, blue]),
                }
            }
        }
    }
    assert_eq!(colours.len(), 7);
    for colour in colours {
        for background in backgrounds {
            let ratio = (luminance(colour) + 0.05) / (background + 0.05);
            assert!(ratio.max(1.0 / ratio) >= 3.0, "{colour:?} on a luminance of {background}");
        }
    }
}

#[test]
fn double_width_names_shift_nothing() {
    let (game, mut painter) = (Game::new(Size::DEFAULT, 0), Painter::new(true));
    let mut output = String::new();
    for name in ["太郎", "a太郎", "ab", "太b"] {
        let screen = Screen::of_game(&game, name);
        output += &paint(&mut painter, &screen, USUAL);
        let shown = emulated(&output, USUAL);
        assert!(shown[23].starts_with(&format!("{name}  ")) && shown[23].ends_with("Monsters 1"));
    }
}

#[test]
fn a_small_terminal_is_told_the_size_needed_and_a_big_one_has_the_game_in_its_middle() {
    let screen = Screen::of_game(&Game::new(Size::DEFAULT, 0), "Ann");
    let mut painter = Painter::new(true);
    for terminal in [(0, 0), (1, 1), (79, 24), (80, 23)] {
        assert!(!painter.paint(&mut Vec::new(), &screen, terminal).unwrap());
    }
    let small = emulated(&paint(&mut painter, &screen, (30, 10)), (30, 10)).join(" ");
    assert!(small.starts_with("WRUNG needs 80x24, and this terminal is 30x10."), "{small}");
    let big = emulated(&paint(&mut painter, &screen, (100, 30)), (100, 30));
    assert!(big[26].starts_with("          Ann "));
}
