//! How boards and panels share a window.

use bevy::prelude::*;

/// The window that sizes are designed for.
pub const DESIGN_SIZE: Vec2 = Vec2::new(880.0, 560.0);

/// The height that a board leaves free at the bottom, so that a bar of buttons hides none of it.
pub const FOOTER: f32 = 164.0;

/// How much larger than designed to draw type and panels in a window of this size.
///
/// They grow more slowly than the window, which leaves the gain to the board.
pub fn zoom(window: Vec2) -> f32 {
    let growth = (window / DESIGN_SIZE).min_element().max(0.1);
    if growth < 1.0 { growth } else { growth.powf(0.7) }
}

/// Whether a panel is showing, so that a board should keep its footer empty.
#[derive(Resource, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[reflect(Resource)]
pub struct FooterTaken(pub bool);
