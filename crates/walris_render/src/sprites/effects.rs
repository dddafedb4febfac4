//! What shows for a moment in a field. None of it delays play. Distances are in cells.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::sprite::Anchor;
use walris_core::Cell;
use walris_ecs::part_of;

use super::{Art, Drawn, Fleeting, Layout, TileImages, centre, depth, tinted};
use crate::{DisplayOptions, Drawing, Theme, text_width};

/// Flashes are further apart than this, so that no second has more than three, as WCAG asks.
const BETWEEN_FLASHES: Duration = Duration::from_millis(340);

/// When a board last flashed, by the real clock: a replay may run at many times its speed.
#[derive(Resource, Reflect, Default)]
#[reflect(Resource)]
pub(super) struct LastFlash(Option<Duration>);

impl LastFlash {
    /// Whether something may flash now. All that flashes in one frame is one flash.
    fn allows(&mut self, now: Duration) -> bool {
        if self.0.is_some_and(|last| now != last && now < last + BETWEEN_FLASHES) {
            return false;
        }
        self.0 = Some(now);
        true
    }
}

/// Gives [`Effects`] for any board.
#[derive(SystemParam)]
pub struct EffectMaker<'w, 's> {
    commands: Commands<'w, 's>,
    art: Res<'w, Art>,
    theme: Res<'w, Theme>,
    options: Res<'w, DisplayOptions>,
    time: Res<'w, Time<Real>>,
    last_flash: ResMut<'w, LastFlash>,
    /// How many badges have been shown.
    badges: Local<'s, u8>,
    boards: Query<'w, 's, (&'static Layout, &'static TileImages)>,
}

impl EffectMaker<'_, '_> {
    /// The effects of a board and its field, or `None` until the board has a layout.
    pub fn on(&mut self, board: Entity, field: Entity) -> Option<Effects<'_>> {
        let (layout, images) = self.boards.get(board).ok()?;
        Some(Effects {
            commands: self.commands.reborrow(),
            field,
            badges: &mut self.badges,
            now: self.time.elapsed(),
            last_flash: &mut self.last_flash,
            art: &self.art,
            theme: &self.theme,
            layout,
            images,
            is_still: self.options.reduced_motion,
            is_plain: self.options.plain_effects,
        })
    }
}

/// Spawns effects into one board's field, where they end with its game.
pub struct Effects<'a> {
    commands: Commands<'a, 'a>,
    field: Entity,
    badges: &'a mut u8,
    now: Duration,
    last_flash: &'a mut LastFlash,
    /// Makes sprites.
    pub art: &'a Art,
    /// The colours.
    pub theme: &'a Theme,
    /// Where things are on the board.
    pub layout: &'a Layout,
    /// The board's tile images.
    pub images: &'a TileImages,
    /// Whether reduced motion is on, so that only words and [marks](Self::mark) show.
    pub is_still: bool,
    /// Whether effects should use few sprites.
    pub is_plain: bool,
}

