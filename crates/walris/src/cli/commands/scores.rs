//! `walris scores`.

use serde_json::{Value, json};
use walris_core::TopTen;
use walris_session::Replay;
use walris_storage::DataDir;

use crate::Game;
use crate::cli::arguments::Scores;
use crate::cli::failure::Failure;
use crate::cli::output::print;

/// Shows the entries that can be read, and then fails if some cannot.
pub fn scores(dir: &DataDir, options: &Scores) -> Result<(), Failure> {
    let table = options.table()?;
    let (top_ten, error) = match options.game {
        Game::Cooperate => dir.read_top_ten::<Replay<cooperate::rules::Game>>(table),
        Game::DreamKatz => dir.read_top_ten::<Replay<dreamkatz::rules::Game>>(table),
        Game::Walris | Game::Wrung => dir.read_top_ten::<walris_core::Replay>(table),
    };
    print(&if options.format.json { as_json(&top_ten).to_string() } else { as_text(&top_ten) })?;
    Failure::if_any(error.into_iter().collect())
}

pub(super) fn as_json(top_ten: &TopTen) -> Value {
    top_ten
        .entries()
        .iter()
        .map(|entry| json!({"score": entry.score(), "name": entry.name()}))
        .collect()
}

pub(super) fn as_text(top_ten: &TopTen) -> String {
    if top_ten.entries().is_empty() {
        return "No scores yet.\n".to_owned();
    }
    let lines = (1..).zip(top_ten.entries());
    lines
        .map(|(place, entry)| format!("{place:>2}. {:>7}  {}\n", entry.score(), entry.name()))
        .collect()
}
