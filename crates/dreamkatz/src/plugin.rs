//! DreamKatz in a cabinet.

mod area;
mod controls;
mod effects;
mod entities;
mod hud;
mod music;
mod sound;
mod spell_bar;
mod words;

use bevy::prelude::*;
use walris_kit::art::ViewSystems;
use walris_kit::cabinet::CabinetPlugin;

use crate::rules::{Game, Input};

type Cabinet = walris_kit::cabinet::Cabinet<Game>;
type Happened = walris_kit::cabinet::Happened<Game>;
type Controls<'w> = walris_kit::input::Controls<'w, walris_kit::cabinet::Command<Input>>;

/// Plays DreamKatz whenever there is a [`Cabinet`](walris_kit::cabinet::Cabinet) of its [`Game`].
pub struct DreamKatzPlugin;

impl Plugin for DreamKatzPlugin {
    fn build(&self, app: &mut App) {
        let view = (
            area::build,
            area::hide_field,
            area::mark_blocks,
            hud::build,
            spell_bar::build,
            effects::spawn,
        );
        app.add_plugins(CabinetPlugin::<Game>::default())
            .add_systems(Update, view.in_set(ViewSystems::Build))
            .add_systems(Update, (sound::play, music::follow_game));
    }
}
