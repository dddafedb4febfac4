//! What is certain of an online game goes to the shell: to be saved, kept as a replay, or celebrated.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy_walris::{Board, Remote};
use walris_core::{Replay, ReplayCursor, Session, Side, State};
use walris_net::Event;
use walris_render::Tint;
use walris_session::Recording;
use walris_shell::persistence::Storage;
use walris_shell::{Checkpoint, Consequence, Practice, SavedGame, TypedNames, report_error};
use walris_text::tr;
use walris_ui::Notice;

use super::Visit;
use super::screen::Screen;

/// How often the confirmed game is saved, which is as often as a local game.
const SAVE_EVERY: Duration = Duration::from_secs(4);

pub(super) fn handle_events(
    mut commands: Commands,
    mut visit: ResMut<Visit>,
    board: Single<(Entity, &Board, &mut Remote)>,
    storage: Res<Storage>,
    (mut names, mut saved): (ResMut<TypedNames>, ResMut<SavedGame<Replay>>),
) {
    let (entity, board, mut remote) = board.into_inner();
    for event in visit.client.take_events() {
        match event {
            Event::Signal(signal) => {
                if let Some(side) = remote.side {
                    remote.signal(side.other(), signal);
                }
            }
            Event::Desync(replay) => {
                commands.write_message(Notice { text: tr!("online-desync"), tint: Tint::Danger });
                keep(&mut commands, &storage, &replay);
            }
            Event::Abandoned(replay) => {
                commands
                    .write_message(Notice { text: tr!("online-abandoned"), tint: Tint::Danger });
                // The player did not choose this, so Continue still offers the game.
                commands.write_message(Checkpoint::Paused(Arc::new(replay)));
            }
            Event::Finished(replay) => {
                saved.0.take_if(|offered| offered.is_continued_by(&replay));
                visit.next_setup = Some(replay.setup.clone());
                if !was_played_on(board, &replay) {
                    // It ended before this program came back, so its score may be entered already.
                    keep(&mut commands, &storage, &replay);
                    continue;
                }
                for side in Side::BOTH {
                    names.suggest(side, visit.client.name_of(visit.client.seat_at(side)));
                }
                let mut cursor = ReplayCursor::new(Arc::new(replay));
                while !cursor.advance(u64::MAX, u32::MAX) {}
                remote.show(Session::continuing(cursor), visit.client.take_news());
                remote.release();
                remote.count = None;
                commands.entity(entity).remove::<Practice>();
                visit.screen = Screen::Ending;
            }
        }
    }
}

fn was_played_on(board: &Board, replay: &Replay) -> bool {
    let game = board.game();
    game.ticks() > 0 && game.ending().is_none() && game.seed() == replay.script.seed
}

fn keep(commands: &mut Commands, storage: &Storage, replay: &Replay) {
    if let Err(error) = storage.keep_replay(replay) {
        report_error(commands, Consequence::NotSaved, error);
    }
}

/// Saves the confirmed game, so that it can be continued locally even if both programs are killed.
pub(super) fn save(mut commands: Commands, mut visit: ResMut<Visit>) {
    let Some(player) = visit.player().filter(|player| player.has_game_under_way()) else { return };
    let session = player.confirmed();
    let elapsed = session.game().elapsed();
    let unsaved = elapsed.abs_diff(visit.saved_at);
    if unsaved >= SAVE_EVERY || (session.state() != State::Running && !unsaved.is_zero()) {
        commands.write_message(Checkpoint::Paused(Arc::new(session.replay())));
        visit.saved_at = elapsed;
    }
}

/// When a button of the ending puts a new game on the board, returns to the lobby, where the host offers that game.
pub(super) fn return_from_ending(
    mut commands: Commands,
    mut visit: ResMut<Visit>,
    board: Single<(Entity, &Board)>,
) {
    let (entity, board) = *board;
    if visit.screen == Screen::Ending {
        if board.in_demo() || board.state() == State::Over {
            return;
        }
        commands.entity(entity).insert(Practice);
        visit.screen = Screen::Lobby;
        visit.next_setup = Some(board.game().setup().clone());
    }
    if let Some(setup) = visit.next_setup.take() {
        visit.offer_on_same_sides(setup);
    }
}
