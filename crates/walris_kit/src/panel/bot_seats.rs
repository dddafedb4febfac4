//! The bar on which the bot is given a side.

use bevy::prelude::*;
use walris_core::{Crew, PerSide, Side};

use super::{Cell, Layer, Panel, Tint};

/// Which sides the bot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BotSeats(pub PerSide<bool>);

impl BotSeats {
    /// The crew that these seats make.
    pub fn crew(self) -> Crew {
        Side::BOTH.into_iter().filter(|&side| self.0[side]).fold(Crew::People, Crew::with_bot)
    }

    /// The side of a person whose partner is the bot.
    pub fn lone_side(self) -> Option<Side> {
        if let Crew::WithBot(side) = self.crew() { Some(side.other()) } else { None }
    }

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

/// The seats of a game that this crew has played.
impl From<Crew> for BotSeats {
    fn from(crew: Crew) -> Self {
        Self(PerSide::from_fn(|side| crew.with_bot(side) == crew))
    }
}
