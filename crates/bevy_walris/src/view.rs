//! What a board looks like. It only reads the game.

mod canvas;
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
use layout::Layout;
pub use layout::ViewSize;
use walris_kit::add_once;
use walris_kit::art::ArtPlugin;

use crate::{Board, Field, Shape};

/// Draws every [`Board`] with sprites and 2D text, centred on the board's transform.
#[derive(Default)]
pub struct WalrisViewPlugin;

/// The view's steps, which run in this order in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum ViewSystems {
    /// Each board's [`Layout`] is worked out, and its tile images are drawn to match.
    Measure,
    /// What is new or out of date is spawned.
    Build,
    /// Sprites and figures follow the game.
    Show,
}

impl Plugin for WalrisViewPlugin {
    fn build(&self, app: &mut App) {
        use ViewSystems::*;
        add_once(app, ArtPlugin);
        app.register_required_components::<Board, Visibility>()
            .register_required_components::<Board, pieces::FocusedSide>()
            .register_required_components::<Field, Visibility>()
            .register_required_components::<Shape, Visibility>()
            .register_required_components::<Shape, Transform>()
            .configure_sets(Update, (Measure, Build, Show).chain())
            .add_systems(Update, (layout::measure, pieces::draw_images).chain().in_set(Measure))
            .add_systems(
                Update,
                (
                    stage::build,
                    hud::build,
                    next::build,
                    hints::build,
                    ghosts::build,
                    pieces::fit_fields,
                    pieces::dress_shapes,
                    pieces::dress_tiles,
                    effects::spawn,
                )
                    .in_set(Build),
            )
            .add_systems(
                Update,
                (pieces::start_moves, pieces::glide, pieces::tint_shapes, effects::fade, hud::show)
                    .chain()
                    .in_set(Show),
            );
        #[cfg(feature = "input")]
        app.add_systems(Update, key_caps::build.in_set(Build).run_if(key_caps::has_controls));
    }
}

/// How far in front of the board each part is drawn.
mod depth {
    pub const GLOW: f32 = 0.0;
    pub const AREA: f32 = 0.05;
    pub const GRID: f32 = 0.1;
    pub const HINT: f32 = 0.15;
    pub const GHOST: f32 = 0.2;
    /// Tiles are 0.1 in front of this, and shapes 0.2.
    pub const FIELD: f32 = 0.3;
    pub const EFFECT: f32 = 0.6;
    pub const HUD: f32 = 0.8;
    pub const TEXT: f32 = 0.9;
}
