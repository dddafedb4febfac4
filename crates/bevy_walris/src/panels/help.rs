//! The help: the bindings in force, and the scoring.

use bevy::prelude::*;
use walris_core::{Function, State};
use walris_kit::panel::{Cell, Help, Term, Tint};

use super::{Request, function_button};
use crate::{Board, Focused};

const SCORING: [Term; 3] = [
    ("Wall", Tint::Accent, "A full column. Each tile in it scores the speed it landed at."),
    ("Miss", Tint::Danger, "A shape that flies out costs its speed for each of its tiles."),
    ("Game over", Tint::Muted, "When tiles lie where a new shape must start."),
];

pub(super) fn offer(
    mut commands: Commands,
    board: Single<&Board, With<Focused>>,
    help: Help<Function>,
) {
    if !board.shows_help() {
        return;
    }
    // Help that a script opened is not the viewer's to close.
    let is_scripted = board.in_demo() && !(board.demo_is_held() && board.state() == State::Help);
    let close = match is_scripted {
        true => Cell::button("Back to game", Request::LeaveDemo).hint("Esc"),
        false => function_button("Close", Function::Help, &help.controls),
    };
    commands.write_message(help.panel(&SCORING, close));
}
