//! The world behind a board: night, stars, an aurora, mountains, water and snow.

use bevy::prelude::*;

use super::cutout::pieces_around;
use super::sky_images::{CURTAIN_PIXELS, NIGHT_PIXELS};
use super::{Canvas, Drawn, Layers, Layout, depth, tinted};
use crate::screen::FrontDoorMoves;
use crate::{DisplayOptions, Drawing, Scenery, Tint, art};

/// The stage of the sky at the front door.
const FRONT_DOOR_STAGE: u32 = 14;
/// The aurora's hues in degrees, from green to rose. It moves on by one of them in every ten stages.
const HUES: [f32; 6] = [155.0, 185.0, 300.0, 335.0, 130.0, 275.0];

/// On a board: it has the world behind it.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[reflect(Component)]
pub struct Sky {
    /// How far the game has come: about one for each wall or line. The aurora grows and changes with it.
    pub stage: u32,
    /// Whether time passes in the game. Only then does anything drift, so that a paused window can sleep.
    pub is_moving: bool,
    /// The world that the game is set in, if it is not among the usual mountains.
    pub scenery: Option<Scenery>,
    /// The milliseconds for which it has moved.
    pub(super) clock: u32,
}

/// On a board: it paints no sky or water, so that your app's own background shows around its area.
///
/// `bevy_walris` exports this type, so it keeps working in every later release.
#[derive(Component, Reflect, Clone, Copy, Debug, Default)]
#[reflect(Component, Default)]
pub struct NoSky;

/// On a board whose ground covers its whole area. With plain effects no sky is drawn behind that, which
/// spares a software renderer a third of its work.
#[derive(Component, Reflect, Default)]
#[reflect(Component)]
pub struct AreaHidesSky;

impl Sky {
    /// The seconds for which the sky has moved.
    pub(super) fn seconds(self) -> f32 {
        self.clock as f32 / 1000.0
    }
}

/// How a part of the sky moves.
#[derive(Component, Reflect, Clone, Copy)]
#[reflect(Component)]
pub(super) struct Drifting {
    board: Entity,
    /// From 0 to 1. It keeps the parts out of step with each other.
    phase: f32,
    motion: Motion,
}

#[derive(Reflect, Clone, Copy)]
enum Motion {
    /// Brightens and dims around this alpha.
    Shimmer(f32),
    /// Falls from the top of the view to the water, at this part of the view's width.
    Snow(f32),
}

/// A number from 0 to 1 that looks random, and is the same every time.
fn scatter(index: u32, salt: f32) -> f32 {
    ((index as f32 * 12.9898 + salt * 78.233).sin() * 43_758.547).fract().abs()
}

pub(super) fn build(
    options: Res<DisplayOptions>,
    boards: Query<(Entity, &Sky, Has<NoSky>, Has<AreaHidesSky>, Ref<Layout>)>,
    mut layers: Layers<(u32, Option<Scenery>, bool)>,
) {
    for (board, sky, is_off, area_hides_sky, layout) in &boards {
        let stage = if layout.is_front_door() { FRONT_DOOR_STAGE } else { sky.stage };
        let Some(mut canvas) = layers.refresh(board, &layout, (stage, sky.scenery, is_off)) else {
            continue;
        };
        if is_off || options.high_contrast {
            continue;
        }
        let hole = (area_hides_sky && options.plain_effects).then_some(layout.area);
        // It climbs quickly at first, and is nine tenths of the way up at stage 50.
        let strength = 1.0 - (stage as f32 / -22.0).exp();
        let own_hue = sky.scenery.map(|it| Oklcha::from(canvas.theme.tint(it.tint())).hue);
        let hue = |curtain: u32| {
            let hue = match own_hue {
                Some(hue) => hue + [0.0, -25.0, 25.0][curtain as usize],
                None => HUES[(stage / 10 + curtain) as usize % HUES.len()],
            };
            Color::from(Oklcha::lch(0.78, if options.colour_blind { 0.0 } else { 0.17 }, hue))
        };
        // A world's own colour is strong from the start, so that it is known at a glance.
        night(&mut canvas, hole, hue(0), if sky.scenery.is_some() { 1.6 } else { strength });
        horizon(&mut canvas, hole, sky.scenery, options.colour_blind);
        for curtain in 0..3 {
            // Each curtain begins to show when the one before it is well grown.
            let growth = (0.55 + 1.4 * strength - 0.33 * curtain as f32).clamp(0.0, 1.0);
            aurora(&mut canvas, hole, curtain, hue(curtain), growth);
        }
        water(&mut canvas, hue(0));
        if !options.plain_effects && !options.reduced_motion {
            snow(&mut canvas, 24 + (50.0 * strength) as u32);
        }
    }
}

fn night(canvas: &mut Canvas, hole: Option<Rect>, glow: Color, strength: f32) {
    let Layout { size, zoom, .. } = *canvas.layout;
    let sky = Rect::new(0.0, 0.0, size.x, canvas.layout.waterline());
    let dusk =
        canvas.theme.surface.mix(&canvas.theme.right, 0.12).mix(&glow, 0.02 + 0.2 * strength);
    for piece in pieces_around(sky, hole) {
        canvas.add(
            piece.sprite(&canvas.art.night, NIGHT_PIXELS, dusk),
            piece.place.center(),
            depth::SKY,
        );
    }

    for star in 0..60 {
        let at =
            sky.size() * Vec2::new(scatter(star, 1.0), scatter(star, 2.0).powi(2) * 0.8 + 0.01);
        if hole.is_some_and(|hole| hole.contains(at)) {
            continue;
        }
        let dot = Rect::from_center_size(at, Vec2::splat((0.8 + 1.3 * scatter(star, 3.0)) * zoom));
        canvas.rect(
            dot,
            canvas.theme.text.with_alpha(0.05 + 0.4 * scatter(star, 4.0)),
            depth::SKY + 0.002,
        );
    }
}

