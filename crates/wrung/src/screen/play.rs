//! The screen of a game: a line of news, the playing area and the statistics.

use walris_text::{number, tr};

use super::{Ink, Screen, clip, width};
use crate::rules::{Egg, Floor, Game, Spot};

impl Screen {
    /// The playing area, with the statistics under it.
    pub fn of_game(game: &Game, name: &str) -> Self {
        let size = game.field().size();
        let mut screen = Self::of_size(size);
        screen.draw_field(game, size.lines() - 1 - size.field_lines());
        screen.draw_statistics(game, name);
        screen
    }

    /// Writes in the middle of the top line, which the playing area leaves free.
    pub(crate) fn announce(&mut self, runs: &[(String, Ink)]) {
        let total: u16 = runs.iter().map(|(text, _)| width(text)).sum();
        let mut column = self.columns.saturating_sub(total) / 2;
        for (text, ink) in runs {
            column = self.write(column, 0, text, *ink);
        }
    }

    fn draw_field(&mut self, game: &Game, top: u16) {
        let field = game.field();
        for spot in field.standing_room() {
            let (glyph, ink) = match field.floor(spot) {
                Some(Floor::Rock) => ('#', Ink::Rock),
                Some(Floor::Earth(1)) => ('-', Ink::Hole),
                Some(Floor::Earth(2)) => ('_', Ink::Hole),
                Some(Floor::Earth(3)) => (' ', Ink::Hole),
                _ => ('=', Ink::Platform),
            };
            self.put(spot.column, top + spot.line + 1, glyph, ink);
        }
        for ladder in field.ladders() {
            for line in ladder.top * Spot::STOREY + 1..=ladder.bottom * Spot::STOREY {
                self.write(ladder.column - 1, top + line, "|_|", Ink::Ladder);
            }
        }
        let mut put = |spot: Spot, glyph, ink| self.put(spot.column, top + spot.line, glyph, ink);
        for (&spot, &egg) in field.eggs() {
            match egg {
                Egg::Plain => put(spot, '.', Ink::Egg),
                Egg::Ripe(moves) => {
                    put(spot, char::from_digit(moves.into(), 10).unwrap_or('*'), Ink::RipeEgg);
                }
            }
        }
        put(game.player(), '@', Ink::Player);
        for monster in game.monsters() {
            let letter = ('a'..='z').nth(usize::from(monster.strength) - 1).unwrap_or('z');
            if monster.is_leaper {
                put(monster.spot, letter.to_ascii_uppercase(), Ink::Leaper(monster.strength));
            } else {
                put(monster.spot, letter, Ink::Monster(monster.strength));
            }
        }
    }

    /// On a narrow screen the labels shrink to their initials, and then the name is cut.
    fn draw_statistics(&mut self, game: &Game, name: &str) {
        let mut statistics = long_statistics(game);
        if total_width(&statistics).saturating_add(width(name)) > self.columns {
            statistics = short_statistics(game);
        }
        let line = self.lines - 1;
        let mut column = self.columns.saturating_sub(total_width(&statistics));
        self.write(0, line, clip(name, column), Ink::Player);
        for Statistic { label, figure } in &statistics {
            column = self.write(column, line, label, Ink::Faint);
            column = self.write(column, line, figure, Ink::Text);
        }
    }
}

/// A number on the last line. Its label includes the spaces around it.
struct Statistic {
    label: String,
    figure: String,
}

fn long_statistics(game: &Game) -> Vec<Statistic> {
    let labels = [
        tr!("wrung-label-score"),
        tr!("wrung-label-round"),
        tr!("wrung-label-level"),
        tr!("wrung-label-eggs"),
        tr!("wrung-label-monsters"),
    ];
    statistics(game, labels.map(|label| format!("  {label} ")))
}

fn short_statistics(game: &Game) -> Vec<Statistic> {
    let labels = [
        tr!("wrung-label-score-short"),
        tr!("wrung-label-round-short"),
        tr!("wrung-label-level-short"),
        tr!("wrung-label-eggs-short"),
        tr!("wrung-label-monsters-short"),
    ];
    statistics(game, labels.map(|label| format!(" {label}")))
}

fn statistics(game: &Game, labels: [String; 5]) -> Vec<Statistic> {
    let figures = [
        number(game.score()),
        game.round().to_string(),
        game.level().to_string(),
        game.field().eggs().len().to_string(),
        game.monsters().len().to_string(),
    ];
    labels.into_iter().zip(figures).map(|(label, figure)| Statistic { label, figure }).collect()
}

fn total_width(statistics: &[Statistic]) -> u16 {
    statistics.iter().map(|statistic| width(&statistic.label) + width(&statistic.figure)).sum()
}
