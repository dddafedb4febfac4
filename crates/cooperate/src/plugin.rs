//! Cooperate on screen.

mod aliases;
mod board;
mod effects;
mod entities;
mod game;
mod hud;
mod music;
mod queues;
mod rescue;
mod rows;
mod sound;

use bevy::prelude::*;
pub use game::SCENE;
use walris_blocks::BlocksPlugin;
use walris_ecs::GameSystems;
use walris_render::sprites::ViewSystems;
use walris_shell::runner::RunnerInput;

use crate::rules::{Game, Input};

/// Plays Cooperate whenever there is a `GameRunner` of its [`Game`].
pub struct CooperatePlugin;

impl Plugin for CooperatePlugin {
    fn build(&self, app: &mut App) {
        let view = (
            board::stage,
            board::ghosts,
            rows::build,
            queues::build,
            rescue::explain,
            hud::figures,
            hud::keys,
            effects::spawn,
        );
        let systems = (
            view.in_set(ViewSystems::Build),
            rows::pulse.in_set(ViewSystems::Show),
            rescue::offer_the_end,
            sound::play,
            music::follow_game,
        );
        app.add_plugins(BlocksPlugin::<Game>::default())
            .add_systems(Update, systems.in_set(GameSystems::of::<RunnerInput<Input>>()));
    }
}
