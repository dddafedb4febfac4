//! A stop on a map: a numbered floe on a trail, with its stars under it.

use bevy::math::Vec2;
use bevy_egui::egui::{Rect, pos2, vec2};
use walris_render::{Drawing, Tint, art};

use super::brush::{Brush, Font, to_egui};
use super::illustration;
use crate::layout::GAP;
use crate::{Button, Illustration, MapStop};

/// The room that one stop takes, at zoom 1.
pub(super) const SIZE: Vec2 = Vec2::new(58.0, 64.0);
const FLOE: f32 = 38.0;
const STAR: f32 = 16.0;
/// Floes lie this far above and below the middle of their row in turn, so that the trail winds.
const ZIGZAG: f32 = 4.0;

pub(super) fn draw(brush: &Brush, button: &Button, stop: MapStop, rect: Rect, has_focus: bool) {
    let Brush { painter, theme, scale } = *brush;
    let is_open = button.message.is_some();
    let tint = if is_open { button.tint } else { Tint::Muted };
    let trail_y = rect.top() + (FLOE / 2.0 + ZIGZAG + 1.0) * scale;
    let zigzag = if stop.place.is_multiple_of(2) { ZIGZAG } else { -ZIGZAG };
    let centre = pos2(rect.center().x, trail_y + zigzag * scale);
    let picture = |drawing, side: f32, at| {
        let illustration = Illustration { drawing, size: Vec2::splat(side), is_centred: true };
        illustration::draw(brush, &illustration, Rect::from_pos(at));
    };

    let trail = (3.0 * scale, brush.tint(tint).gamma_multiply(if is_open { 0.55 } else { 0.18 }));
    let reach = rect.expand(GAP / 2.0 * scale);
    if stop.place > 0 {
        painter.line_segment([pos2(reach.left(), trail_y), centre], trail);
    }
    if !stop.is_last {
        painter.line_segment([centre, pos2(reach.right(), trail_y)], trail);
    }
    if !is_open {
        painter.circle_filled(centre, 0.4 * FLOE * scale, to_egui(theme.surface));
        return picture(Drawing::new(art::JOURNEY, "lock", tint), 0.5 * FLOE, centre);
    }

    if has_focus {
        let rim = (3.0 * scale, to_egui(theme.text));
        painter.circle(centre, (FLOE / 2.0 + 4.0) * scale, to_egui(theme.background), rim);
    }
    picture(Drawing::new(art::JOURNEY, "floe", tint), FLOE, centre);
    let label = brush.fitted(&button.label, Font::of_button(button.style), 0.8 * FLOE * scale);
    let line = Rect::from_pos(centre - vec2(0.0, 2.0 * scale));
    brush.text(centre.x - label.size().x / 2.0, line, label, to_egui(theme.background));
    for (across, is_earned) in [-STAR, 0.0, STAR].into_iter().zip(stop.stars) {
        let at = centre + vec2(across, FLOE / 2.0 + STAR / 2.0 + 1.0) * scale;
        picture(Drawing::star(is_earned), STAR, at);
    }
}
