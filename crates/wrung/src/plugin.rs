//! WRUNG in a Bevy window. Spawning a [`Console`] starts it, and despawning that stops it.

mod console;
mod grid;
mod input;
mod legend;
mod panels;
mod sound;
mod stage;
mod touch_bar;

use bevy::prelude::*;
pub use console::{Console, ConsoleAction, GameEvent, StageReached};
pub use panels::{SCENE, pitch, title};
use walris_audio::SoundPlugin;
use walris_ecs::{GameSystems, add_once};
use walris_input::{PressSystems, Repeater};
use walris_render::sprites::{Sky, SpritesPlugin, ViewSystems};
use walris_shell::{CommonPagesPlugin, OffersVolumes};
use walris_ui::OfferPanels;

use crate::session::Key;

/// Plays WRUNG whenever there is a [`Console`]. Only a fall and the autosave run by the clock.
pub struct WrungPlugin;

impl Plugin for WrungPlugin {
    fn build(&self, app: &mut App) {
        add_once(app, SpritesPlugin);
        add_once(app, CommonPagesPlugin);
        add_once(app, SoundPlugin);
        let game = GameSystems::of::<Key>();
        let before_update = (
            input::translate.in_set(PressSystems::Translate),
            (console::pass_time, console::show_composing, console::act)
                .chain()
                .in_set(PressSystems::Act),
        );
        let update = (
            grid::measure.in_set(ViewSystems::Measure),
            (grid::draw, legend::build, stage::build).in_set(ViewSystems::Build),
            (panels::offer, panels::offer_ending, touch_bar::offer).in_set(OfferPanels),
            sound::play,
            input::rumble,
        );
        app.init_resource::<Repeater<ConsoleAction>>()
            .init_resource::<OffersVolumes>()
            .register_required_components::<Console, grid::Drawn>()
            .register_required_components::<Console, Sky>()
            .add_message::<ConsoleAction>()
            .add_message::<GameEvent>()
            .add_message::<StageReached>()
            .add_systems(PreUpdate, before_update.in_set(game))
            .add_systems(Update, update.in_set(game));
    }
}
