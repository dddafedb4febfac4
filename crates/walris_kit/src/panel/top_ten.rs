//! The table of best scores.

use bevy::prelude::*;
use walris_core::TopTen;

use super::{Cell, Layer, Panel, Tint};

/// The top ten, with the entry at `newest` picked out. `tabs` lead to other tables.
pub fn top_ten_panel(
    top_ten: &TopTen,
    newest: Option<usize>,
    tabs: Vec<Cell>,
    close: impl Message + Clone,
) -> Panel {
    let row = |place| {
        let rank =
            Cell::strong(format!("{}", place + 1)).tint(Tint::Muted).flush_right().weight(0.4);
        let tint = if newest == Some(place) { Tint::Accent } else { Tint::Text };
        let (name, score) = match top_ten.entries().get(place) {
            Some(entry) => (Cell::strong(entry.name()).tint(tint), entry.score().to_string()),
            None => (Cell::strong("·").tint(Tint::Muted), String::new()),
        };
        let mark =
            Cell::note(if newest == Some(place) { "new" } else { "" }).tint(tint).weight(0.6);
        [
            rank,
            Cell::gap().weight(0.2),
            name.weight(3.4),
            mark,
            Cell::strong(score).tint(tint).flush_right().weight(1.3),
        ]
    };
    Panel::card("top ten", Layer::Page, 480.0)
        .on_back(close.clone())
        .row([Cell::title("Top ten")])
        .rows((!tabs.is_empty()).then_some(tabs))
        .rows((0..TopTen::PLACES).map(row))
        .row([Cell::gap(), Cell::button("Close", close).hint("Esc").first_focus(true), Cell::gap()])
}
