//! The typefaces, and how wide a text is.

use bevy::prelude::*;
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};
use walris_text::Language;

/// The typeface for running text.
pub const REGULAR_FONT: &[u8] = notosans::REGULAR_TTF;
/// The typeface for titles, figures and key caps.
pub const BOLD_FONT: &[u8] = notosans::BOLD_TTF;

/// A face for characters that the built-in typefaces lack, which are those of Chinese, Japanese and Korean.
#[derive(Clone, Copy)]
pub struct FallbackFont {
    /// A TrueType or OpenType file, or a collection of them.
    pub bytes: &'static [u8],
    /// The face's place in a collection, and otherwise 0.
    pub index: u32,
    /// The language that it is made for. These three draw some of their shared characters differently.
    pub language: Language,
}

impl FallbackFont {
    /// Whether it has a glyph for a character. A file that is no font has none.
    pub fn has(&self, character: char) -> bool {
        has_glyph(self.bytes, self.index, character)
    }

    /// A name that no other font has.
    pub fn name(&self) -> String {
        format!("walris {:p} {}", self.bytes.as_ptr(), self.index)
    }
}

fn has_glyph(bytes: &[u8], index: u32, character: char) -> bool {
    FontRef::from_index(bytes, index).is_ok_and(|font| font.charmap().map(character).is_some())
}

/// The language on screen, and the fonts beyond the built-in ones. When it changes, all text is drawn anew.
#[derive(Resource, Reflect, Clone, Default)]
#[reflect(opaque, Resource, Clone)]
pub struct Lettering {
    language: Language,
    /// In the order that they are tried.
    fallbacks: Vec<FallbackFont>,
}

impl Lettering {
    /// The language on screen.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Puts every message from now on in this language.
    pub fn set_language(&mut self, language: Language) {
        language.make_current();
        self.language = language;
        self.put_own_fonts_first();
    }

    /// The fonts beyond the built-in ones, in the order that they are tried.
    pub fn fallbacks(&self) -> &[FallbackFont] {
        &self.fallbacks
    }

    /// Adds a font. It must be one: egui panics at any other file.
    pub fn add_fallback(&mut self, font: FallbackFont) {
        self.fallbacks.push(font);
        self.put_own_fonts_first();
    }

    fn put_own_fonts_first(&mut self) {
        self.fallbacks.sort_by_key(|font| font.language != self.language);
    }

    /// Whether some font has a glyph for a character.
    pub fn can_draw(&self, character: char) -> bool {
        character.is_ascii()
            || has_glyph(REGULAR_FONT, 0, character) && has_glyph(BOLD_FONT, 0, character)
            || self.fallbacks.iter().any(|font| font.has(character))
    }
}

/// The width of one line of bold type of this size. Kerning may take a little off it.
///
/// The engine measures a text only after it is spawned, which is too late to arrange things around it.
pub fn text_width(text: &str, size: f32) -> f32 {
    let font = FontRef::new(BOLD_FONT).expect("the built-in font is valid");
    let characters = font.charmap();
    let metrics = font.glyph_metrics(Size::new(size), LocationRef::default());
    let mut width = 0.0;
    for character in text.chars() {
        // The characters of a fallback font are square.
        let advance = characters.map(character).and_then(|glyph| metrics.advance_width(glyph));
        width += advance.unwrap_or(size);
    }
    width
}
