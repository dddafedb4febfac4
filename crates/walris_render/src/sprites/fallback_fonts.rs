//! Tells the engine's text about the fonts for Chinese, Japanese and Korean.

use std::sync::Arc;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::text::FontCx;
use fontique::{Blob, FallbackKey, FamilyId, FontInfoOverride, Script};
use skrifa::raw::FileRef;

use crate::{FallbackFont, Lettering};

/// Latin and Cyrillic are here because punctuation counts as the script that it stands beside.
const SCRIPTS: [&[u8; 4]; 7] = [b"Hani", b"Hira", b"Kana", b"Hang", b"Latn", b"Cyrl", b"Zyyy"];

pub(super) fn register(
    lettering: Res<Lettering>,
    mut fonts: If<ResMut<FontCx>>,
    mut registered: Local<HashMap<String, Option<FamilyId>>>,
) {
    // A host app has none, and keeps its own.
    if lettering.fallbacks().is_empty() {
        return;
    }
    let mut families = Vec::new();
    for font in lettering.fallbacks() {
        families.extend(*registered.entry(font.name()).or_insert_with(|| add(&mut fonts, font)));
    }
    for script in SCRIPTS {
        let key = FallbackKey::new(Script::from_bytes(*script), None);
        fonts.collection.set_fallbacks(key, families.iter().copied());
    }
}

fn add(fonts: &mut FontCx, font: &FallbackFont) -> Option<FamilyId> {
    // Only one face of a family is tried. Subsets of one typeface share its name, and so need new
    // ones. The faces of a collection have their own, and must keep them.
    let name = font.name();
    let new_name = match FileRef::new(font.bytes).ok()? {
        FileRef::Font(_) => Some(FontInfoOverride { family_name: Some(&name), ..default() }),
        FileRef::Collection(_) => None,
    };
    let families = fonts.collection.register_fonts(Blob::new(Arc::new(font.bytes)), new_name);
    let own = families.iter().find(|(_, faces)| faces.iter().any(|it| it.index() == font.index));
    own.map(|(family, _)| *family)
}
