//! Cooperate in a cabinet.

mod board;
mod controls;
mod effects;
mod entities;
mod hud;
mod music;
mod queues;
mod rows;
mod sound;
mod words;

use bevy::prelude::*;
use walris_kit::art::ViewSystems;
use walris_kit::cabinet::CabinetPlugin;
use walris_kit::panel::OfferPanels;

use crate::rules::{Game, Input};

type Cabinet = walris_kit::cabinet::Cabinet<Game>;
type Happened = walris_kit::cabinet::Happened<Game>;
type Controls<'w> = walris_kit::input::Controls<'w, walris_kit::cabinet::Command<Input>>;

/// Plays Cooperate whenever there is a [`Cabinet`](walris_kit::cabinet::Cabinet) of its [`Game`].
pub struct CooperatePlugin;

impl Plugin for CooperatePlugin {
    fn build(&self, app: &mut App) {
        let view = (
            board::stage,
            board::ghosts,
            rows::build,
            queues::build,
            hud::figures,
            hud::keys,
            effects::spawn,
        );
        app.add_plugins(CabinetPlugin::<Game>::default())
            .add_systems(Update, view.in_set(ViewSystems::Build))
            .add_systems(Update, rows::pulse.in_set(ViewSystems::Show))
            .add_systems(Update, words::offer_rescue_news.in_set(OfferPanels))
            .add_systems(Update, (sound::play, music::follow_game));
    }
}
