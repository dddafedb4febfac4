//! The bar on which the bot is given a side.

use bevy::prelude::*;
use walris_core::Side;

use super::{Cell, Layer, Panel, Tint};
use crate::input::BotSeats;

impl BotSeats {
    /// The bar. Its buttons send `seat` of the seats that they would leave.
    pub fn panel<M: Message + Clone>(self, seat: impl Fn(Self) -> M, close: M) -> Panel {
        let choices = |side| {
            let choice = |label, is_bot| {
                let mut seats = self;
                seats.0[side] = is_bot;
                Cell::button(label, seat(seats)).tint(Tint::Side(side)).lit(seats == self)
            };
            [Cell::side(side).weight(0.7), choice("Person", false), choice("Bot", true)]
        };
        Panel::bar("bot", Layer::Page)
            .modal()
            .on_back(close.clone())
            .row([
                Cell::title("Bot").weight(0.7),
                Cell::text("Games with the bot have top tens of their own.").weight(3.7),
                Cell::button("Close", close).hint("Esc"),
            ])
            .row(Side::BOTH.into_iter().flat_map(choices))
    }
}
