//! Takes the tick's input from the board's queue, and gives it to the online game.

use bevy::prelude::*;
use bevy_walris::{Board, InputQueue};
use walris_core::{Function, Mode, QueuedInput, Setup};
use walris_net::Press;
use walris_render::Tint;
use walris_shell::OpenPage;
use walris_text::tr;
use walris_ui::Notice;

use super::Visit;
use super::screen::Screen;

pub(super) fn forward(
    mut commands: Commands,
    mut visit: ResMut<Visit>,
    board: Single<(&Board, &mut InputQueue)>,
) {
    let (board, mut queue) = board.into_inner();
    // A key that repeats goes by what the board shows, and would overshoot while a move is held back.
    let is_held_back = visit.screen == Screen::Playing
        && !visit.is_paused()
        && visit.player().is_some_and(|player| player.has_press_pending());
    if visit.screen == Screen::Ending || is_held_back {
        return;
    }
    let Some(input) = queue.take() else { return };
    let own_side = visit.player().map(|player| player.side());
    match (input, visit.screen) {
        (QueuedInput::Function(Function::Steer(_, steer)), _) => {
            press(&mut visit, Press::Steer(steer))
        }
        (QueuedInput::BotMove(side, steer), _) if own_side == Some(side) => {
            press(&mut visit, Press::BotSteer(steer))
        }
        (QueuedInput::Function(Function::LaunchSpeed), _) => press(&mut visit, Press::LaunchSpeed),
        (QueuedInput::Function(Function::Help), _) => {
            visit.shows_help = !visit.shows_help;
            press(&mut visit, Press::Pause);
        }
        (QueuedInput::Function(Function::Pause), _) if visit.shows_help => {}
        (QueuedInput::Function(Function::Pause), Screen::Lobby) => visit.toggle_ready(),
        (QueuedInput::Function(Function::Pause), Screen::Paused) => {
            press(&mut visit, Press::Resume)
        }
        (QueuedInput::Function(Function::Pause) | QueuedInput::Interrupt, Screen::Playing) => {
            press(&mut visit, Press::Pause)
        }
        (QueuedInput::EndGame, _) => press(&mut visit, Press::EndGame),
        (QueuedInput::ChooseMode(mode), _) => visit.offer_on_same_sides(usual_game(board, mode)),
        (QueuedInput::Open(setup), _) => {
            let setup = setup.unwrap_or_else(|| usual_game(board, board.setup().mode()));
            visit.offer_on_same_sides(setup);
            commands.insert_resource(OpenPage(None));
        }
        (QueuedInput::Watch(_), _) => {
            commands.write_message(Notice { text: tr!("online-no-replays"), tint: Tint::Accent });
        }
        // A restart or the demo would throw away a game that belongs to two.
        _ => {}
    }
}

fn press(visit: &mut Visit, press: Press) {
    if let Some(player) = visit.client.player() {
        player.press(press);
    }
}

/// A game of this mode, with the board's own configuration and patterns.
fn usual_game(board: &Board, mode: Mode) -> Setup {
    board.setup().clone().with_mode(mode)
}
