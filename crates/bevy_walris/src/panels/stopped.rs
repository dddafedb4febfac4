//! The bar under a game that is not running.

use bevy::prelude::*;
use walris_core::{Ending, Function, Game, Mode, Replay, State};
use walris_kit::input::{BotSeats, Controls};
use walris_kit::panel::{BAR_WIDTH, Cell, Newcomer, ProgramButtons, Tint, stopped_bar};
use walris_kit::records::{HighScores, SavedGame};
use walris_session::Table;

use super::{Page, Request, function_button, results};
use crate::{Board, Bot, Focused, tutorial};

pub(super) fn offer(
    mut commands: Commands,
    focused: Single<(Entity, &Board, &Bot, &HighScores, Option<&SavedGame>), With<Focused>>,
    controls: Controls<Function>,
    program: Res<ProgramButtons>,
    newcomer: Option<Res<Newcomer>>,
) {
    let (entity, board, bot, scores, saved) = *focused;
    let game = board.game();
    let button = |label, function| function_button(label, function, &controls);
    let demo_bar = |id, title, first| {
        let leave = Cell::button("Back to game", Request::LeaveDemo).hint("Esc");
        stopped_bar(id, title, Cell::text(result(game)), vec![first, leave])
            .on_back(Request::LeaveDemo)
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
        stopped_bar("over", results::headline(game), Cell::text(result(game)), buttons)
    } else if game.ticks() == 0 && !board.is_taken_over() {
        let remark = match (saved, newcomer) {
            (Some(saved), _) => saved.remark(),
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
        stopped_bar("ready", "Walris", remark, buttons).row(modes(game.setup().mode()))
    } else {
        let buttons = [button("Resume", Function::Pause)]
            .into_iter()
            .chain((game.ticks() > 0).then(|| Cell::button("End game", Request::EndGame)))
            .chain([button("Restart", Function::Restart)])
            .collect();
        let remark =
            Cell::note(if board.is_taken_over() { "From a replay: no top ten." } else { "" });
        stopped_bar("paused", "Paused", remark, buttons).on_back(Request::Press(Function::Pause))
    };

    let table = Table::from(board.setup().mode()).for_players(BotSeats(bot.seats).crew());
    let others = (scores.claim_button(entity).into_iter())
        .chain([button("Help", Function::Help)])
        .chain((!board.in_demo()).then(|| button("Demo", Function::Demo)))
        .chain([Cell::button("Bot", Request::Turn(Page::Bot)).weight(0.7)])
        .chain([HighScores::<Replay>::top_ten_button(entity, table)]);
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
        Cell::text(meaning).tint(Tint::Muted).weight(BAR_WIDTH - 0.1 - Mode::ALL.len() as f32);
    Mode::ALL.iter().map(button).chain([Cell::gap().weight(0.1), meaning])
}

fn result(game: &Game) -> String {
    match (game.ending(), game.walls()) {
        (Some(Ending::Blocked(side)), _) => format!("Tiles blocked the {side} launch."),
        (_, walls) => {
            format!("{} points from {}.", game.score(), walris_kit::counted(walls, "wall"))
        }
    }
}
