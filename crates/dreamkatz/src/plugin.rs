//! DreamKatz on screen.

mod aliases;
mod area;
mod colours;
mod effects;
mod entities;
mod game;
mod hud;
mod music;
mod quiet_player;
mod sound;
mod spell_bar;
mod spell_names;

use bevy::prelude::*;
pub use game::SCENE;
use walris_blocks::BlocksPlugin;
use walris_ecs::GameSystems;
use walris_render::sprites::ViewSystems;
use walris_shell::runner::RunnerInput;

use crate::rules::{Game, Input};

/// Plays DreamKatz whenever there is a `GameRunner` of its [`Game`].
pub struct DreamKatzPlugin;

impl Plugin for DreamKatzPlugin {
    fn build(&self, app: &mut App) {
        let view = (
            area::build,
            area::hide_field,
            area::mark_blocks,
            hud::build,
            hud::keys,
            spell_bar::build,
            effects::spawn,
        );
        let systems = (view.in_set(ViewSystems::Build), sound::play, music::follow_game);
        app.add_plugins(BlocksPlugin::<Game>::default())
            .add_systems(Update, systems.in_set(GameSystems::of::<RunnerInput<Input>>()));
    }
}
