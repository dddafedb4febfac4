//! A small scene from a game, in the theme's colours.

use bevy_egui::egui::{Align2, FontId, Rect, StrokeKind, Vec2, vec2};

use super::brush::{Brush, ink};
use crate::panel::Cell;

pub(super) fn draw(brush: &Brush, rect: Rect, cell: &Cell, has_focus: bool) {
    let (Brush { painter, theme, scale }, Some(picture)) = (brush, cell.picture) else { return };
    let rim =
        if has_focus { (3.0 * scale, ink(theme.accent)) } else { (*scale, ink(theme.surface)) };
    painter.rect(rect, 10.0 * scale, ink(theme.background), rim, StrokeKind::Inside);

    let columns = picture.rows.iter().map(|row| row.chars().count()).max().unwrap_or(1);
    let count = vec2(columns as f32, picture.rows.len() as f32);
    let shape = if picture.is_text { vec2(0.6, 1.0) } else { Vec2::splat(1.0) };
    let pitch = shape * (rect.shrink(10.0 * scale).size() / (count * shape)).min_elem();
    let corner = rect.center() - count * pitch / 2.0;
    for (y, row) in picture.rows.iter().enumerate() {
        for (x, character) in row.chars().enumerate().filter(|(_, character)| *character != ' ') {
            let place = Rect::from_min_size(corner + vec2(x as f32, y as f32) * pitch, pitch);
            let tint = picture.inks.iter().find(|(inked, _)| *inked == character);
            let color = ink(tint.map_or(theme.area, |&(_, tint)| theme.tint(tint)));
            if picture.is_text {
                let font = FontId::monospace(pitch.y.floor().max(1.0));
                painter.text(place.center(), Align2::CENTER_CENTER, character, font, color);
            } else {
                painter.rect_filled(place.shrink(0.06 * pitch.x), 0.18 * pitch.x, color);
            }
        }
    }
}
