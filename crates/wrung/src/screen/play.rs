//! The screen of a game: a line of news, the playing area and the statistics.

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
    pub(crate) fn announce(&mut self, news: &str, ink: Ink) {
        self.write(self.columns.saturating_sub(width(news)) / 2, 0, news, ink);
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
        let figures = [
            ("  Score ", " S", game.score().to_string()),
            ("  Round ", " R", game.round().to_string()),
            ("  Level ", " L", game.level().to_string()),
            ("  Eggs ", " E", game.field().eggs().len().to_string()),
            ("  Monsters ", " M", game.monsters().len().to_string()),
        ];
        let long = figures.each_ref().map(|(label, _, figure)| (*label, figure));
        let short = figures.each_ref().map(|(_, label, figure)| (*label, figure));
        let needed = |parts: [(&str, &String); 5]| -> u16 {
            parts.iter().map(|(label, figure)| width(label) + width(figure)).sum()
        };
        let fits = needed(long).saturating_add(width(name)) <= self.columns;
        let parts = if fits { long } else { short };

        let (line, mut column) = (self.lines - 1, self.columns.saturating_sub(needed(parts)));
        self.write(0, line, clip(name, column), Ink::Player);
        for (label, figure) in parts {
            column = self.write(column, line, label, Ink::Faint);
            column = self.write(column, line, figure, Ink::Text);
        }
    }
}
