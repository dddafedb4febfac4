//! The pause bar, the letters for a pad, and WRUNG's place in the main menu.

use bevy::prelude::*;
use walris_core::Side;
use walris_kit::input::Seats;
use walris_kit::panel::{
    Cell, Layer, OpenOptions, Panel, Picture, ProgramButtons, Tint, letter_rows, stopped_bar,
};

use super::{Console, Request};
use crate::session::{Key, Stage};

/// The game's name.
pub const TITLE: &str = "WRUNG";
/// One sentence about it.
pub const PITCH: &str = "Smash the eggs and trap the monsters, turn by turn.";
/// A scene from it.
pub const PICTURE: Picture = Picture {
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
    inks: &[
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
    let has_game = console.session.stage() != Stage::Name;
    let typed = |character| Request::Press(Key::Char(character));
    if console.is_paused {
        let resume = Cell::button(if has_game { "Resume" } else { "Play" }, Request::Pause(false));
        let buttons = [resume.hint(if seats.has_pad() { "Start" } else { "Esc" })].into_iter();
        let buttons = buttons.chain(has_game.then(|| Cell::button("Save and stop", typed('s'))));
        let remark = if has_game { "Leaving saves your game." } else { PITCH };
        let pages = [
            Cell::button("Instructions", Request::Instructions),
            Cell::button("Options", OpenOptions),
        ];
        let bar = stopped_bar(PAUSED, TITLE, Cell::text(remark), buttons.collect());
        commands.write_message(
            bar.on_back(Request::Pause(false)).row(pages.into_iter().chain(program.own_cells())),
        );
    } else if !has_game && seats.has_pad() {
        let erase = Request::Press(Key::Backspace);
        let panel = Panel::bar(LETTERS, Layer::Prompt)
            .modal()
            .on_back(erase)
            .row([
                Cell::title("Your name").weight(3.0),
                Cell::button("Play", Request::Press(Key::Enter)).hint("Start"),
                Cell::button("Back", Request::Pause(true)),
            ])
            .rows(letter_rows(typed, erase, true));
        commands.write_message(panel);
    }
}
