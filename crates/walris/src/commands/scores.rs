//! `walris scores`.

use serde_json::{Value, json};
use walris_core::TopTen;
use walris_session::Table;
use walris_storage::Folder;

use super::print;
use crate::failure::Failure;

/// Shows the entries that can be read, and then fails if some cannot.
pub fn scores(folder: &Folder, table: Table, json: bool) -> Result<(), Failure> {
    let (top_ten, error) = folder.read_top_ten(table);
    print(&if json { as_json(&top_ten).to_string() } else { as_text(&top_ten) })?;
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
