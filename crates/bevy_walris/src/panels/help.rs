//! The help: the bindings in force, and the scoring.

use bevy::prelude::*;
use walris_core::{Function, Side, State, Steer};
use walris_kit::capitalised;
use walris_kit::input::Controls;
use walris_kit::panel::{Cell, Layer, Panel, Tint};

use super::{Request, function_button};
use crate::{Board, Focused};

const SCORING: [(&str, Tint, &str); 3] = [
    ("Wall", Tint::Accent, "A full column. Each tile in it scores the speed it landed at."),
    ("Miss", Tint::Danger, "A shape that flies out costs its speed for each of its tiles."),
    ("Game over", Tint::Muted, "When tiles lie where a new shape must start."),
];

/// A line for the foot of the help, such as where the app keeps its files.
#[derive(Resource, Clone, Debug, Default)]
pub struct HelpNote(pub String);

pub(super) fn offer(
    mut commands: Commands,
    board: Single<&Board, With<Focused>>,
    controls: Controls<Function>,
    note: Res<HelpNote>,
) {
    if !board.shows_help() {
        return;
    }
    let cap = |function| {
        let button = controls.button_cap(function).map(|button| format!("  ·  {button}"));
        Cell::key(controls.key_cap(function) + &button.unwrap_or_default())
    };
    let name = |name| Cell::text(capitalised(name)).weight(1.3);
    let bindings = Steer::ALL.into_iter().zip(&Function::ALL[10..]).map(|(steer, &shared)| {
        let [left, right] =
            Side::BOTH.map(|side| cap(Function::Steer(side, steer)).tint(Tint::Side(side)));
        [name(steer.name()), left, right, Cell::gap().weight(0.5), name(shared.name()), cap(shared)]
    });
    let [left, right] = Side::BOTH.map(Cell::side);
    let focus = controls.focus().map(|_| {
        [Cell::note(format!(
            "Focus mode: either set steers the bright shape, and {} passes the focus.",
            controls.pass_focus_cap()
        ))]
    });
    let scoring = SCORING.map(|(term, tint, meaning)| {
        [Cell::strong(term).tint(tint), Cell::text(meaning).weight(5.0)]
    });
    // Help that a script opened is not the viewer's to close.
    let is_scripted = board.in_demo() && !(board.demo_is_held() && board.state() == State::Help);
    let (back, close) = match is_scripted {
        true => (Request::LeaveDemo, Cell::button("Back to game", Request::LeaveDemo).hint("Esc")),
        false => {
            (Request::Press(Function::Help), function_button("Close", Function::Help, &controls))
        }
    };
    let panel = Panel::card("help", Layer::Help, 700.0)
        .on_back(back)
        .row([
            Cell::title("Help").weight(1.3),
            left,
            right,
            Cell::gap().weight(1.8),
            Cell::strong("Both").centred(),
        ])
        .rows(bindings)
        .rows(focus)
        .row([Cell::gap()])
        .rows(scoring)
        .row([Cell::gap()])
        .row([Cell::note(&note.0).weight(3.0), close]);
    commands.write_message(panel);
}
