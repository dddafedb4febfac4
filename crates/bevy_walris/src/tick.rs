//! A tick, as a chain of systems. Each runs one phase of the rules and mirrors what it did.

mod follow;
mod status;

use bevy::prelude::*;
use status::{Status, StatusMessages};
use walris_core::Launch;
use walris_ecs::{GameSystems, PartPlugin, TickSystems, add_once, tick_schedule};

use crate::board::{focus_first_board, unfocus_others};
use crate::bot::{self, BotState};
use crate::entities::{Mirror, Tiles, rebuild, rebuild_on_insert};
use crate::messages::*;
use crate::remote::{self, Remote, RemoteSystems, Signalled};
use crate::true_pace::{ExtraTick, plan_ticks};
use crate::{
    Board, Bot, BoundInput, Field, Focused, InputQueue, Shape, ShapeCell, Tile, TruePace, Wall,
    WalrisSystems,
};

/// Runs every [`Board`]. It needs no window, renderer or input device.
#[derive(Default)]
pub struct SimulationPlugin;

impl Plugin for SimulationPlugin {
    fn build(&self, app: &mut App) {
        use WalrisSystems::*;
        crate::messages::register(app);
        add_once(app, PartPlugin);
        let schedule = tick_schedule(app);
        let phases = (Input, Control, Launch, Steer, Collision, Disintegration, Collapse).chain();
        let systems = (
            plan_ticks.before(Input).in_set(TickSystems::Play),
            bot::think.after(Input).before(RemoteSystems),
            (control::<false>, follow::follow, remote::age_signals).chain().in_set(Control),
            launch.in_set(Launch),
            steer.in_set(Steer),
            collision.in_set(Collision),
            disintegration.in_set(Disintegration),
            (finish_walls, collapse).chain().in_set(Collapse),
        );
        app.register_type::<(Board, InputQueue, Focused, Bot, BotState, bot::Scripted, TruePace)>()
            .register_type::<(Field, Shape, ShapeCell, Tile, Wall, Mirror)>()
            .register_type::<Remote>()
            .add_message::<Signalled>()
            .add_observer(rebuild_on_insert)
            .add_observer(focus_first_board)
            .add_observer(unfocus_others)
            .configure_sets(schedule, phases.in_set(TickSystems::Play))
            .configure_sets(
                schedule,
                RemoteSystems.after(Input).before(Control).in_set(TickSystems::Play),
            )
            .add_systems(schedule, systems.in_set(GameSystems::of::<BoundInput>()))
            .add_systems(
                ExtraTick,
                (control::<true>, launch, steer, collision, disintegration, collapse).chain(),
            );
    }
}

/// In an [`ExtraTick`], only the boards whose [`TruePace`] has one due take part.
fn control<const IS_EXTRA: bool>(
    mut commands: Commands,
    time: Res<Time>,
    mut boards: Query<(Entity, &mut Board, &mut InputQueue, &Mirror, Option<&mut TruePace>)>,
    remotes: Query<&Remote>,
    mut replaced: MessageWriter<GameReplaced>,
    mut status: StatusMessages,
) {
    for (entity, mut board, mut queue, mirror, pace) in &mut boards {
        let takes_part = match pace {
            Some(mut pace) => pace.take_tick(IS_EXTRA),
            None => !IS_EXTRA,
        };
        if !takes_part || remotes.get(entity).is_ok_and(Remote::is_in_charge) {
            board.0.skip_tick();
            continue;
        }
        let mut before = Status::of(&board);
        board.0.adopt_tick_length(time.delta());
        if let Some(cause) = board.0.control(&mut queue) {
            rebuild(&mut commands, entity, &board, Some(mirror));
            replaced.write(GameReplaced { board: entity, cause });
            // Send no speed or game-over message for the game that was just swapped in.
            before = Status { state: before.state, ..Status::of(&board) };
        }
        status.send(entity, &board, before);
    }
}

