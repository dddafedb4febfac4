//! The table of best scores, or of the latest games.

use bevy::prelude::*;
use walris_core::TopTen;

use super::{Cell, Layer, Panel, Tint};

/// One line of the table.
pub struct ScoreRow {
    /// Who made the score, or when.
    pub name: String,
    /// The score.
    pub score: i64,
    /// It was entered just now.
    pub is_new: bool,
    /// A button that opens its replay.
    pub watch: Option<Cell>,
}

/// Up to ten rows. `tabs` lead to other tables.
pub fn top_ten_panel(
    rows: impl IntoIterator<Item = ScoreRow>,
    tabs: Vec<Cell>,
    close: impl Message + Clone,
) -> Panel {
    let mut rows = rows.into_iter();
    let row = |place: usize| {
        let rank = Cell::strong(place.to_string()).tint(Tint::Muted).flush_right().weight(0.4);
        let Some(ScoreRow { name, score, is_new, watch }) = rows.next() else {
            return vec![rank, Cell::gap().weight(6.9)];
        };
        let tint = if is_new { Tint::Accent } else { Tint::Text };
        vec![
            rank,
            Cell::gap().weight(0.2),
            Cell::strong(name).tint(tint).weight(3.5),
            Cell::note(if is_new { "new" } else { "" }).tint(tint).weight(0.6),
            Cell::strong(score.to_string()).tint(tint).flush_right().weight(1.2),
            Cell::gap().weight(0.2),
            watch.unwrap_or_else(Cell::gap).weight(1.2),
        ]
    };
    Panel::card("top ten", Layer::Page, 580.0)
        .at_least(520.0)
        .on_back(close.clone())
        .row([Cell::title("Top ten")])
        .rows((!tabs.is_empty()).then_some(tabs))
        .rows((1..=TopTen::PLACES).map(row))
        .row([Cell::gap(), Cell::button("Close", close).hint("Esc").first_focus(true), Cell::gap()])
}
