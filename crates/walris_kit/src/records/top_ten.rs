//! The panel of best scores and latest games, with a button for each replay.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use walris_core::TopTen;
use walris_session::{Recording, Table};

use super::HighScores;
use super::high_scores::{Request, Tab};
use crate::panel::{Cell, Layer, Panel, Tint};

/// A replay that the app has stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayLink {
    /// Whatever the app needs to find it again.
    pub key: std::path::PathBuf,
    /// A few words, such as its mode and day.
    pub label: String,
    /// Its score.
    pub score: i64,
}

/// On a board: the replays that its top-ten panel offers.
#[derive(Component, Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReplayLinks {
    /// The latest games, newest first.
    pub recent: Vec<ReplayLink>,
    /// For each top ten, one for each of its entries.
    pub top_ten: HashMap<Table, Vec<Option<ReplayLink>>>,
}

/// The players chose a replay. The app loads it, and has the board show it.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct ReplayChosen {
    /// The board whose panel offered it.
    pub board: Entity,
    /// Which.
    pub link: ReplayLink,
}

struct Line<'a> {
    /// Who made the score, or when.
    name: &'a str,
    score: i64,
    is_new: bool,
    link: Option<&'a ReplayLink>,
}

pub(super) fn offer<G: Recording>(
    mut commands: Commands,
    boards: Query<(Entity, &HighScores<G>, Option<&ReplayLinks>)>,
) {
    for (board, scores, links) in &boards {
        let Some(open) = scores.open else { continue };
        let tab = |label: String, to| {
            Cell::button(label, Request::<G>::Turn(board, Some(to))).lit(to == open)
        };
        // One row of tabs changes the players, and the other the mode.
        let tables = G::tables();
        let shown = if let Tab::Best(table) = open { table } else { tables[0] };
        let players = (tables.iter().filter(|table| table.mode == shown.mode))
            .map(|&table| tab(table.players.to_string(), Tab::Best(table)));
        let name = |table: Table| table.mode.map_or("Best".to_owned(), |mode| mode.to_string());
        let modes = (tables.iter().filter(|table| table.players == shown.players))
            .map(|&table| tab(name(table), Tab::Best(table)));

        let mut lines = lines(open, scores, links).into_iter();
        let close = Request::<G>::Turn(board, None);
        let panel = Panel::card("top ten", Layer::Page, 580.0)
            .at_least(520.0)
            .on_back(close.clone())
            .row([Cell::title("Top ten")].into_iter().chain(players.filter(|_| tables.len() > 1)))
            .row(modes.chain(links.map(|_| tab("Recent".to_owned(), Tab::Recent))))
            .rows((1..=TopTen::PLACES).map(|place| row(board, place, lines.next())))
            .row([
                Cell::gap(),
                Cell::button("Close", close).hint("Esc").first_focus(true),
                Cell::gap(),
            ]);
        commands.write_message(panel);
    }
}

fn lines<'a, G: Recording>(
    tab: Tab,
    scores: &'a HighScores<G>,
    links: Option<&'a ReplayLinks>,
) -> Vec<Line<'a>> {
    let Tab::Best(table) = tab else {
        let recent = links.iter().flat_map(|links| &links.recent);
        return recent
            .map(|link| Line {
                name: &link.label,
                score: link.score,
                is_new: false,
                link: Some(link),
            })
            .collect();
    };
    let links = links.and_then(|links| links.top_ten.get(&table));
    let entries = scores.top_ten(table).entries().iter().enumerate();
    entries
        .map(|(place, entry)| Line {
            name: entry.name(),
            score: entry.score(),
            is_new: scores.newest_place(table) == Some(place),
            link: links.and_then(|links| links.get(place)?.as_ref()),
        })
        .collect()
}

fn row(board: Entity, place: usize, line: Option<Line>) -> Vec<Cell> {
    let rank = Cell::strong(place.to_string()).tint(Tint::Muted).flush_right().weight(0.4);
    let Some(Line { name, score, is_new, link }) = line else {
        return vec![rank, Cell::gap().weight(6.9)];
    };
    let tint = if is_new { Tint::Accent } else { Tint::Text };
    let watch =
        |link: &ReplayLink| Cell::key("Watch").sends(ReplayChosen { board, link: link.clone() });
    vec![
        rank,
        Cell::gap().weight(0.2),
        Cell::strong(name).tint(tint).weight(3.5),
        Cell::note(if is_new { "new" } else { "" }).tint(tint).weight(0.6),
        Cell::strong(score.to_string()).tint(tint).flush_right().weight(1.2),
        Cell::gap().weight(0.2),
        link.map_or_else(Cell::gap, watch).weight(1.2),
    ]
}
