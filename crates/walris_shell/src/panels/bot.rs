//! The bar on which the bot is given a side.

use bevy::prelude::*;
use walris_core::Side;
use walris_render::Tint;
use walris_text::tr;
use walris_ui::{Button, Label, Layer, Panel, widgets};

use crate::page::{TO_SETTINGS, back_to_settings_button};
use crate::{Active, BotSeating, OpenPage, Page, SetBot, ShellGame};

pub(super) fn offer<G: ShellGame>(
    mut commands: Commands,
    page: Res<OpenPage>,
    bot: Single<&G::Bot, Active<G>>,
) {
    if !page.is(Page::Bot) {
        return;
    }
    let mut seats_row = Vec::new();
    for side in Side::BOTH {
        let choice = |player, label, is_bot| {
            let mut seats = bot.seats();
            seats.0[side] = is_bot;
            Button::new(&format!("{}-{player}", side.id()), label, SetBot(bot.with_seats(seats)))
                .tint(Tint::Side(side))
                .lit(seats == bot.seats())
        };
        seats_row.extend(widgets![
            Label::side(side),
            choice("person", tr!("seat-person"), false),
            choice("bot", tr!("seat-bot"), true)
        ]);
    }
    let remark = Label::body(tr!("bot-remark"));
    let panel = Panel::bar("bot", Layer::Page)
        .modal()
        .on_back(TO_SETTINGS)
        .row(widgets![Label::title(tr!("bot-title")), remark, back_to_settings_button()])
        .row(seats_row)
        .row(bot.settings_row());
    commands.write_message(panel);
}
