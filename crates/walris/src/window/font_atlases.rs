//! Frees the glyphs of font sizes that are no longer on screen.
//!
//! Bevy keeps a megabyte for each font size that it has ever drawn, and as much again on the graphics
//! adapter. Type grows with the window, so dragging its corner would leave a hundred sizes behind.

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use bevy::text::{FontAtlasSet, TextLayoutInfo};
use bevy::window::WindowResized;

use super::systems::ProgramSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Last,
        free_unused.run_if(on_message::<WindowResized>).in_set(ProgramSystems::Window),
    );
}

fn free_unused(texts: Query<&TextLayoutInfo>, mut by_size: ResMut<FontAtlasSet>) {
    let mut in_use = HashSet::new();
    for text in &texts {
        in_use.extend(text.glyphs.iter().map(|glyph| glyph.atlas_info.texture));
    }
    by_size.retain(|_, atlases| atlases.iter().any(|atlas| in_use.contains(&atlas.texture.id())));
    debug!("font sizes: {}", by_size.len());
}