fn horizon(canvas: &mut Canvas, hole: Option<Rect>, scenery: Option<Scenery>, is_grey: bool) {
    let (drawing, top) = match scenery {
        Some(scenery) => (scenery.horizon(if is_grey { Tint::Muted } else { scenery.tint() }), 0.0),
        None => (Drawing::new(art::SHORE, "mountains", Tint::Muted), 0.66),
    };
    let waterline = canvas.layout.waterline();
    let rect = Rect::new(0.0, top * waterline, canvas.layout.size.x, waterline);
    let drawn = Drawn::new(drawing, rect.size(), canvas.layout);
    for piece in pieces_around(rect, hole) {
        canvas.add(drawn.cropped(piece.crop), piece.place.center(), depth::SKY + 0.01);
    }
}

fn aurora(canvas: &mut Canvas, hole: Option<Rect>, curtain: u32, color: Color, growth: f32) {
    /// Each curtain's left, top, right and bottom, as parts of the sky.
    const PLACES: [[f32; 4]; 3] =
        [[0.0, 0.0, 1.0, 0.5], [0.3, 0.0, 1.0, 0.34], [0.0, 0.06, 0.72, 0.72]];
    if growth < 0.05 {
        return;
    }
    let sky = Vec2::new(canvas.layout.size.x, canvas.layout.waterline());
    let [left, top, right, bottom] = PLACES[curtain as usize];
    let rect = Rect::from_corners(Vec2::new(left, top) * sky, Vec2::new(right, bottom) * sky);
    let alpha = 0.5 * growth * growth;
    let drifting = Drifting {
        board: canvas.board,
        phase: curtain as f32 / 3.0,
        motion: Motion::Shimmer(alpha),
    };
    let image = &canvas.art.curtains[curtain as usize];
    for piece in pieces_around(rect, hole) {
        let sprite = piece.sprite(image, CURTAIN_PIXELS, color.with_alpha(alpha));
        canvas.add(
            (sprite, drifting),
            piece.place.center(),
            depth::SKY + 0.004 + 0.001 * curtain as f32,
        );
    }
}

fn water(canvas: &mut Canvas, glow: Color) {
    let Layout { size, zoom, .. } = *canvas.layout;
    let water = Rect::new(0.0, canvas.layout.waterline(), size.x, size.y);
    let deep = canvas.theme.panel.mix(&canvas.theme.right, 0.1);
    let sprite = Sprite { flip_y: true, ..tinted(&canvas.art.night, water.size(), deep) };
    canvas.add(sprite, water.center(), depth::SKY + 0.012);

    for ripple in 0..26 {
        let at = water.min
            + water.size()
                * Vec2::new(0.05 + 0.9 * scatter(ripple, 5.0), scatter(ripple, 6.0).powi(2) * 0.9);
        let streak = Vec2::new(size.x * (0.04 + 0.06 * scatter(ripple, 7.0)), 3.0 * zoom);
        let drifting = Drifting {
            board: canvas.board,
            phase: scatter(ripple, 8.0),
            motion: Motion::Shimmer(0.07),
        };
        canvas.add(
            (canvas.art.glow(streak, glow.with_alpha(0.07)), drifting),
            at,
            depth::SKY + 0.014,
        );
    }
}

fn snow(canvas: &mut Canvas, flakes: u32) {
    for flake in 0..flakes {
        let size = Vec2::splat((4.0 + 5.0 * scatter(flake, 9.0)) * canvas.layout.zoom);
        let motion = Motion::Snow(0.02 + 0.96 * scatter(flake, 10.0));
        let drifting = Drifting { board: canvas.board, phase: scatter(flake, 11.0), motion };
        let sprite = canvas.art.glow(size, canvas.theme.text.with_alpha(0.6));
        canvas.add((sprite, drifting), Vec2::ZERO, depth::GLOW);
    }
}

pub(super) fn drift(
    time: Res<Time>,
    (options, front_door_moves): (Res<DisplayOptions>, Res<FrontDoorMoves>),
    mut boards: Query<(&mut Sky, &Layout)>,
    mut parts: Query<(&Drifting, &mut Transform, &mut Sprite)>,
) {
    for (mut sky, layout) in &mut boards {
        if sky.is_moving || (layout.is_front_door() && front_door_moves.0) {
            // It starts again each hour, before its precision would show.
            sky.clock = (sky.clock + time.delta().as_millis() as u32) % 3_600_000;
        }
    }
    if options.plain_effects || options.reduced_motion {
        return;
    }
    for (&Drifting { board, phase, motion }, mut transform, mut sprite) in &mut parts {
        let Ok((sky, layout)) = boards.get(board) else { continue };
        let sway = (0.7 * sky.seconds() + phase * std::f32::consts::TAU).sin();
        match motion {
            Motion::Shimmer(alpha) => sprite.color.set_alpha(alpha * (1.0 + 0.4 * sway)),
            Motion::Snow(across) => {
                let down = (7.0 * phase + sky.seconds() * (0.04 + 0.04 * phase)).fract();
                let at =
                    Vec2::new((across + 0.012 * sway) * layout.size.x, down * layout.waterline());
                *transform = layout.at(at, depth::GLOW);
            }
        }
    }
}
