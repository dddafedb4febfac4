//! The tick of a [`Remote`] board, which takes a game as it now is and changes only the entities that differ.

use bevy::prelude::*;
use walris_core::{Control, Game, Steered as Steering, TickEvent};

use super::status::{Status, StatusMessages};
use crate::entities::{Mirror, Tiles, rebuild};
use crate::messages::*;
use crate::{Board, Remote, Shape};

pub(super) fn follow(
    mut commands: Commands,
    mut boards: Query<(Entity, &mut Board, &mut Mirror, &mut Remote)>,
    mut shapes: Query<&mut Shape>,
    mut tiles: Tiles,
    mut status: StatusMessages,
) {
    for (entity, mut board, mut mirror, mut remote) in &mut boards {
        let Some(session) = remote.next.take() else { continue };
        let events = std::mem::take(&mut remote.events);
        let is_same_game = is_same_game(board.game(), session.game());
        let before = Status::of(&board);
        board.0.adopt_game_of(session);

        if !is_same_game {
            rebuild(&mut commands, entity, &board, Some(&mirror));
            commands.write_message(GameReplaced { board: entity, cause: Control::Resumed });
            continue;
        }
        for event in events {
            // The tiles outside a wall slide in, where matching them cell by cell would replace them.
            if let TickEvent::Collapsed(collapse) = event {
                mirror.collapse(&mut commands, collapse);
                mirror.move_tiles(&mut commands, &mut tiles);
            }
            send(&mut commands, entity, event);
        }
        mirror.match_tiles(&mut commands, &tiles, board.game().area());
        mirror.match_shapes(&mut commands, &mut shapes, board.game());
        // A rollback can take a rise back, so only the events tell of those.
        status.send(entity, &board, Status { launch_speed: board.game().launch_speed(), ..before });
    }
}

/// Another try of a stage has the same setup and seed, but has not begun.
fn is_same_game(old: &Game, new: &Game) -> bool {
    let is_another_try = old.ending().is_some() && new.ending().is_none();
    old.seed() == new.seed() && old.setup() == new.setup() && !is_another_try
}

fn send(commands: &mut Commands, board: Entity, event: TickEvent) {
    match event {
        TickEvent::Launched(side) => _ = commands.write_message(Launched { board, side }),
        TickEvent::Rescued(side) => _ = commands.write_message(Rescued { board, side }),
        TickEvent::Steered(Steering { side, steer, ignored, .. }) => {
            commands.write_message(Steered { board, side, steer, ignored });
        }
        TickEvent::Stepped(side) => _ = commands.write_message(Stepped { board, side }),
        TickEvent::Collided(side) => _ = commands.write_message(Collided { board, side }),
        TickEvent::Missed(side, cost) => _ = commands.write_message(Missed { board, side, cost }),
        TickEvent::Disintegrated(shape) => {
            commands.write_message(Disintegrated { board, shape });
        }
        TickEvent::Collapsed(walris_core::Collapse { wall, score, .. }) => {
            commands.write_message(WallCollapsed { board, wall, score });
            for cell in wall.fish() {
                commands.write_message(FishFreed { board, cell });
            }
        }
        TickEvent::LaunchSpeedRaised(speed) => {
            commands.write_message(LaunchSpeedRaised { board, speed });
        }
    }
}
