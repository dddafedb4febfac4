//! The bot's bar: its seats, its pace, and hints.

use bevy::prelude::*;
use walris_kit::input::BotSeats;
use walris_kit::panel::Cell;

use super::{Page, Request};
use crate::{Bot, Focused, Pace};

const PACES: [(&str, Pace); 3] =
    [("Relaxed", Pace::Relaxed), ("Steady", Pace::Steady), ("Flat out", Pace::FlatOut)];

pub(super) fn offer(mut commands: Commands, focused: Single<(&Bot, &Page), With<Focused>>) {
    let (&bot, page) = *focused;
    if *page != Page::Bot {
        return;
    }
    let paces = PACES.map(|(label, pace)| {
        Cell::button(label, Request::Bot(Bot { pace, ..bot })).lit(pace == bot.pace)
    });
    let hints = Cell::button("Hints", Request::Bot(Bot { gives_hints: !bot.gives_hints, ..bot }))
        .lit(bot.gives_hints)
        .hint(if bot.gives_hints { "on" } else { "off" });
    let seat = |BotSeats(seats)| Request::Bot(Bot { seats, ..bot });
    let row = [Cell::strong("Pace").centred().weight(0.7)].into_iter().chain(paces);
    let panel = BotSeats(bot.seats).panel(seat, Request::Turn(Page::None));
    commands.write_message(panel.row(row.chain([Cell::gap().weight(0.7), hints])));
}
