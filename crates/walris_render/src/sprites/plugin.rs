//! The order of a view's systems, and the systems that all views share.

use bevy::prelude::*;
use bevy::sprite::update_text2d_layout;
use walris_ecs::{PartPlugin, add_once};

use super::art::{self, TextAnchor};
use super::{Art, Fleeting, Gliding, Layout, TileImages, effects, tiles};
use crate::ThemePlugin;

/// A view's steps, which run in this order in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ViewSystems {
    /// Each board is given its [`Layout`]. Its [`TileImages`] follow.
    Measure,
    /// What is new or out of date is spawned.
    Build,
    /// Sprites and figures follow the game.
    Show,
    /// [`Gliding`] and [`Fleeting`] things move.
    Animate,
}

/// Provides [`Art`] and the theme, and runs what all views share.
pub struct SpritesPlugin;

impl Plugin for SpritesPlugin {
    fn build(&self, app: &mut App) {
        use ViewSystems::*;
        assert!(
            app.world().contains_resource::<Assets<Image>>(),
            "Walris's view needs `DefaultPlugins` before it. Without those, add only `SimulationPlugin`."
        );
        add_once(app, PartPlugin);
        add_once(app, ThemePlugin);
        app.register_type::<(Art, Fleeting, Gliding, Layout, TextAnchor, TileImages)>()
            .init_resource::<Art>()
            .configure_sets(Update, (Measure, Build, Show, Animate).chain())
            .add_systems(Update, tiles::draw_images.after(Measure).before(Build))
            .add_systems(Update, (tiles::glide, effects::fade).chain().in_set(Animate))
            .add_systems(PostUpdate, art::sharpen_text.after(update_text2d_layout));
    }
}