impl Effects<'_> {
    /// Shows any sprite for a moment.
    pub fn add(&mut self, sprite: Sprite, at: Vec2, fleeting: Fleeting) {
        if !self.is_still {
            self.spawn(sprite, at, depth::EFFECT, fleeting);
        }
    }

    /// As [`add`](Self::add), for a bright sprite. It is left out if the last flash was only a moment ago.
    pub fn flash(&mut self, sprite: Sprite, at: Vec2, fleeting: Fleeting) {
        if self.last_flash.allows(self.now) {
            self.add(sprite, at, fleeting);
        }
    }

    /// As [`add`](Self::add), but behind the tiles, for something large enough to hide one.
    pub fn add_behind(&mut self, sprite: Sprite, at: Vec2, fleeting: Fleeting) {
        if !self.is_still {
            self.spawn(sprite, at, depth::GHOST + 0.03, fleeting);
        }
    }

    /// As [`add`](Self::add), for a square drawing of so many cells a side.
    pub fn add_drawing(&mut self, drawing: Drawing, cells: f32, at: Vec2, fleeting: Fleeting) {
        if !self.is_still {
            let transform = Transform::from_translation(at.extend(depth::EFFECT - depth::FIELD));
            let drawn = Drawn::in_field(drawing, cells, self.layout);
            self.commands.spawn((part_of(self.field), drawn, transform, fleeting));
        }
    }

    /// A sprite behind the tiles that only fades, and so shows with reduced motion too.
    pub fn mark(&mut self, mut sprite: Sprite, at: Vec2, seconds: f32) {
        if self.is_still || !self.last_flash.allows(self.now) {
            // A bright one would be a flash.
            sprite.color.set_alpha(0.15 * sprite.color.alpha());
        }
        self.spawn(sprite, at, depth::GHOST + 0.01, Fleeting::new(seconds, Vec2::ZERO, 1.0, 0.7));
    }

    /// A [mark](Self::mark) up a whole column: a sharp core, and light that falls off over `spread` cells.
    pub fn beam(&mut self, x: i32, spread: f32, color: Color, seconds: f32) {
        let rows = self.layout.cells.y;
        let middle = Vec2::new(x as f32 + 0.5, -rows / 2.0);
        self.mark(Sprite::from_color(color, Vec2::new(1.0, rows)), middle, seconds);
        for (out, flip_x) in [(-1.0, false), (1.0, true)] {
            let light =
                Sprite { flip_x, ..self.art.fade(Vec2::new(spread, rows), color.with_alpha(0.25)) };
            self.mark(light, middle + Vec2::X * out * (0.5 + spread / 2.0), seconds);
        }
    }

    fn spawn(&mut self, sprite: Sprite, at: Vec2, depth: f32, fleeting: Fleeting) {
        let transform = Transform::from_translation(at.extend(depth - depth::FIELD));
        let fleeting = fleeting.starting_at(sprite.color.alpha());
        self.commands.spawn((part_of(self.field), sprite, transform, fleeting));
    }

    /// Words behind the tiles, `size` pixels tall.
    pub fn words(&mut self, text: String, size: f32, color: Color, at: Vec2, seconds: f32) {
        self.spawn_words(text, size, color, self.in_pixels(at, depth::GHOST + 0.04), seconds);
    }

    /// As [`words`](Self::words), but in front of the tiles, for when nothing moves.
    pub fn figure(&mut self, text: String, size: f32, color: Color, at: Vec2, seconds: f32) {
        self.spawn_words(text, size, color, self.in_pixels(at, depth::TEXT), seconds);
    }

    fn spawn_words(&mut self, text: String, size: f32, color: Color, at: Transform, seconds: f32) {
        let fleeting = Fleeting::new(seconds, Vec2::ZERO, 1.0, 0.3).starting_at(color.alpha());
        let text = self.art.text(text, size, color, Anchor::CENTER);
        self.commands.spawn((part_of(self.field), text, at, fleeting));
    }

    /// Scaled back from cells to pixels, so that type is sharp.
    fn in_pixels(&self, at: Vec2, depth: f32) -> Transform {
        Transform::from_translation(at.extend(depth - depth::FIELD))
            .with_scale(Vec2::splat(self.layout.tile.recip()).extend(1.0))
    }

    /// Shards fly from a cell, and all `drift` too.
    pub fn shatter(&mut self, cell: Cell, color: Color, drift: Vec2) {
        let corners = [Vec2::ONE, Vec2::new(-1.0, 1.0), Vec2::NEG_ONE, Vec2::new(1.0, -1.0)];
        for &corner in &corners[..if self.is_plain { 2 } else { 4 }] {
            // Scattered by position, which looks random and needs no random numbers.
            let twist = (cell.x as f32 * 2.1 + cell.y as f32 * 3.7 + corner.to_angle() * 5.0).sin();
            let velocity = Vec2::from_angle(0.7 * twist).rotate(corner) * 2.2 + drift;
            let shard = tinted(&self.images.still, Vec2::splat(0.34), color);
            self.add(
                shard,
                centre(cell) + corner * 0.25,
                Fleeting::new(0.35, velocity, 0.02, 0.6).falling(14.0, 9.0 * twist),
            );
        }
    }

    /// A full row or column, from `first` to `last`, flares and cracks. That counts as a [flash](Self::flash).
    pub fn clear_line(&mut self, first: Cell, last: Cell, color: Color) {
        let middle = centre(first).midpoint(centre(last));
        let span = centre(last) - centre(first);
        let glow = self.art.glow((1.5 * (span.abs() + 1.0)).max(Vec2::splat(4.0)), color);
        if !self.last_flash.allows(self.now) {
            return;
        }
        self.add_behind(glow, middle, Fleeting::new(0.4, Vec2::ZERO, 1.0, 1.0));
        for step in 0..=span.length() as i32 {
            let at = centre(first) + span.normalize_or_zero() * step as f32;
            let tile = tinted(&self.images.cracked, Vec2::ONE, Color::WHITE);
            self.add(tile, at, Fleeting::new(0.3, Vec2::ZERO, 0.01, 0.7));
        }
    }

    /// A few characters on a badge that rises.
    pub fn points(&mut self, text: String, color: Color, at: Vec2) {
        let Layout { zoom, tile, .. } = *self.layout;
        let rise = if self.is_still { 0.0 } else { 12.0 * zoom / tile };
        let fleeting = |rise| Fleeting::new(1.0, Vec2::Y * rise, 1.0, 0.12);
        let size = Vec2::new(20.0 + text_width(&text, 23.0), 34.0) * zoom;
        // Each is in front of the last few, so that their words do not print over each other.
        *self.badges = (*self.badges + 1) % 16;
        let transform = self.in_pixels(at, depth::TEXT + 0.01 + 0.004 * f32::from(*self.badges));
        let label = self.art.text(text, 23.0 * zoom, self.theme.background, Anchor::CENTER);
        let label = (label, Transform::from_xyz(0.0, 0.0, 0.002), fleeting(0.0));
        self.commands.spawn((
            part_of(self.field),
            self.art.rounded(size, 17.0 * zoom, color),
            transform,
            fleeting(rise),
            children![label],
        ));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_a_flash_in_every_frame_three_a_second_get_through() {
        let mut last = LastFlash::default();
        let mut shown = Vec::new();
        for now in (0..600).map(|frame| frame * Duration::from_micros(16_667)) {
            if last.allows(now) {
                assert!(last.allows(now), "the rest of the same flash");
                shown.push(now);
            }
        }
        assert!(shown.len() > 25);
        assert!(shown.windows(4).all(|four| four[3] - four[0] > Duration::from_secs(1)));
    }
}
