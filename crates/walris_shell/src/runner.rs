//! A whole board for any game that has `Rules`: its ticks, its keys and pads, and the shell's panels.
//!
//! A game implements [`RunnerGame`], adds [`RunnerPlugin`], and then only draws itself and answers
//! each [`GameEvent`] with sounds and effects. Spawning a [`GameRunner`] starts it, and despawning
//! that leaves nothing running. `tests/fifth_game.rs` is a complete example.

mod bindings;
mod board;
mod game;
mod input;
mod tick;

use std::marker::PhantomData;

use bevy::prelude::*;
pub use board::{GameRunner, RunnerBot, RunnerQueue};
pub use game::{KeyPreset, RunnerGame, RunnerInput, Switch, Think, WayToPlay};
pub use tick::GameEvent;
use walris_ecs::{GameSystems, TickSystems, tick_schedule};
use walris_input::{ActionsPlugin, PressSystems};

use crate::{ShellPlugin, ShellSystems};

/// Runs the one [`GameRunner`] of the game `R`, whenever there is one. A fixed step is a tick.
pub struct RunnerPlugin<R>(PhantomData<R>);

impl<R> Default for RunnerPlugin<R> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<R: RunnerGame> Plugin for RunnerPlugin<R> {
    fn build(&self, app: &mut App) {
        let tick_schedule = tick_schedule(app);
        let game = GameSystems::of::<RunnerInput<R::Input>>();
        let queue_presses = (input::queue_presses::<R>, bindings::follow_settings::<R>).chain();
        let play = (input::queue_repeats::<R>, tick::play::<R>, input::rumble::<R>).chain();
        app.add_plugins(ActionsPlugin::<RunnerInput<R::Input>>::default())
            .add_plugins(ShellPlugin::<GameRunner<R>>::default())
            .insert_resource(bindings::default_bindings::<R>())
            .add_message::<board::ChooseOptions<R>>()
            .add_message::<GameEvent<R>>()
            .add_observer(bindings::restore_keys::<R>)
            .add_systems(
                PreUpdate,
                queue_presses
                    .in_set(PressSystems::Act)
                    .before(ShellSystems::QueueCommands)
                    .in_set(game),
            )
            .add_systems(tick_schedule, play.in_set(TickSystems::Play).in_set(game));
    }
}
