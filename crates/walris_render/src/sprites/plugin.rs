//! The order of a view's systems, and the systems that all views share.

use bevy::prelude::*;
use bevy::sprite::update_text2d_layout;
use walris_ecs::{PartPlugin, add_once};

use super::art::{self, TextAnchor};
use super::{
    Art, Drawn, Fleeting, Gliding, Layout, Mascots, QuietPlay, Sky, TileImages, drawn, effects,
    fallback_fonts, fleeting, front_door, mascots, sky, tiles,
};
use crate::screen::CoverSystems;
use crate::{Lettering, ThemePlugin};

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

/// Gives boards their [`TileImages`], between [`ViewSystems::Measure`] and [`ViewSystems::Build`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileImageSystems;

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
        let animate = (
            tiles::glide,
            fleeting::fade,
            fleeting::shrink,
            sky::drift,
            mascots::animate,
            drawn::paint,
        );
        app.register_type::<(Art, Fleeting, Gliding, Layout, TextAnchor, TileImages)>()
            .register_type::<(
                Drawn,
                effects::LastFlash,
                fleeting::Shrinking,
                Mascots,
                mascots::MascotSprite,
                QuietPlay,
                Sky,
                sky::AreaHidesSky,
                sky::Drifting,
                sky::NoSky,
            )>()
            .init_resource::<Art>()
            .init_resource::<effects::LastFlash>()
            .configure_sets(Update, (Measure, Build, Show, Animate).chain().after(CoverSystems))
            .add_systems(
                Update,
                tiles::draw_images.in_set(TileImageSystems).after(Measure).before(Build),
            )
            .add_systems(Update, (sky::build, front_door::play_quietly).in_set(Show))
            .add_systems(
                Update,
                fallback_fonts::register.run_if(resource_changed::<Lettering>).in_set(Measure),
            )
            .add_systems(Update, animate.chain().in_set(Animate))
            .add_systems(PostUpdate, art::sharpen_text.after(update_text2d_layout));
    }
}
