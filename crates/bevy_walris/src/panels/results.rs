//! What each side did in a finished game, and how the score grew.

use bevy::prelude::*;
use walris_core::{Ending, Game, Side, State, Tally};
use walris_kit::panel::{Cell, Layer, Panel, Tint};
use walris_kit::screen::clock;

use super::{Page, Request};
use crate::{Board, Focused};

/// A heading for the way that a game ended.
pub(super) fn headline(game: &Game) -> &'static str {
    if game.ending() == Some(Ending::OutOfTime) { "Time is up" } else { "Game over" }
}

pub(super) fn offer(mut commands: Commands, focused: Single<(&Board, &Page), With<Focused>>) {
    let (board, page) = *focused;
    let game = board.game();
    if *page != Page::Results || game.state() != State::Over {
        return;
    }
    let figures: [(&str, fn(Tally) -> String); 4] = [
        ("Walls finished", |tally| tally.walls.to_string()),
        ("Misses", |tally| tally.misses.to_string()),
        ("Tiles", |tally| tally.tiles.to_string()),
        ("Mean speed", |tally| match tally.tiles {
            0 => "–".to_owned(),
            tiles => format!("{:.1}", tally.speed_sum as f64 / tiles as f64),
        }),
    ];
    let row = |side| {
        let cells = figures.map(|(_, figure)| {
            Cell::title(figure(game.tally(side))).tint(Tint::Side(side)).centred()
        });
        [Cell::side(side).weight(0.6)].into_iter().chain(cells)
    };
    let summary = format!("{}  ·  {}", game.setup().mode(), clock(game.elapsed().as_secs()));
    let points = game.score_history().map(|(time, score)| [time.as_secs_f64(), score as f64]);
    let panel = Panel::card("results", Layer::Page, 660.0)
        .on_back(Request::Turn(Page::None))
        .row([Cell::title(format!("{} points", game.score())), Cell::text(summary).flush_right()])
        .row([Cell::plot(points.collect())])
        .row(
            [Cell::gap().weight(0.6)]
                .into_iter()
                .chain(figures.map(|(name, _)| Cell::note(name).centred())),
        )
        .rows(Side::BOTH.map(row))
        .row([Cell::gap()])
        .row([
            Cell::gap(),
            Cell::button("Close", Request::Turn(Page::None)).hint("Esc"),
            Cell::gap(),
        ]);
    commands.write_message(panel);
}
