//! The browser's language, and the translations and fonts that the site keeps beside the program.

use std::collections::HashMap;
use std::task::{Poll, ready};

use bevy::prelude::*;
use walris_render::{FallbackFont, Lettering};
use walris_text::Language;

use super::page;
use crate::window::language::{Languages, Supplier};

pub(super) fn languages() -> Languages {
    let system = Language::best_for(&page::languages()).unwrap_or_default();
    Languages::new(None, system, Box::new(Site::default()))
}

/// Keeps the page's own sentences, and the voice of a screen reader, in the language on screen.
pub(super) fn set_page_language(lettering: Res<Lettering>) {
    let language = lettering.language();
    page::show_language(language.code(), language.file().unwrap_or_default());
}

#[derive(Default)]
struct Site {
    /// By their names. They are kept for as long as the program runs.
    fonts: HashMap<String, &'static [u8]>,
}

fn fetch(name: &str) -> Poll<Option<Vec<u8>>> {
    if page::is_fetching(name) { Poll::Pending } else { Poll::Ready(page::fetched(name)) }
}

impl Supplier for Site {
    fn file(&mut self, language: Language) -> Poll<Option<String>> {
        let bytes = ready!(fetch(&format!("{}.ftl", language.code())));
        Poll::Ready(bytes.and_then(|bytes| String::from_utf8(bytes).ok()))
    }

    /// `web/fonts.js` makes three fonts for a language. This takes the smallest that has the character.
    fn font(&mut self, language: Language, character: char) -> Poll<Option<FallbackFont>> {
        let part = if language.file().is_some_and(|file| file.contains(character)) {
            "messages"
        } else if language.name().contains(character) {
            "name"
        } else {
            "whole"
        };
        let name = format!("{}-{part}.ttf", language.code());
        if !self.fonts.contains_key(&name)
            && let Some(bytes) = ready!(fetch(&name))
        {
            self.fonts.insert(name.clone(), bytes.leak());
        }
        let font = self.fonts.get(&name).map(|&bytes| FallbackFont { bytes, index: 0, language });
        Poll::Ready(font.filter(|font| font.has(character)))
    }

    fn advice(&self, language: Language) -> String {
        format!(
            "The language {} could not be loaded. Check the connection, and choose it again.",
            language.code()
        )
    }
}