fn launch(
    mut commands: Commands,
    mut boards: Query<(Entity, &mut Board, &mut Mirror)>,
    mut launched: MessageWriter<Launched>,
    mut rescued: MessageWriter<Rescued>,
    mut status: StatusMessages,
) {
    for (entity, mut board, mut mirror) in &mut boards {
        let before = Status::of(&board);
        for (side, launch) in board.0.launch().iter() {
            if let Some(Launch::Launched) = launch {
                mirror.spawn_shape(&mut commands, board.game(), side);
                launched.write(Launched { board: entity, side });
            } else if let Some(Launch::Rescued) = launch {
                mirror.despawn_cleared_tiles(&mut commands, board.game());
                rescued.write(Rescued { board: entity, side });
            }
        }
        status.send(entity, &board, before);
    }
}

fn steer(
    mut commands: Commands,
    mut boards: Query<(Entity, &mut Board, &Mirror)>,
    mut shapes: Query<&mut Shape>,
    mut steered: MessageWriter<Steered>,
) {
    for (entity, mut board, mirror) in &mut boards {
        let Some(walris_core::Steered { side, steer, ignored, .. }) = board.0.steer() else {
            continue;
        };
        if !ignored {
            mirror.update_shape(&mut commands, &mut shapes, board.game(), side);
        }
        steered.write(Steered { board: entity, side, steer, ignored });
    }
}

fn collision(
    mut commands: Commands,
    mut boards: Query<(Entity, &mut Board, &mut Mirror)>,
    mut shapes: Query<&mut Shape>,
    mut stepped: MessageWriter<Stepped>,
    mut collided: MessageWriter<Collided>,
    mut missed: MessageWriter<Missed>,
) {
    for (entity, mut board, mut mirror) in &mut boards {
        for (side, flight) in board.0.collision().iter() {
            if flight.stepped {
                mirror.update_shape(&mut commands, &mut shapes, board.game(), side);
                stepped.write(Stepped { board: entity, side });
            }
            if flight.collided {
                collided.write(Collided { board: entity, side });
            }
            if let Some(cost) = flight.missed {
                mirror.despawn_shape(&mut commands, side);
                missed.write(Missed { board: entity, side, cost });
            }
        }
    }
}

fn disintegration(
    mut commands: Commands,
    mut boards: Query<(Entity, &mut Board, &mut Mirror)>,
    mut disintegrated: MessageWriter<Disintegrated>,
) {
    for (entity, mut board, mut mirror) in &mut boards {
        while let Some(shape) = board.0.disintegrate() {
            mirror.despawn_shape(&mut commands, shape.side());
            for cell in shape.cells().filter(|&cell| board.game().area().contains(cell)) {
                mirror.spawn_tile(
                    &mut commands,
                    Tile {
                        cell,
                        speed: shape.speed(),
                        builder: Some(shape.side()),
                        has_fish: false,
                    },
                );
            }
            disintegrated.write(Disintegrated { board: entity, shape });
        }
    }
}

fn collapse(
    mut commands: Commands,
    mut boards: Query<(Entity, &mut Board, &mut Mirror)>,
    mut shapes: Query<&mut Shape>,
    mut tiles: Tiles,
    mut collapsed: MessageWriter<WallCollapsed>,
    mut freed: MessageWriter<FishFreed>,
    mut status: StatusMessages,
) {
    for (entity, mut board, mut mirror) in &mut boards {
        let before = Status::of(&board);
        let mut has_collapsed = false;
        while let Some(collapse) = board.0.collapse() {
            mirror.collapse(&mut commands, collapse);
            has_collapsed = true;
            for (side, _) in collapse.pushed.iter().filter(|(_, pushed)| **pushed) {
                mirror.update_shape(&mut commands, &mut shapes, board.game(), side);
            }
            collapsed.write(WallCollapsed {
                board: entity,
                wall: collapse.wall,
                score: collapse.score,
            });
            for cell in collapse.wall.fish() {
                freed.write(FishFreed { board: entity, cell });
            }
        }
        if has_collapsed {
            mirror.move_tiles(&mut commands, &mut tiles);
        }
        status.send(entity, &board, before);
    }
}

fn finish_walls(mut commands: Commands, time: Res<Time>, mut walls: Query<(Entity, &mut Wall)>) {
    for (entity, mut wall) in &mut walls {
        if wall.removal.tick(time.delta()).is_finished() {
            commands.entity(entity).try_despawn();
        }
    }
}
