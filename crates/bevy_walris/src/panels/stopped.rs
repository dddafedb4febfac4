//! The bar under a game that is not running.

use std::sync::Arc;

use bevy::prelude::*;
use walris_core::{Ending, Function, Game, Mode, Replay, State};
use walris_kit::input::Controls;
use walris_kit::panel::{Cell, Layer, OpenControls, OpenOptions, Panel, ProgramButtons, Tint};

use super::scores::Claim;
use super::{HighScores, Page, Request, function_button, results};
use crate::{Board, Focused, Newcomer, tutorial};

/// The bar's first row is this many buttons wide.
const WIDTH: f32 = 6.0;

/// On a [`Board`]: an unfinished game, which the first panel offers to continue.
#[derive(Component, Clone, Debug)]
pub struct SavedGame(pub Arc<Replay>);

pub(super) fn offer(
    mut commands: Commands,
    focused: Single<(&Board, &HighScores, Option<&SavedGame>), With<Focused>>,
    controls: Controls<Function>,
    program: Res<ProgramButtons>,
    newcomer: Option<Res<Newcomer>>,
) {
    let (board, scores, saved) = *focused;
    let game = board.game();
    let button = |label, function| function_button(label, function, &controls);
    let bar = |id, title: &str, remark: Cell, buttons: Vec<Cell>| {
        let remark = remark.weight(WIDTH - 1.2 - buttons.len() as f32);
        Panel::bar(id, Layer::State)
            .row([Cell::title(title).weight(1.2), remark].into_iter().chain(buttons))
    };
    let demo_bar = |id, title, first| {
        let leave = Cell::button("Back to game", Request::LeaveDemo).hint("Esc");
        bar(id, title, Cell::text(result(game)), vec![first, leave]).on_back(Request::LeaveDemo)
    };

    let panel = if board.demo_has_ended() {
        demo_bar("demo over", "Demo over", button("New game", Function::Restart))
    } else if board.demo_is_held() {
        demo_bar("demo paused", "Demo paused", button("Resume", Function::Pause))
    } else if board.in_demo() || board.state() == State::Running {
        // A script's own pauses are part of the show.
        return;
    } else if board.state() == State::Over {
        let buttons = vec![
            button("New game", Function::Restart),
            Cell::button("Results", Request::Turn(Page::Results)),
        ];
        bar("over", results::headline(game), Cell::text(result(game)), buttons)
    } else if game.ticks() == 0 && !board.is_taken_over() {
        let remark = match (saved, newcomer) {
            (Some(SavedGame(game)), _) => {
                Cell::text(format!("You left off at {} points.", game.outcome.score))
                    .tint(Tint::Accent)
            }
            (None, Some(_)) => {
                Cell::text("New here? The tutorial takes two minutes.").tint(Tint::Accent)
            }
            (None, None) => Cell::text("Fill a column together to score."),
        };
        let resume = saved.map(|_| Cell::button("Continue", Request::Continue).tint(Tint::Accent));
        let buttons = [button("Play", Function::Pause)]
            .into_iter()
            .chain(resume)
            .chain([Cell::button("Tutorial", tutorial::Request::Open(0))])
            .collect();
        bar("ready", "Walris", remark, buttons).row(modes(game.setup().mode()))
    } else {
        let buttons = vec![
            button("Resume", Function::Pause),
            Cell::button("End game", Request::EndGame),
            button("Restart", Function::Restart),
        ];
        let remark =
            Cell::note(if board.is_taken_over() { "From a replay: no top ten." } else { "" });
        bar("paused", "Paused", remark, buttons).on_back(Request::Press(Function::Pause))
    };

    let claim = scores.claimable().map(|game| {
        Cell::button(format!("Save {} points", game.outcome.score), Claim(Arc::clone(game)))
            .tint(Tint::Accent)
            .weight(1.4)
    });
    let demo = (!board.in_demo()).then(|| button("Demo", Function::Demo));
    let pages = [
        Cell::button("Top ten", Request::Turn(Page::TopTen(board.setup().mode()))),
        Cell::button("Options", OpenOptions),
        Cell::button("Controls", OpenControls),
    ];
    let others = claim.into_iter().chain([button("Help", Function::Help)]).chain(demo).chain(pages);
    commands.write_message(panel.row(others.chain(program.cells())));
}

fn modes(chosen: Mode) -> impl Iterator<Item = Cell> {
    let meaning = match chosen {
        Mode::Marathon => "Faster every five walls.",
        Mode::ThreeMinutes => "Score all that you can in the time.",
        _ => "You set the pace.",
    };
    let button =
        move |&mode: &Mode| Cell::button(mode.to_string(), Request::Mode(mode)).lit(mode == chosen);
    let meaning =
        Cell::text(meaning).tint(Tint::Muted).weight(WIDTH - 0.1 - Mode::ALL.len() as f32);
    Mode::ALL.iter().map(button).chain([Cell::gap().weight(0.1), meaning])
}

fn result(game: &Game) -> String {
    match (game.ending(), game.walls()) {
        (Some(Ending::Blocked(side)), _) => format!("Tiles blocked the {side} launch."),
        (_, 1) => format!("{} points from one wall.", game.score()),
        (_, walls) => format!("{} points from {walls} walls.", game.score()),
    }
}
