//! The plugin, and the order of its systems.

use std::marker::PhantomData;

use bevy::prelude::*;
use walris_audio::{SoundPlugin, Soundtrack};
use walris_ecs::{GameSystems, TickSystems, add_once, tick_schedule};
use walris_render::sprites::{Mascots, Sky, SpritesPlugin, ViewSystems};
use walris_shell::OffersVolumes;
use walris_shell::runner::{GameRunner, RunnerInput, RunnerPlugin};

use crate::sprites::BlockSpritesPlugin;
use crate::{BlockGame, mirror, quiet_play, view, world};

/// Runs and draws the one `GameRunner` of the game `R`, whenever there is one.
pub struct BlocksPlugin<R>(PhantomData<R>);

impl<R> Default for BlocksPlugin<R> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<R: BlockGame> Plugin for BlocksPlugin<R> {
    fn build(&self, app: &mut App) {
        add_once(app, SpritesPlugin);
        add_once(app, SoundPlugin);
        add_once(app, BlockSpritesPlugin);
        let tick_schedule = tick_schedule(app);
        let each_frame = (
            view::measure::<R>.in_set(ViewSystems::Measure),
            (quiet_play::provide::<R>, world::follow_game::<R>).in_set(ViewSystems::Build),
            view::play_jingles::<R>,
        );
        let game = GameSystems::of::<RunnerInput<R::Input>>();
        app.add_plugins(RunnerPlugin::<R>::default())
            .init_resource::<OffersVolumes>()
            .register_required_components::<GameRunner<R>, Visibility>()
            .register_required_components::<GameRunner<R>, Soundtrack>()
            .register_required_components::<GameRunner<R>, Mascots>()
            .register_required_components::<GameRunner<R>, Sky>()
            .add_observer(mirror::spawn_field::<R>)
            .add_systems(
                tick_schedule,
                mirror::follow_tick::<R>.in_set(TickSystems::Report).in_set(game),
            )
            .add_systems(Update, each_frame.in_set(game));
    }
}
