//! A small scene from a game, in the theme's colours.

use bevy_egui::egui::{Align2, FontId, Rect, StrokeKind, Vec2, vec2};

use super::brush::{Brush, to_egui};
use crate::Scene;

pub(super) fn draw(brush: &Brush, scene: &Scene, rect: Rect, has_focus: bool) {
    let Brush { painter, theme, scale } = brush;
    let rim = if has_focus {
        (3.0 * scale, to_egui(theme.accent))
    } else {
        (*scale, to_egui(theme.surface))
    };
    painter.rect(rect, 10.0 * scale, to_egui(theme.background), rim, StrokeKind::Inside);

    let columns = scene.rows.iter().map(|row| row.chars().count()).max().unwrap_or(1);
    let count = vec2(columns as f32, scene.rows.len() as f32);
    let shape = if scene.is_text { vec2(0.6, 1.0) } else { Vec2::splat(1.0) };
    let pitch = shape * (rect.shrink(10.0 * scale).size() / (count * shape)).min_elem();
    let corner = rect.center() - count * pitch / 2.0;
    for (y, row) in scene.rows.iter().enumerate() {
        for (x, character) in row.chars().enumerate().filter(|(_, character)| *character != ' ') {
            let place = Rect::from_min_size(corner + vec2(x as f32, y as f32) * pitch, pitch);
            let tint = scene.colours.iter().find(|(coloured, _)| *coloured == character);
            let color = to_egui(tint.map_or(theme.area, |&(_, tint)| theme.tint(tint)));
            if scene.is_text {
                let font = FontId::monospace(pitch.y.floor().max(1.0));
                painter.text(place.center(), Align2::CENTER_CENTER, character, font, color);
            } else {
                painter.rect_filled(place.shrink(0.06 * pitch.x), 0.18 * pitch.x, color);
            }
        }
    }
}
