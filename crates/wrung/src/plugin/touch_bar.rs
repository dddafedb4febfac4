//! The buttons under the grid, for a touch screen. A wrong turn can be deadly, so there are no gestures.

use bevy::prelude::*;
use walris_core::Side;
use walris_input::Seats;
use walris_render::Tint;
use walris_text::tr;
use walris_ui::{Button, Panel, Widget};

use super::console::{Console, ConsoleAction};
use crate::session::{Key, Stage};

pub(super) fn offer(mut commands: Commands, console: Single<&Console>, seats: Res<Seats>) {
    if !seats.is_touch {
        return;
    }
    let buttons = buttons(console.session().stage());
    if !buttons.is_empty() {
        let row = buttons.into_iter().map(Widget::from).collect();
        commands.write_message(Panel::touch_bar().row(row));
    }
}

fn buttons(stage: Stage) -> Vec<Button> {
    let key = |id, label, key| Button::new(id, label, ConsoleAction::Press(key));
    let walk = |id, label, arrow| key(id, label, arrow).tint(Tint::Side(Side::Left));
    match stage {
        Stage::Play => vec![
            key("run-left", tr!("wrung-window-run"), Key::RUN_LEFT),
            key("fill-left", tr!("wrung-window-fill"), Key::Char('7')),
            key("dig-left", tr!("wrung-window-dig"), Key::Char('1')),
            walk("left", tr!("key-left"), Key::Left),
            walk("up", tr!("key-up"), Key::Up),
            key("wait", tr!("wrung-window-wait"), Key::Char(' ')),
            Button::new("pause", tr!("wrung-window-menu"), ConsoleAction::Pause(true)),
            key("wait-long", tr!("wrung-window-wait-long"), Key::WAIT_FOR_EVENT),
            walk("down", tr!("key-down"), Key::Down),
            walk("right", tr!("key-right"), Key::Right),
            key("dig-right", tr!("wrung-window-dig"), Key::Char('3')),
            key("fill-right", tr!("wrung-window-fill"), Key::Char('9')),
            key("run-right", tr!("wrung-window-run"), Key::RUN_RIGHT),
        ],
        Stage::Cleared | Stage::Log => vec![key("go-on", tr!("wrung-window-go-on"), Key::Enter)],
        Stage::Instructions => vec![
            key("back", tr!("wrung-window-back"), Key::Left),
            key("next", tr!("wrung-window-next-page"), Key::Enter),
            key("close", tr!("wrung-window-close"), Key::Escape),
        ],
        Stage::NameTaken => vec![
            key("resume", tr!("wrung-window-resume"), Key::Enter),
            key("older-save", tr!("wrung-window-older-save"), Key::Char('o')),
            key("new-game", tr!("legend-new-game"), Key::Char('n')),
            key("back", tr!("wrung-window-back"), Key::Escape),
        ],
        Stage::NotSaved => vec![
            key("play-on", tr!("wrung-window-play-on"), Key::Enter),
            key("retry", tr!("wrung-window-retry"), Key::Char('s')),
            key("quit-unsaved", tr!("wrung-window-quit-unsaved"), Key::Char('q')),
        ],
        // These have panels of their own.
        Stage::Name | Stage::Lost | Stage::Done => Vec::new(),
    }
}
