//! How far in front of its board each part is drawn.
#![expect(missing_docs, reason = "each is named for its part")]

pub(crate) const SKY: f32 = 0.0;
pub const GLOW: f32 = 0.03;
pub const AREA: f32 = 0.05;
pub const GRID: f32 = 0.1;
pub const HINT: f32 = 0.15;
pub const GHOST: f32 = 0.2;
/// Tiles are 0.1 in front of the field, and pieces 0.2.
pub const FIELD: f32 = 0.3;
/// In front of the area, so that a flipper can reach over its edge.
pub(crate) const MASCOT: f32 = 0.28;
pub const EFFECT: f32 = 0.6;
pub const HUD: f32 = 0.8;
pub const TEXT: f32 = 0.9;
