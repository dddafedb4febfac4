//! A QR code, for a phone's camera.

use bevy_egui::egui::{Color32, Mesh, Rect, Vec2, vec2};

use super::brush::Brush;
use crate::QrCode;

/// The width and height of a QR code's place, at zoom 1.
pub(super) const SIDE: f32 = 230.0;
/// The light border that the standard asks for, in modules.
const QUIET_ZONE: i32 = 4;

/// The code is black on white in any theme, and each module (one of its squares) is whole pixels,
/// because cameras need both.
pub(super) fn draw(brush: &Brush, code: &QrCode, room: Rect) {
    let pixel = brush.painter.pixels_per_point().recip();
    let modules = (code.0.size() + 2 * QUIET_ZONE) as f32;
    let module = (room.size().min_elem() / modules / pixel).floor().max(1.0) * pixel;
    let corner = ((room.center() - Vec2::splat(modules * module / 2.0)) / pixel).round() * pixel;

    let mut mesh = Mesh::default();
    mesh.add_colored_rect(
        Rect::from_min_size(corner, Vec2::splat(modules * module)),
        Color32::WHITE,
    );
    for y in 0..code.0.size() {
        for x in (0..code.0.size()).filter(|&x| code.0.get_module(x, y)) {
            let at = corner + vec2((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32) * module;
            mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(module)), Color32::BLACK);
        }
    }
    brush.painter.add(mesh);
}
