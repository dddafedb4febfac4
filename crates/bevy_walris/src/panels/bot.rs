//! The [`Bot`] in the shell's bot panel, which Walris gives a pace and hints.

use bevy::prelude::*;
use walris_bot::Pace;
use walris_session::BotSeats;
use walris_shell::{BotSeating, SetBot};
use walris_text::tr;
use walris_ui::{Button, Label, Widget, widgets};

use crate::Bot;

#[doc(hidden)]
impl BotSeating for Bot {
    fn seats(&self) -> BotSeats {
        BotSeats(self.seats)
    }

    fn with_seats(&self, seats: BotSeats) -> Self {
        Self { seats: seats.0, ..*self }
    }

    fn settings_row(&self) -> Vec<Widget> {
        let pace = |id, label, pace| {
            Button::new(id, label, SetBot(Self { pace, ..*self })).lit(pace == self.pace)
        };
        let other_hints = Self { gives_hints: !self.gives_hints, ..*self };
        widgets![
            Label::strong(tr!("bot-pace")).centred(),
            pace("sharing", tr!("pace-sharing"), Pace::Sharing),
            pace("relaxed", tr!("pace-relaxed"), Pace::Relaxed),
            pace("steady", tr!("pace-steady"), Pace::Steady),
            pace("flat-out", tr!("pace-flat-out"), Pace::FlatOut),
            Button::switch("hints", tr!("bot-hints"), self.gives_hints, SetBot(other_hints)),
        ]
    }
}

/// The bot panel needs a `Bot` to change, so a board whose `Bot` is removed gets one with no seat.
pub(super) fn keep_a_bot(removed: On<Remove, Bot>, mut commands: Commands) {
    commands.entity(removed.entity).try_insert_if_new(Bot::default());
}
