//! The buttons and the stars that several of these panels have.

use bevy::prelude::*;
use walris_core::{Function, Side};
use walris_input::Controls;
use walris_render::{Drawing, Tint};
use walris_session::SessionCommand;
use walris_shell::{CommandChosen, PlayAgain, ProgramButtons, SetBot, command_button, pause_panel};
use walris_text::tr;
use walris_ui::{Button, Illustration, Panel, Widget, widgets};

use super::actions::JourneyAction;
use crate::{Board, Bot, BoundInput};

pub(super) fn star(is_earned: bool, side: f32) -> Illustration {
    Illustration { drawing: Drawing::star(is_earned), size: Vec2::splat(side), is_centred: false }
}

/// Start, and a button for each side that gives it to the bot or takes it back.
pub(super) fn start_row(bot: Bot, controls: &Controls<BoundInput>) -> Vec<Widget> {
    let start = command_button::<Board>("start", tr!("button-start"), SessionCommand::TogglePause);
    let mut row = widgets![start.key_hint(controls.cap(Function::Pause)).first_focus(true)];
    for side in Side::BOTH {
        let label = if bot.seats[side] {
            tr!("seat-of-bot", side = side.id())
        } else {
            tr!("seat-of-person", side = side.id())
        };
        let mut changed = bot;
        changed.seats[side] = !bot.seats[side];
        let seat = Button::new(&format!("{}-seat", side.id()), label, SetBot(changed));
        row.push(seat.tint(Tint::Side(side)).hint(tr!("seat-change")).into());
    }
    row
}

pub(super) fn retry(controls: &Controls<BoundInput>) -> Button {
    Button::new("retry", tr!("button-retry"), PlayAgain).key_hint(controls.cap(Function::Restart))
}

pub(super) fn watch() -> Button {
    Button::new("watch", tr!("button-watch"), JourneyAction::WatchThisGame)
}

pub(super) fn close() -> Button {
    Button::new("close", tr!("button-close"), JourneyAction::Close).hint_escape()
}

/// The usual pause panel, with these buttons before the program's.
pub(super) fn paused(
    remark: String,
    buttons: Vec<Button>,
    controls: &Controls<BoundInput>,
    program: &ProgramButtons,
) -> Panel {
    let resume =
        command_button::<Board>("resume", tr!("button-resume"), SessionCommand::TogglePause);
    pause_panel(remark, resume.key_hint(controls.cap(Function::Pause)), buttons, program)
        .on_back(CommandChosen::<walris_core::Replay>(SessionCommand::TogglePause))
}
