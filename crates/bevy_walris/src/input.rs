//! Keys and pads, into the focused board's queue.

mod bindings;

use bevy::prelude::*;
use walris_core::{Function, Keys, Speed, State, Steer};
use walris_ecs::{GameSystems, TickSystems, tick_schedule};
use walris_input::{
    ActionsPlugin, Bindings, Controls, InputTarget, Interrupted, PressSystems, Pressed, Presses,
    Repeater, Rumble,
};
use walris_session::BotSeats;

use crate::messages::{Disintegrated, GameReplaced, Missed, WallCollapsed};
use crate::{Board, Bot, Focused, InputQueue, WalrisSystems};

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
        let game = GameSystems::of::<Function>();
        let each_tick = (
            queue_repeats.in_set(WalrisSystems::Input),
            (end_repeats, rumble).after(WalrisSystems::Collapse).in_set(TickSystems::Play),
        );
        app.add_plugins(ActionsPlugin::<Function>::default())
            .register_type::<(Bindings<Function>, Repeater<Function>, InputTarget<Function>)>()
            .insert_resource(bindings::bindings(self.keys))
            .register_required_components::<Focused, InputTarget<Function>>()
            .add_observer(remove_input_target)
            .add_systems(
                PreUpdate,
                (follow_bot, queue_presses).chain().in_set(PressSystems::Act).in_set(game),
            )
            .add_systems(tick_schedule, each_tick.in_set(game));
    }
}

fn remove_input_target(lost: On<Remove, Focused>, mut commands: Commands) {
    commands.entity(lost.entity).try_remove::<InputTarget<Function>>();
}

/// Beside the bot, a person may use either set of keys.
fn follow_bot(bot: Single<Option<&Bot>, With<Focused>>, mut bindings: ResMut<Bindings<Function>>) {
    let lone_side = bot.and_then(|bot| BotSeats(bot.seats).lone_side());
    if bindings.lone_side != lone_side {
        bindings.lone_side = lone_side;
    }
}

pub(crate) fn queue_presses(
    mut presses: MessageReader<Pressed<Function>>,
    mut interruptions: MessageReader<Interrupted>,
    mut boards: Query<(&Board, &mut InputQueue), With<Focused>>,
) {
    let Ok((board, mut queue)) = boards.single_mut() else {
        // A board that comes later must not get these.
        presses.clear();
        interruptions.clear();
        return;
    };
    for &Pressed(function) in presses.read() {
        queue.press(function);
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
    mut repeater: ResMut<Repeater<Function>>,
    focused: Single<(&Board, &mut InputQueue), With<Focused>>,
) {
    let (board, mut queue) = focused.into_inner();
    let is_running = board.state() == State::Running;
    if is_running {
        repeater.advance(time.delta(), &presses, |function| queue.repeat(function));
    }
    queue.retain_repeats(|function| is_running && repeater.holds(function));
}

/// Accelerate cannot be undone, so a key held for one shape must not hurry the next.
fn end_repeats(
    mut landings: MessageReader<Disintegrated>,
    mut misses: MessageReader<Missed>,
    mut new_games: MessageReader<GameReplaced>,
    focused: Query<(), With<Focused>>,
    mut repeater: ResMut<Repeater<Function>>,
) {
    let landed = landings.read().map(|landing| (landing.board, landing.shape.side()));
    for (board, side) in landed.chain(misses.read().map(|miss| (miss.board, miss.side))) {
        repeater.stop(|function| {
            focused.contains(board) && function == Function::Steer(side, Steer::Accelerate)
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
    controls: Controls<Function>,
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
