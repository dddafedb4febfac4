//! Gives egui the panels' fonts. They have families of their own, so that a host's egui keeps its fonts.

use std::sync::Arc;

use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{Context, FontData, FontFamily};
use walris_render::{BOLD_FONT, FallbackFont, Lettering, REGULAR_FONT};

const REGULAR: &str = "walris regular";
const BOLD: &str = "walris bold";

pub(super) fn family(is_bold: bool) -> FontFamily {
    FontFamily::Name(if is_bold { BOLD } else { REGULAR }.into())
}

/// Whether egui has the built-in fonts. If not, it loads them in time for its next pass.
pub(super) fn are_ready(context: &Context) -> bool {
    if context.fonts(|fonts| fonts.definitions().families.contains_key(&family(false))) {
        return true;
    }
    for (name, bytes, is_bold) in [(REGULAR, REGULAR_FONT, false), (BOLD, BOLD_FONT, true)] {
        let families =
            vec![InsertFontFamily { family: family(is_bold), priority: FontPriority::Highest }];
        context.add_font(FontInsert::new(name, FontData::from_static(bytes), families));
    }
    context.request_repaint();
    false
}

/// Puts the fonts for Chinese, Japanese and Korean behind the built-in ones, from egui's next pass on.
pub fn use_fallback_fonts(context: &Context, lettering: &Lettering) {
    let names = Vec::from_iter(lettering.fallbacks().iter().map(FallbackFont::name));
    let is_current = |fonts: &Vec<String>| fonts[1..] == names;
    if context
        .fonts(|fonts| fonts.definitions().families.get(&family(false)).is_none_or(is_current))
    {
        return;
    }
    let mut definitions = context.fonts(|fonts| fonts.definitions().clone());
    for font in lettering.fallbacks() {
        let data = FontData { index: font.index, ..FontData::from_static(font.bytes) };
        definitions.font_data.insert(font.name(), Arc::new(data));
    }
    for (first, is_bold) in [(REGULAR, false), (BOLD, true)] {
        definitions.families.insert(family(is_bold), [&[first.to_owned()], &names[..]].concat());
    }
    context.set_fonts(definitions);
    context.request_repaint();
}
