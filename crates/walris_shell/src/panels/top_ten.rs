//! The panel of best scores and latest games, with a button for each replay.

use bevy::prelude::*;
use walris_core::{Daily, TopTen, text};
use walris_render::Tint;
use walris_session::{Players, Recording, Table};
use walris_storage::StoredReplay;
use walris_text::{date, number, tr};
use walris_ui::{Button, Label, Layer, Panel, Widget, widgets};

use crate::replay_links::ListReplays;
use crate::{
    HighScores, OpenPage, Page, ReplayChosen, ReplayLinks, SetPage, ShellGame, close_button,
};

/// The most characters of a name that are shown. A name typed into the file can have any length.
const LONGEST_NAME: usize = 43;

struct Line<'a> {
    /// Who made the score, or when.
    name: String,
    score: i64,
    is_new: bool,
    replay: Option<&'a StoredReplay>,
}

/// The replays are listed whenever the panel opens or turns to another table.
pub(super) fn ask_for_replays<R: Recording>(
    page: Res<OpenPage>,
    scores: Res<HighScores<R>>,
    mut requests: MessageWriter<ListReplays<R>>,
) {
    let is_open = matches!(page.0, Some(Page::TopTen(_) | Page::Recent));
    if is_open && (page.is_changed() || scores.is_changed()) {
        requests.write(ListReplays::default());
    }
}

pub(super) fn offer<G: ShellGame>(
    mut commands: Commands,
    page: Res<OpenPage>,
    scores: Res<HighScores<G::Replay>>,
    links: Option<Res<ReplayLinks<G::Replay>>>,
) {
    let tables = G::Replay::tables();
    let links = links.as_deref();
    let (shown, lines) = match page.0 {
        Some(Page::TopTen(table)) => (table, best_lines(table, &scores, links)),
        Some(Page::Recent) => (tables[0], recent_lines::<G>(links)),
        _ => return,
    };

    // One row of tabs changes the players, and the other the mode.
    let tab =
        |id, label, to| Widget::from(Button::new(id, label, SetPage(Some(to))).lit(page.is(to)));
    let mut title_row = widgets![Label::title(tr!("top-ten"))];
    let mut mode_row = Vec::new();
    for &table in &tables {
        if table.mode == shown.mode && G::HAS_BOT {
            title_row.push(tab(
                table.players.id(),
                players_name(table.players),
                Page::TopTen(table),
            ));
        }
        if table.players == shown.players {
            let name = G::mode_name(table.mode).unwrap_or_else(|| tr!("top-ten-best"));
            mode_row.push(tab(table.mode, name, Page::TopTen(table)));
        }
    }
    if links.is_some() {
        mode_row.push(tab("recent", tr!("top-ten-recent"), Page::Recent));
    }

    let rows = (0..TopTen::PLACES).map(|place| row(place, lines.get(place))).collect();
    let panel = Panel::card("top ten", Layer::Page, Vec2::new(636.0, 520.0))
        .on_back(SetPage(None))
        .row(title_row)
        .row(mode_row)
        .table(rows)
        .row(widgets![Widget::Spacer, close_button().first_focus(true), Widget::Spacer]);
    commands.write_message(panel);
}

fn players_name(players: Players) -> String {
    match players {
        Players::People => tr!("players-people"),
        Players::WithBot => tr!("players-with-bot"),
        Players::Bots => tr!("players-bots"),
    }
}

fn best_lines<'a, R: Recording>(
    table: Table,
    scores: &HighScores<R>,
    links: Option<&'a ReplayLinks<R>>,
) -> Vec<Line<'a>> {
    let replays = links.and_then(|links| links.top_ten.get(&table));
    let mut lines = Vec::new();
    for (place, entry) in scores.top_ten(table).entries().iter().enumerate() {
        lines.push(Line {
            name: text::printable(entry.name(), LONGEST_NAME),
            score: entry.score(),
            is_new: scores.newest_place(table) == Some(place),
            replay: replays.and_then(|replays| replays.get(place)?.as_ref()),
        });
    }
    lines
}

fn recent_lines<G: ShellGame>(links: Option<&ReplayLinks<G::Replay>>) -> Vec<Line<'_>> {
    let Some(links) = links else { return Vec::new() };
    let mut lines = Vec::new();
    for replay in &links.recent {
        // These are separate facts and no sentence, so they can be joined in any language.
        let day = replay.day.parse().map(|day: Daily| date(day.year_month_day()));
        let mut facts = vec![day.unwrap_or_else(|_| replay.day.clone())];
        facts.extend(G::mode_name(replay.table.mode));
        if replay.table.players != Players::People {
            facts.push(players_name(replay.table.players));
        }
        lines.push(Line {
            name: facts.join("  "),
            score: replay.score,
            is_new: false,
            replay: Some(replay),
        });
    }
    lines
}

fn row(place: usize, line: Option<&Line>) -> Vec<Widget> {
    let rank = Label::strong((place + 1).to_string()).tint(Tint::Muted).flush_right();
    let Some(line) = line else { return widgets![rank] };
    let tint = if line.is_new { Tint::Accent } else { Tint::Text };
    let mark = if line.is_new { tr!("top-ten-new") } else { String::new() };
    let watch = match line.replay {
        Some(replay) => {
            let id = format!("watch-{}", place + 1);
            Button::key_cap(tr!("button-watch")).sends(&id, ReplayChosen(replay.clone())).into()
        }
        None => Widget::Empty,
    };
    widgets![
        rank,
        Widget::Empty,
        Label::strong(&line.name).tint(tint),
        Label::note(mark).tint(tint).flush_right(),
        Label::strong(number(line.score)).tint(tint).flush_right(),
        Widget::Empty,
        watch,
    ]
}
