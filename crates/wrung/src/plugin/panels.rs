//! The pause bar, the letters for a pad, and WRUNG's place in the main menu.

use bevy::prelude::*;
use walris_core::Side;
use walris_input::{PadButton, Seats};
use walris_render::Tint;
use walris_shell::{Page, ProgramButtons, SetPage, pause_bar};
use walris_text::tr;
use walris_ui::{Button, Label, Layer, Panel, Scene, Widget, letter_keys, widgets};

use super::console::{Console, ConsoleAction};
use crate::session::{Key, Stage};

/// The game's name.
pub fn title() -> String {
    tr!("wrung-window-title")
}

/// One sentence about the game.
pub fn pitch() -> String {
    tr!("wrung-window-pitch")
}

/// Its picture in the main menu.
pub const SCENE: Scene = Scene {
    rows: &[
        " . @   a    .  ",
        "===== ==|_|====",
        "        |_|    ",
        "        |b|    ",
        "  .  .  |_|  . ",
        "|_|== =========",
        "|_|            ",
        "|_|   .    c   ",
        "===============",
    ],
    colours: &[
        ('@', Tint::Side(Side::Left)),
        ('=', Tint::Speed(5)),
        ('|', Tint::Side(Side::Right)),
        ('_', Tint::Side(Side::Right)),
        ('.', Tint::Text),
        ('a', Tint::Danger),
        ('b', Tint::Danger),
        ('c', Tint::Danger),
    ],
    is_text: true,
};

pub(super) const PAUSED: &str = "paused";
pub(super) const LETTERS: &str = "letters";

pub(super) fn offer(
    mut commands: Commands,
    console: Single<&Console>,
    seats: Res<Seats>,
    program: Res<ProgramButtons>,
) {
    let has_game = console.session().stage() != Stage::Name;
    if console.is_paused() {
        commands.write_message(pause_panel(has_game, seats.has_pad(), &program));
    } else if !has_game && seats.has_pad() {
        commands.write_message(letters_panel());
    }
}

fn typed(character: char) -> ConsoleAction {
    ConsoleAction::Press(Key::Char(character))
}

fn pause_panel(has_game: bool, has_pad: bool, program: &ProgramButtons) -> Panel {
    let cap = if has_pad { PadButton::Start.cap() } else { tr!("key-escape") };
    let resume = |id, label| Button::new(id, label, ConsoleAction::Pause(false)).hint(cap);
    let (remark, buttons) = if has_game {
        let save = Button::new("save-and-stop", tr!("wrung-window-save-and-stop"), typed('s'));
        (tr!("wrung-window-leaving-saves"), widgets![resume("resume", tr!("button-resume")), save])
    } else {
        (pitch(), widgets![resume("play", tr!("button-play"))])
    };
    let mut last_row = widgets![
        Button::new(
            "instructions",
            tr!("wrung-window-instructions-button"),
            ConsoleAction::Instructions
        ),
        Button::new("options", tr!("options-title"), SetPage(Some(Page::Options))),
    ];
    last_row.extend(program.widgets());
    pause_bar(PAUSED, title(), Label::body(remark), buttons)
        .on_back(ConsoleAction::Pause(false))
        .row(last_row)
}

fn letters_panel() -> Panel {
    let erase = ConsoleAction::Press(Key::Backspace);
    let row = widgets![
        Label::title(tr!("your-name")),
        Widget::Spacer,
        Button::new("play", tr!("button-play"), ConsoleAction::Press(Key::Enter))
            .hint(PadButton::Start.cap()),
        Button::new("back", tr!("button-back"), ConsoleAction::Pause(true)),
    ];
    Panel::bar(LETTERS, Layer::Prompt)
        .modal()
        .on_back(erase)
        .row(row)
        .table(letter_keys(typed, erase, true))
}
