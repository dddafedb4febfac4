//! The picture behind the front door: a game's logo, over a game that the bot plays quietly.

use std::time::Duration;

use bevy::prelude::*;
use walris_core::Cell;

use super::{Canvas, Layers, Layout, Mascots, Mood, TileImages, depth};
use crate::screen::FrontDoorMoves;
use crate::{Drawing, Theme, Tint, art};

/// A logo's width for each unit of its height.
const LOGO_SHAPE: f32 = 720.0 / 140.0;
/// The time that one tick of a [`QuietGame`] stands for.
const TICK: Duration = Duration::from_millis(10);

/// A game that plays itself. It is no board's game, so it sends no message and nothing of it is stored.
pub trait QuietGame: Send + Sync {
    /// Plays 10 ms, and begins another game if this one is over.
    fn tick(&mut self);

    /// Every cell that has something in it.
    fn cells(&self, theme: &Theme) -> Vec<(Cell, Color)>;

    /// The walls or lines so far. The characters cheer each one.
    fn clears(&self) -> u64;
}

/// On a board: the game that shows in its area at the front door.
#[derive(Component, Reflect, Default)]
#[reflect(Component)]
pub struct QuietPlay {
    #[reflect(ignore)]
    game: Option<Box<dyn QuietGame>>,
    /// Time that has passed, and is too short for another tick.
    left_over: Duration,
}

impl QuietPlay {
    /// Plays the game for a while at once, so that the first picture is not of an empty area.
    pub fn new(mut game: impl QuietGame + 'static, head_start: Duration) -> Self {
        for _ in 0..head_start.div_duration_f32(TICK) as u32 {
            game.tick();
        }
        Self { game: Some(Box::new(game)), left_over: Duration::ZERO }
    }
}

impl Canvas<'_> {
    /// A game's logo and one line about it, above the area. `game` is its id.
    pub fn logo(&mut self, game: &'static str, tagline: String) {
        let Layout { size, area, zoom, .. } = *self.layout;
        let bottom = area.min.y - 32.0 * zoom;
        let height = (bottom - 8.0 * zoom).min(0.94 * size.x / LOGO_SHAPE).max(1.0);
        let centre = Vec2::new(size.x / 2.0, bottom - height / 2.0);
        let rect = Rect::from_center_size(centre, Vec2::new(LOGO_SHAPE * height, height));
        self.drawing(Drawing::new(art::LOGOS, game, Tint::Hue(5)), rect, depth::HUD);
        let at = centre.with_y(area.min.y - 20.0 * zoom);
        self.text_within(tagline, 18.0, 0.94 * size.x, self.theme.text, at);
    }
}

pub(super) fn play_quietly(
    (time, theme, moves): (Res<Time>, Res<Theme>, Res<FrontDoorMoves>),
    mut boards: Query<(Entity, &mut QuietPlay, &mut Mascots, Ref<Layout>, &TileImages)>,
    mut layers: Layers<Vec<(Cell, Color)>>,
) {
    for (board, play, mut mascots, layout, images) in &mut boards {
        let QuietPlay { game: Some(game), left_over } = play.into_inner() else {
            layers.refresh(board, &layout, Vec::new());
            continue;
        };
        if !layout.is_front_door() {
            layers.refresh(board, &layout, Vec::new());
            continue;
        }
        let clears = game.clears();
        if moves.0 {
            *left_over += time.delta();
        }
        while *left_over >= TICK {
            *left_over -= TICK;
            game.tick();
        }
        if game.clears() > clears {
            mascots.both_react(Mood::Cheer);
        }

        let cells = game.cells(&theme);
        let Some(mut canvas) = layers.refresh(board, &layout, cells.clone()) else { continue };
        for (cell, color) in cells {
            let dimmed = Srgba::from(color).mix(&theme.area.into(), 0.3);
            canvas.tile(&images.ice, cell, dimmed.into(), depth::GHOST);
        }
    }
}
