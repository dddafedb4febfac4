//! The colours that mean something throughout the view.

use walris_render::Tint;

/// The colour of mana.
pub(super) const MANA: Tint = Tint::Hue(6);
/// The colour of a Freeze.
pub(super) const FROST: Tint = Tint::Hue(4);
