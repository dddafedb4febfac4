//! The top tens and the latest games, with a button for each replay.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use walris_core::Mode;
use walris_kit::panel::{Cell, ScoreRow, top_ten_panel};

use super::{HighScores, Page, Request};
use crate::Focused;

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

/// On a [`Board`](crate::Board): the replays that its top-ten panel offers.
#[derive(Component, Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReplayLinks {
    /// The latest games, newest first.
    pub recent: Vec<ReplayLink>,
    /// For each mode, one for each entry of its top ten.
    pub top_ten: HashMap<Mode, Vec<Option<ReplayLink>>>,
}

/// The players chose a replay. The app loads it, and has the board's queue watch it.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct ReplayChosen {
    /// The board whose panel offered it.
    pub board: Entity,
    /// Which.
    pub link: ReplayLink,
}

pub(super) fn offer(
    mut commands: Commands,
    focused: Single<(Entity, &HighScores, Option<&ReplayLinks>, &Page), With<Focused>>,
) {
    let (board, scores, links, &page) = *focused;
    let watch =
        |link: &ReplayLink| Cell::key("Watch").sends(ReplayChosen { board, link: link.clone() });
    let rows: Vec<_> = match page {
        Page::TopTen(mode) => {
            let links = links.and_then(|links| links.top_ten.get(&mode));
            let row = |(place, entry): (usize, &walris_core::Entry)| ScoreRow {
                name: entry.name().to_owned(),
                score: entry.score(),
                is_new: scores.newest_place(mode) == Some(place),
                watch: links.and_then(|links| links.get(place)?.as_ref()).map(watch),
            };
            scores.top_ten(mode).entries().iter().enumerate().map(row).collect()
        }
        Page::Recent => {
            let row = |link: &ReplayLink| ScoreRow {
                name: link.label.clone(),
                score: link.score,
                is_new: false,
                watch: Some(watch(link)),
            };
            links.iter().flat_map(|links| &links.recent).map(row).collect()
        }
        _ => return,
    };
    let tab = |label: String, to| Cell::button(label, Request::Turn(to)).lit(to == page);
    let modes = Mode::ALL.iter().map(|&mode| tab(mode.to_string(), Page::TopTen(mode)));
    let tabs = modes.chain(links.map(|_| tab("Recent".to_owned(), Page::Recent))).collect();
    commands.write_message(top_ten_panel(rows, tabs, Request::Turn(Page::None)));
}
