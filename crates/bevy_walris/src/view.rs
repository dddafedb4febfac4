//! What a board looks like. It only reads the game.

mod hud;
#[cfg(feature = "input")]
mod key_caps;
mod layout;
mod pieces;
mod stage;
mod walls;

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
    /// Each board's [`Layout`] is worked out.
    Measure,
    /// Scenery is spawned where the layout has changed, and new pieces get their sprites.
    Build,
    /// Sprites and figures follow the game.
    Show,
}

impl Plugin for WalrisViewPlugin {
    fn build(&self, app: &mut App) {
        use ViewSystems::*;
        add_once(app, ArtPlugin);
        app.register_required_components::<Board, Visibility>()
            .register_required_components::<Field, Visibility>()
            .register_required_components::<Shape, Visibility>()
            .register_required_components::<Shape, Transform>()
            .register_required_components::<Board, pieces::FocusedSide>()
            .configure_sets(Update, (Measure, Build, Show).chain())
            .add_systems(Update, layout::measure.in_set(Measure))
            .add_systems(
                Update,
                (stage::build, hud::build, pieces::fit_fields, pieces::dress, walls::dress)
                    .chain()
                    .in_set(Build),
            )
            .add_systems(
                Update,
                (pieces::start_moves, pieces::glide, pieces::tint_shapes, walls::fade, hud::show)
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
    pub const AREA: f32 = 0.1;
    pub const GRID: f32 = 0.2;
    pub const FIELD: f32 = 0.3;
    pub const HUD: f32 = 0.8;
    pub const TEXT: f32 = 0.9;
}

/// Replaces the board's child that has the marker `M` with a new, empty one.
fn replace_layer<'a, M: Component + Default>(
    commands: &'a mut Commands,
    board: Entity,
    layers: &Query<(Entity, &ChildOf), With<M>>,
) -> EntityCommands<'a> {
    for (old, _) in layers.iter().filter(|(_, parent)| parent.parent() == board) {
        commands.entity(old).despawn();
    }
    commands.spawn((M::default(), Transform::default(), Visibility::default(), ChildOf(board)))
}
