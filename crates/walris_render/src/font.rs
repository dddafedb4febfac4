//! The typefaces, and how wide a text is.

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

/// The typeface for running text.
pub const REGULAR_FONT: &[u8] = notosans::REGULAR_TTF;
/// The typeface for titles, figures and key caps.
pub const BOLD_FONT: &[u8] = notosans::BOLD_TTF;

/// The width of one line of bold type of this size. Kerning may take a little off it.
///
/// The engine measures a text only after it is spawned, which is too late to arrange things around it.
pub fn text_width(text: &str, size: f32) -> f32 {
    let font = FontRef::new(BOLD_FONT).expect("the built-in font is valid");
    let characters = font.charmap();
    let metrics = font.glyph_metrics(Size::new(size), LocationRef::default());
    let mut width = 0.0;
    for character in text.chars() {
        width +=
            metrics.advance_width(characters.map(character).unwrap_or_default()).unwrap_or(size);
    }
    width
}
