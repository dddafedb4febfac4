//! What a board looks like. It only reads the game.

mod bot_hints;
mod effects;
mod ghosts;
mod hints;
mod hud;
#[cfg(feature = "input")]
mod key_caps;
mod layout;
mod next;
mod pieces;
mod stage;

use bevy::prelude::*;
pub use layout::ViewSize;
use walris_kit::add_once;
use walris_kit::art::{ArtPlugin, ViewSystems};

use crate::{Board, Field, Shape};

/// Draws every [`Board`] with sprites and 2D text, centred on the board's transform.
#[derive(Default)]
pub struct WalrisViewPlugin;

impl Plugin for WalrisViewPlugin {
    fn build(&self, app: &mut App) {
        use ViewSystems::*;
        add_once(app, ArtPlugin);
        app.register_required_components::<Board, Visibility>()
            .register_required_components::<Board, pieces::FocusedSide>()
            .register_required_components::<Field, Visibility>()
            .register_required_components::<Shape, Visibility>()
            .register_required_components::<Shape, Transform>()
            .add_systems(Update, layout::measure.in_set(Measure))
            .add_systems(
                Update,
                (
                    stage::build,
                    hud::build,
                    next::build,
                    hints::build,
                    ghosts::build,
                    bot_hints::build,
                    pieces::fit_fields,
                    pieces::dress_shapes,
                    (pieces::draw_numbered_tiles, pieces::dress_tiles).chain(),
                    effects::spawn,
                )
                    .in_set(Build),
            )
            .add_systems(
                Update,
                (pieces::start_moves, pieces::tint_shapes, hud::show).chain().in_set(Show),
            );
        #[cfg(feature = "input")]
        app.add_systems(Update, key_caps::build.in_set(Build).run_if(key_caps::has_controls));
    }
}
