//! The line above the playing area: news if there is any, and otherwise the keys.

use walris_text::tr;

use crate::rules::{Feature, Game, Series, State, Stop};
use crate::screen::{Ink, Screen, width};

/// The turns for which a level's new feature is announced.
const FEATURE_NEWS_TURNS: u32 = 20;
/// What stands between two key hints.
const GAP: &str = "  ";

/// What the top line depends on, apart from the game.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TopLine {
    pub hides_keys: bool,
    /// Why the latest series stopped, if no turn has been played since.
    pub stop: Option<Stop>,
    /// The turns since the round began or was resumed.
    turns_in_round: u32,
}

impl TopLine {
    pub fn after_turn(self) -> Self {
        Self { stop: None, turns_in_round: self.turns_in_round.saturating_add(1), ..self }
    }

    pub fn start_round(&mut self) {
        self.stop = None;
        self.turns_in_round = 0;
    }

    pub fn draw(self, screen: &mut Screen, game: &Game, has_autosave_failed: bool) {
        if let Some(news) = self.news(game, has_autosave_failed) {
            screen.announce(&[news]);
        } else if !self.hides_keys {
            draw_key_hints(screen);
        }
    }

    /// The most urgent news.
    fn news(self, game: &Game, has_autosave_failed: bool) -> Option<(String, Ink)> {
        match game.state() {
            State::Lost => return Some((tr!("wrung-news-lost"), Ink::Warning)),
            State::Cleared => {
                return Some((tr!("wrung-news-cleared", round = game.round()), Ink::Accent));
            }
            State::Playing => {}
        }
        if has_autosave_failed {
            return Some((tr!("wrung-news-no-autosave"), Ink::Warning));
        }
        if let Some(stop) = self.stop
            && let Some(news) = news_of_stop(stop)
        {
            return Some((news, if stop == Stop::Danger { Ink::Warning } else { Ink::Accent }));
        }
        if let Some(feature) = game.new_feature()
            && self.turns_in_round < FEATURE_NEWS_TURNS
        {
            return Some((news_of_feature(feature), Ink::Accent));
        }
        None
    }
}

/// A run that gets where it was going needs no news, and the end of a round has its own.
fn news_of_stop(stop: Stop) -> Option<String> {
    Some(match stop {
        Stop::Ladder | Stop::Egg | Stop::RoundOver => return None,
        Stop::Danger => tr!("wrung-stop-danger"),
        Stop::TurnLimit => tr!("wrung-stop-turn-limit", turns = Series::MOST_TURNS),
        Stop::Hole => tr!("wrung-stop-hole"),
        Stop::Wall => tr!("wrung-stop-wall"),
        Stop::Climbing => tr!("wrung-stop-climbing"),
        Stop::MonsterFell => tr!("wrung-stop-monster-fell"),
        Stop::MonsterSurvived => tr!("wrung-stop-monster-survived"),
        Stop::MonsterDied => tr!("wrung-stop-monster-died"),
        Stop::MonsterArrived => tr!("wrung-stop-monster-arrived"),
        Stop::MonsterMorphed => tr!("wrung-stop-monster-morphed"),
        Stop::EggCountsDown => tr!("wrung-stop-egg-counts-down"),
        Stop::EggHatched => tr!("wrung-stop-egg-hatched"),
    })
}

fn news_of_feature(feature: Feature) -> String {
    match feature {
        Feature::Metamorphs => tr!("wrung-news-metamorphs"),
        Feature::Rock => tr!("wrung-news-rock"),
        Feature::RipeEggs => tr!("wrung-news-ripe-eggs"),
        Feature::Leapers => tr!("wrung-news-leapers"),
    }
}

/// Keys, and what they do.
struct KeyHint {
    keys: String,
    action: String,
    /// A narrow screen leaves out the hints of the lowest priority.
    priority: u8,
}

fn key_hints() -> Vec<KeyHint> {
    let hint = |keys: &str, action, priority| KeyHint { keys: keys.to_owned(), action, priority };
    vec![
        hint(&tr!("wrung-key-arrows"), tr!("wrung-hint-move"), 2),
        hint("b m", tr!("wrung-hint-dig"), 6),
        hint("y i", tr!("wrung-hint-fill"), 5),
        hint("j", tr!("wrung-hint-wait"), 4),
        hint(".", tr!("wrung-hint-long-wait"), 1),
        hint("< >", tr!("wrung-hint-run"), 3),
        hint("s", tr!("wrung-hint-save"), 7),
        hint("?", tr!("wrung-hint-help"), 8),
    ]
}

/// Draws as many of the key hints as fit.
fn draw_key_hints(screen: &mut Screen) {
    let mut hints = key_hints();
    while let Some(lowest) = hints.iter().map(|hint| hint.priority).min() {
        let mut line = Vec::new();
        for hint in &hints {
            if !line.is_empty() {
                line.push((GAP.to_owned(), Ink::Faint));
            }
            line.push((hint.keys.clone(), Ink::Accent));
            line.push((format!(" {}", hint.action), Ink::Faint));
        }
        if line.iter().map(|(text, _)| width(text)).sum::<u16>() <= screen.columns() {
            screen.announce(&line);
            return;
        }
        hints.retain(|hint| hint.priority != lowest);
    }
}
