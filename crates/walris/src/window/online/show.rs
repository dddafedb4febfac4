//! Puts the client's game on the board.

use bevy::prelude::*;
use bevy_walris::{Board, Remote};
use walris_core::{Function, PerSide, Queue, Session, State};
use walris_net::Status;

use super::Visit;
use super::screen::Screen;
use super::typing::Typing;

pub(super) fn update_board(
    mut visit: ResMut<Visit>,
    mut typing: ResMut<Typing>,
    board: Single<(&Board, &mut Remote)>,
) {
    let (board, mut remote) = board.into_inner();
    visit.update_screen();
    if visit.screen == Screen::Ending {
        return;
    }
    if visit.screen == Screen::Playing {
        visit.ready_for = None;
        visit.shows_help = false;
        typing.close();
    }
    remote.side = visit.player().map(|player| player.side());
    remote.names = PerSide::from_fn(|side| visit.name_at(side));
    remote.count = match visit.player().map(|player| player.status()) {
        Some(Status::Counting(left)) => Some(left.as_secs_f32().ceil() as u64),
        _ => None,
    };

    // An ending may be only predicted. The board keeps the tick before it, until `results` is sure.
    let is_shown = |session: &&Session| session.state() != State::Over || remote.side.is_none();
    match visit.client.shown().filter(is_shown).cloned() {
        Some(session) if visit.shows_help => {
            // A watcher's game goes on behind the help. If its events were kept, they would all
            // sound at once when the help closes.
            visit.client.take_news();
            remote.show(with_help(session), Vec::new());
        }
        Some(session) => remote.show(session, visit.client.take_news()),
        None => remote.show(Session::clone(board), Vec::new()),
    }
}

/// The help is one player's own, so only the board's copy of the game has it open.
fn with_help(mut session: Session) -> Session {
    let mut queue = Queue::default();
    queue.press(Function::Help);
    session.tick(&mut queue);
    session
}
