//! Each rule as a film: small screens side by side between colons, with keys pressed between them.

mod chasing;
mod features;
mod holes;
mod player;
mod scoring;
mod series;

use walris_session::SeededRng;

use super::round::Round;
use super::*;
use crate::screen::Screen;
use crate::session::Key;

/// The screens of a film, each as its lines.
fn screens(film: &str) -> Vec<Vec<&str>> {
    let rows = film.lines().filter_map(|line| line.trim().strip_prefix(':'));
    let rows: Vec<Vec<&str>> = rows.map(|row| row.split_terminator(':').collect()).collect();
    (0..rows[0].len()).map(|screen| rows.iter().map(|row| row[screen]).collect()).collect()
}

/// The game in a film's first screen. A monster with no ladder to go to stays where it is.
fn game_in(round: u32, seed: u64, film: &str) -> Game {
    let lines = screens(film).swap_remove(0);
    let size = Size { columns: lines[0].len() as u16, lines: lines.len() as u16 + 2 };
    let mut game = Game::new(Size::MIN, 0);
    game.round = Round(round);
    game.rng = SeededRng::new(seed);
    game.field = Field::bare(size, Vec::new());
    game.monsters.clear();
    for (line, text) in (0..).zip(lines) {
        for (column, glyph) in (0..).zip(text.bytes()) {
            let is_rail = |column| text.as_bytes().get(usize::from(column)) == Some(&b'|');
            let is_ladder = column > 0 && is_rail(column - 1) && is_rail(column + 1);
            place(&mut game, Spot { line, column }, glyph, is_ladder);
        }
    }
    game
}

fn place(game: &mut Game, spot: Spot, glyph: u8, is_ladder: bool) {
    let (field, platform) = (&mut game.field, spot.line / Spot::STOREY);
    let (is_floor, above) = (spot.line % Spot::STOREY == 1, Spot::on(platform, spot.column));
    if is_ladder && is_floor {
        match field.ladders.iter_mut().find(|ladder| ladder.holds(above)) {
            Some(ladder) => ladder.bottom += 1,
            None => field.ladders.push(Ladder {
                column: spot.column,
                top: platform,
                bottom: platform + 1,
            }),
        }
    }
    match glyph {
        b'-' => field.set_digs(above, 1),
        b'_' if !is_ladder => field.set_digs(above, 2),
        b' ' if is_floor => field.set_digs(above, 3),
        b'#' => _ = field.rock.insert(above),
        b'.' => _ = field.eggs.insert(spot, Egg::Plain),
        b'1'..=b'9' => _ = field.eggs.insert(spot, Egg::Ripe((glyph - b'0').into())),
        b'@' => {
            game.player = spot;
            game.platform = platform;
        }
        b'a'..=b'z' | b'A'..=b'Z' => {
            let strength = glyph.to_ascii_lowercase() - b'a' + 1;
            game.monsters.push(Monster::new(spot, strength.into(), glyph.is_ascii_uppercase()));
        }
        _ => {}
    }
}

/// The playing area as the front ends draw it.
fn drawn(game: &Game) -> Vec<String> {
    let screen = Screen::of_game(game, "");
    let rows = screen.rows().skip(1).take(game.field.size.field_lines().into());
    rows.map(|row| row.iter().map(|cell| cell.glyph).collect()).collect()
}

/// Presses keys, and returns what happened.
fn press(game: &mut Game, keys: &str) -> Vec<Event> {
    let commands = keys.chars().map(|key| Key::Char(key).command().unwrap());
    commands.filter_map(|command| game.play(command)).flatten().collect()
}

/// Checks that each group of keys leads to the film's next screen, and returns the game.
#[track_caller]
fn film_in(round: u32, keys: &str, film: &str) -> Game {
    let (mut game, screens) = (game_in(round, 0, film), screens(film));
    assert_eq!(screens.len(), keys.split(' ').count() + 1);
    for (keys, screen) in [""].into_iter().chain(keys.split(' ')).zip(screens) {
        press(&mut game, keys);
        let (found, expected) = (drawn(&game).join(":\n"), screen.join(":\n"));
        assert!(found == expected, "after {keys:?}:\n{found}:\nexpected:\n{expected}:");
    }
    game
}

#[track_caller]
fn film(keys: &str, film: &str) -> Game {
    film_in(1, keys, film)
}
