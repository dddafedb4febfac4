//! What a board looks like. It only reads the game.

mod bot_hints;
mod effects;
mod figures;
mod ghosts;
mod highlights;
mod hints;
mod hud;
#[cfg(feature = "input")]
mod key_caps;
mod layout;
mod meter;
mod mosaic;
mod next;
mod pieces;
mod quiet_play;
mod signals;
mod stage;
mod wakes;
mod world;

use bevy::prelude::*;
pub use hints::threatened_launch;
pub use layout::ViewSize;
use walris_ecs::{GameSystems, add_once};
use walris_render::sprites::{AreaHidesSky, Mascots, Sky, SpritesPlugin, ViewSystems};

use crate::highlights::HighlightsPlugin;
use crate::{Board, BoundInput, Field, Shape};

/// The view's systems, in `Update`. Before them, change a board's [`ViewSize`] or the theme for this
/// frame. After them, its sprites are up to date.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WalrisViewSystems;

/// Draws every [`Board`] with sprites and 2D text, centred on the board's transform.
#[derive(Default)]
pub struct WalrisViewPlugin;

impl Plugin for WalrisViewPlugin {
    fn build(&self, app: &mut App) {
        use ViewSystems::*;
        add_once(app, SpritesPlugin);
        add_once(app, HighlightsPlugin);
        let game = GameSystems::of::<BoundInput>();
        let build = (
            stage::build,
            (hud::build, meter::build, next::build),
            (hints::build, bot_hints::build),
            (ghosts::forecast, ghosts::build, world::follow_game, world::react).chain(),
            (world::mark_bots, signals::build),
            wakes::build,
            quiet_play::provide,
            (pieces::fit_fields, pieces::dress_shapes),
            (pieces::draw_numbered_tiles, pieces::dress_tiles, mosaic::paint).chain(),
            (effects::spawn, highlights::spawn).chain(),
        );
        let show =
            (pieces::start_moves, pieces::slide_tiles, pieces::tint_shapes, wakes::show, hud::show)
                .chain();
        app.register_type::<(ViewSize, pieces::FocusedSide, pieces::NumberedTiles)>()
            .register_type::<(hud::Readout, hud::Pip)>()
            .register_type::<(ghosts::Forecast, quiet_play::PlayedFor, wakes::StepCue)>()
            .configure_sets(Update, (Measure, Build, Show, Animate).in_set(WalrisViewSystems))
            .register_required_components::<Board, Visibility>()
            .register_required_components::<Board, pieces::FocusedSide>()
            .register_required_components::<Board, ghosts::Forecast>()
            .register_required_components::<Board, Mascots>()
            .register_required_components::<Board, Sky>()
            .register_required_components::<Board, AreaHidesSky>()
            .register_required_components::<Field, Visibility>()
            .register_required_components::<Shape, Visibility>()
            .register_required_components::<Shape, Transform>()
            .add_systems(Update, layout::measure.in_set(Measure).in_set(game))
            .add_systems(Update, build.in_set(Build).in_set(game))
            .add_systems(Update, show.in_set(Show).in_set(game));
        #[cfg(feature = "input")]
        app.add_systems(
            Update,
            key_caps::build.in_set(Build).in_set(game).run_if(key_caps::has_controls),
        );
    }
}
