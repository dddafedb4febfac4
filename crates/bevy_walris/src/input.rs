//! Keys and pads, into the focused board's queue.

mod bindings;

use bevy::prelude::*;
use walris_core::{Function, Keys, PerSide, Side, Speed, State, Steer};
use walris_ecs::{GameSystems, TickSystems, tick_schedule};
use walris_input::{
    ActionsPlugin, Bindings, Controls, InputTarget, Interrupted, PressSystems, Pressed, Presses,
    Repeater, Rumble,
};
use walris_session::BotSeats;

use crate::messages::{Disintegrated, GameReplaced, Missed, WallCollapsed};
use crate::{Board, Bot, BoundInput, Focused, InputQueue, Remote, WalrisSystems};

/// Plays the [`Focused`] board with the keyboard and gamepads.
#[derive(Default)]
pub struct WalrisInputPlugin {
    keys: Keys,
}

impl WalrisInputPlugin {
    /// With these keys in place of the default ones.
    pub fn with_keys(keys: Keys) -> Self {
        Self { keys }
    }
}

impl Plugin for WalrisInputPlugin {
    fn build(&self, app: &mut App) {
        let tick_schedule = tick_schedule(app);
        let game = GameSystems::of::<BoundInput>();
        let each_tick = (
            queue_repeats.in_set(WalrisSystems::Input),
            (end_repeats, rumble).after(WalrisSystems::Collapse).in_set(TickSystems::Play),
        );
        app.add_plugins(ActionsPlugin::<BoundInput>::default())
            .register_type::<(Bindings<BoundInput>, Repeater<BoundInput>)>()
            .register_type::<(InputTarget<BoundInput>, Dashing)>()
            .init_resource::<Dashing>()
            .insert_resource(bindings::bindings(self.keys))
            .register_required_components::<Focused, InputTarget<BoundInput>>()
            .add_observer(remove_input_target)
            .add_systems(
                PreUpdate,
                (follow_lone_side, queue_presses).chain().in_set(PressSystems::Act).in_set(game),
            )
            .add_systems(tick_schedule, each_tick.in_set(game));
    }
}

/// The sides whose shapes are being accelerated to top speed, one step a tick.
#[derive(Resource, Reflect, Default)]
#[reflect(Resource)]
pub(crate) struct Dashing(PerSide<bool>);

fn remove_input_target(lost: On<Remove, Focused>, mut commands: Commands) {
    commands.entity(lost.entity).try_remove::<InputTarget<BoundInput>>();
}

/// Beside the bot, or online, a person may use either set of keys.
fn follow_lone_side(
    focused: Single<(Option<&Bot>, Option<&Remote>), With<Focused>>,
    mut bindings: ResMut<Bindings<BoundInput>>,
) {
    let lone_side = match *focused {
        (_, Some(remote)) => remote.side,
        (bot, None) => bot.and_then(|bot| BotSeats(bot.seats).lone_side()),
    };
    if bindings.lone_side != lone_side {
        bindings.lone_side = lone_side;
    }
}

pub(crate) fn queue_presses(
    mut presses: MessageReader<Pressed<BoundInput>>,
    mut interruptions: MessageReader<Interrupted>,
    mut boards: Query<(&Board, &mut InputQueue), With<Focused>>,
    mut dashing: ResMut<Dashing>,
) {
    let Ok((board, mut queue)) = boards.single_mut() else {
        // A board that comes later must not get these.
        presses.clear();
        interruptions.clear();
        return;
    };
    for &Pressed(input) in presses.read() {
        match input {
            BoundInput::Function(function) => queue.press(function),
            BoundInput::Dash(side) => dashing.0[side] = true,
        }
    }
    for &interruption in interruptions.read() {
        if interruption == Interrupted::Escape && board.in_demo() {
            queue.leave_demo();
        } else {
            queue.interrupt();
        }
    }
}

fn queue_repeats(
    time: Res<Time>,
    presses: Res<Presses>,
    mut repeater: ResMut<Repeater<BoundInput>>,
    mut dashing: ResMut<Dashing>,
    focused: Single<(&Board, &mut InputQueue), With<Focused>>,
) {
    let (board, mut queue) = focused.into_inner();
    let is_running = board.state() == State::Running;
    if is_running {
        repeater.advance(time.delta(), &presses, |input| {
            if let BoundInput::Function(function) = input {
                queue.repeat(function);
            }
        });
    }
    queue.retain_repeats(|function| is_running && repeater.holds(function.into()));

    // A dash's accelerations are queued as repeats, so they never delay the partner's presses.
    for side in Side::BOTH {
        let can_accelerate =
            board.game().shape(side).is_some_and(|shape| shape.speed() < Speed::MAX);
        dashing.0[side] &= is_running && can_accelerate && !board.in_demo();
        if dashing.0[side] {
            queue.repeat(Function::Steer(side, Steer::Accelerate));
        }
    }
}

/// Accelerate cannot be undone, so a key held for one shape must not hurry the next.
fn end_repeats(
    mut landings: MessageReader<Disintegrated>,
    mut misses: MessageReader<Missed>,
    mut new_games: MessageReader<GameReplaced>,
    focused: Query<(), With<Focused>>,
    mut repeater: ResMut<Repeater<BoundInput>>,
) {
    let landed = landings.read().map(|landing| (landing.board, landing.shape.side()));
    for (board, side) in landed.chain(misses.read().map(|miss| (miss.board, miss.side))) {
        repeater.stop(|input| {
            focused.contains(board) && input == Function::Steer(side, Steer::Accelerate).into()
        });
    }
    for new_game in new_games.read() {
        repeater.stop(|_| focused.contains(new_game.board));
    }
}

fn rumble(
    mut landings: MessageReader<Disintegrated>,
    mut walls: MessageReader<WallCollapsed>,
    focused: Query<&Board, With<Focused>>,
    controls: Controls<BoundInput>,
    mut rumbles: MessageWriter<Rumble>,
) {
    let is_played = |board| focused.get(board).is_ok_and(|board| !board.in_demo());
    for Disintegrated { shape, .. } in landings.read().filter(|landing| is_played(landing.board)) {
        let pace = f32::from(shape.speed().get()) / f32::from(Speed::MAX.get());
        rumbles.write_batch(controls.rumbles(Some(shape.side()), 0.15 + 0.3 * pace));
    }
    for _ in walls.read().filter(|wall| is_played(wall.board)) {
        rumbles.write_batch(controls.rumbles(None, 0.9));
    }
}
