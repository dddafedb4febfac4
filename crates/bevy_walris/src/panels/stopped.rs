//! The bar under a game that is not running.

use bevy::prelude::*;
use walris_core::{Function, Game, State};
use walris_kit::input::Controls;
use walris_kit::panel::{Cell, Layer, OpenControls, Panel, ProgramButtons};

use super::scores::{self, Standing};
use super::{Request, function_button};
use crate::{Board, Focused};

pub(super) fn offer(
    mut commands: Commands,
    focused: Single<(&Board, &Standing), With<Focused>>,
    controls: Controls<Function>,
    program: Res<ProgramButtons>,
) {
    let (board, standing) = *focused;
    let game = board.game();
    let button = |label, function| function_button(label, function, &controls);
    let leave_demo = || Cell::button("Back to game", Request::LeaveDemo).hint("Esc");
    let bar = |id| Panel::bar(id, Layer::State);
    let demo_bar = |id| bar(id).on_back(Request::LeaveDemo);

    let (panel, title, remark, mut first) = if board.demo_has_ended() {
        (
            demo_bar("demo over"),
            "Demo over",
            result(game),
            vec![button("New game", Function::Restart), leave_demo()],
        )
    } else if board.demo_is_held() {
        (
            demo_bar("demo paused"),
            "Demo paused",
            String::new(),
            vec![button("Resume", Function::Pause), leave_demo()],
        )
    } else if board.in_demo() || board.state() == State::Running {
        // A script's own pauses are part of the show.
        return;
    } else if board.state() == State::Over {
        (bar("over"), "Game over", result(game), vec![button("New game", Function::Restart)])
    } else if game.ticks() == 0 {
        let aim = "Steer both shapes into each other, and fill a column.".to_owned();
        (bar("ready"), "Walris", aim, vec![button("Play", Function::Pause)])
    } else {
        let panel = bar("paused").on_back(Request::Press(Function::Pause));
        (
            panel,
            "Paused",
            String::new(),
            vec![button("Resume", Function::Pause), button("Restart", Function::Restart)],
        )
    };
    first[0] = first[0].clone().first_focus(true);

    let unclaimed = standing
        .unclaimed
        .map(|score| Cell::button(format!("Save {score} points"), scores::Request::Claim));
    let demo = (!board.in_demo()).then(|| button("Demo", Function::Demo));
    let others = [button("Help", Function::Help)].into_iter().chain(demo).chain([
        Cell::button("Top ten", scores::Request::ShowTopTen),
        Cell::button("Controls", OpenControls),
    ]);
    let heading =
        [Cell::title(title).weight(1.2), Cell::text(remark).weight(4.0 - first.len() as f32 + 0.8)];
    commands.write_message(
        panel
            .row(heading.into_iter().chain(first))
            .row(unclaimed.into_iter().chain(others).chain(program.0.iter().cloned())),
    );
}

fn result(game: &Game) -> String {
    let walls = if game.walls() == 1 { "wall" } else { "walls" };
    format!("{} points from {} {walls}", game.score(), game.walls())
}
