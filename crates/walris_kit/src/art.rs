//! Sprites and type for boards. Every image is drawn by the code in here.

mod canvas;
mod digits;
mod effects;
mod images;
mod key_caps;
mod layout;
mod tiles;

use bevy::prelude::*;
use bevy::sprite::{Anchor, update_text2d_layout};
use bevy::text::TextLayoutInfo;
pub use canvas::{Canvas, Layers};
pub use effects::{EffectMaker, Effects, Fleeting};
pub use images::numbered_tile;
pub use key_caps::cap_width;
pub use layout::{Layout, Margins, Measure};
pub use tiles::{Gliding, TileImages, centre};

use crate::theme::{BOLD_FONT, ThemePlugin};
use crate::{PartPlugin, add_once};

/// How far in front of its board each part is drawn.
#[expect(missing_docs, reason = "each is named for its part")]
pub mod depth {
    pub const GLOW: f32 = 0.0;
    pub const AREA: f32 = 0.05;
    pub const GRID: f32 = 0.1;
    pub const HINT: f32 = 0.15;
    pub const GHOST: f32 = 0.2;
    /// Tiles are 0.1 in front of this, and pieces 0.2.
    pub(crate) const FIELD: f32 = 0.3;
    pub const EFFECT: f32 = 0.6;
    pub const HUD: f32 = 0.8;
    pub const TEXT: f32 = 0.9;
}

/// A view's steps, which run in this order in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ViewSystems {
    /// Each board is given its [`Layout`]. Its [`TileImages`] follow.
    Measure,
    /// What is new or out of date is spawned.
    Build,
    /// Sprites and figures follow the game. [`Gliding`] and [`Fleeting`] things then move.
    Show,
}

/// Provides [`Art`] and the theme, and runs what all views share.
pub struct ArtPlugin;

impl Plugin for ArtPlugin {
    fn build(&self, app: &mut App) {
        use ViewSystems::*;
        let has_assets = app.world().contains_resource::<Assets<Image>>();
        assert!(
            has_assets,
            "Walris's view needs `DefaultPlugins` before it. Without those, add only `SimulationPlugin`."
        );
        add_once(app, PartPlugin);
        add_once(app, ThemePlugin);
        app.init_resource::<Art>()
            .configure_sets(Update, (Measure, Build, Show).chain())
            .add_systems(Update, tiles::draw_images.after(Measure).before(Build))
            .add_systems(Update, (tiles::glide, effects::fade).chain().after(Show))
            .add_systems(PostUpdate, sharpen_text.after(update_text2d_layout));
    }
}

/// The images and the font that do not depend on a board's size.
#[derive(Resource)]
pub struct Art {
    rounded: Handle<Image>,
    glow: Handle<Image>,
    font: Handle<Font>,
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        Self {
            rounded: world.add_asset(images::rounded()),
            glow: world.add_asset(images::glow()),
            font: world.add_asset(Font::from_bytes(BOLD_FONT.to_vec())),
        }
    }
}

impl Art {
    /// A rectangle with round corners.
    pub fn rounded(&self, size: Vec2, radius: f32, color: Color) -> Sprite {
        let slicer = TextureSlicer {
            border: BorderRect::all(images::CORNER),
            max_corner_scale: radius / images::CORNER,
            ..default()
        };
        Sprite { image_mode: SpriteImageMode::Sliced(slicer), ..tinted(&self.rounded, size, color) }
    }

    /// A soft oval of light.
    pub fn glow(&self, size: Vec2, color: Color) -> Sprite {
        tinted(&self.glow, size, color)
    }

    /// One character of a grid, centred: in the engine's fixed-width font, if that has it.
    pub fn glyph(&self, glyph: char, size: f32, color: Color) -> impl Bundle + use<> {
        let font = if glyph.is_ascii() { default() } else { self.font.clone() };
        text_in(font, glyph.into(), size, color, Anchor::CENTER)
    }

    /// One line of type.
    pub fn text<S: Into<String>>(
        &self,
        text: S,
        size: f32,
        color: Color,
        anchor: Anchor,
    ) -> impl Bundle + use<S> {
        text_in(self.font.clone(), text.into(), size, color, anchor)
    }
}

fn text_in(
    font: Handle<Font>,
    text: String,
    size: f32,
    color: Color,
    anchor: Anchor,
) -> impl Bundle {
    // Each size gets a glyph atlas of its own, so resizing a window must not make many.
    let font = TextFont::from_font_size(size.round().max(1.0)).with_font(font);
    (Text2d::new(text), font, TextColor(color), anchor, Aligned(anchor))
}

/// A sprite of a white image, in a colour.
pub fn tinted(image: &Handle<Image>, size: Vec2, color: Color) -> Sprite {
    Sprite { image: image.clone(), custom_size: Some(size), color, ..default() }
}

/// The anchor that a text was given, before [`sharpen_text`] nudged it.
#[derive(Component)]
struct Aligned(Anchor);

/// Puts each glyph on whole pixels. Between them, where layout leaves most, it would blur.
fn sharpen_text(
    mut texts: Query<(&Aligned, &mut TextLayoutInfo, &mut Anchor), Changed<TextLayoutInfo>>,
) {
    for (aligned, mut layout, mut anchor) in &mut texts {
        for glyph in &mut layout.glyphs {
            let half = glyph.atlas_info.rect.size() / 2.0;
            glyph.position = (glyph.position - half).round() + half;
        }
        let pixels = (layout.size * layout.scale_factor).max(Vec2::ONE);
        let from_corner = (aligned.0.as_vec() - Anchor::TOP_LEFT.as_vec()) * pixels;
        anchor.0 = Anchor::TOP_LEFT.as_vec() + from_corner.round() / pixels;
    }
}
