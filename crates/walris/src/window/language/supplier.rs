//! What a platform does for the languages.

use std::task::Poll;

use walris_render::FallbackFont;
use walris_text::Language;

/// Finds the translations and fonts that are not compiled in. While an answer is pending, the same question is asked in every frame.
pub(crate) trait Supplier: Send + Sync + 'static {
    /// The text of a language's file.
    fn file(&mut self, _language: Language) -> Poll<Option<String>> {
        Poll::Ready(None)
    }

    /// A font that is made for this language, and has this character.
    fn font(&mut self, language: Language, character: char) -> Poll<Option<FallbackFont>>;

    /// What to do about a language that cannot be had. It is in English, which needs nothing.
    fn advice(&self, language: Language) -> String {
        format!("The language {} cannot be shown here.", language.code())
    }

    /// What to do about a name that no font can draw, if the players can do anything.
    fn advice_for_name(&self) -> Option<String> {
        None
    }
}

/// For an app with no platform.
pub(super) struct NoSupplier;

impl Supplier for NoSupplier {
    fn font(&mut self, _: Language, _: char) -> Poll<Option<FallbackFont>> {
        Poll::Ready(None)
    }
}
