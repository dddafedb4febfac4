//! Choosing the language, and gathering its file and its fonts.

use std::collections::BTreeSet;
use std::task::{Poll, ready};

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use walris_render::Lettering;
use walris_text::{FIRST_CJK_CHARACTER, Language};

use super::supplier::{NoSupplier, Supplier};
use crate::window::settings_file::ChosenLanguage;

/// The languages that the command line and the system ask for, and the state of loading the wanted one.
#[derive(Resource)]
pub(crate) struct Languages {
    /// The one that `--lang` names. It holds until the players choose another.
    pub(super) flag: Option<Language>,
    system: Language,
    supplier: Box<dyn Supplier>,
    /// The language that was last put in force, or found to be lacking.
    pub(super) settled: Option<Language>,
    /// Why that one, or a name's font, could not be had, until the players have been told.
    pub(super) load_error: Option<String>,
    /// The players are told of a missing font for names only once.
    has_lacked_font: bool,
    /// The characters that have a font, or can get none. Asking a font parses it, so each is asked about once.
    looked_up: HashSet<char>,
}

impl Default for Languages {
    fn default() -> Self {
        Self::new(None, Language::ENGLISH, Box::new(NoSupplier))
    }
}

impl Languages {
    pub fn new(flag: Option<Language>, system: Language, supplier: Box<dyn Supplier>) -> Self {
        Self {
            flag,
            system,
            supplier,
            settled: None,
            load_error: None,
            has_lacked_font: false,
            looked_up: default(),
        }
    }

    /// The flag outranks the settings, which outrank the system.
    pub fn wanted(&self, chosen: ChosenLanguage) -> Language {
        self.flag.or(chosen.0).unwrap_or(self.system)
    }

    /// Puts the wanted language in force once its file and its font are here, or English if they cannot be had.
    pub fn settle(&mut self, chosen: ChosenLanguage, lettering: &mut Lettering) -> Poll<()> {
        let wanted = self.wanted(chosen);
        if ready!(self.gather(wanted, lettering)) {
            lettering.set_language(wanted);
        } else {
            lettering.set_language(Language::ENGLISH);
            self.load_error = Some(self.supplier.advice(wanted));
        }
        self.settled = Some(wanted);
        Poll::Ready(())
    }

    /// Gets all that a language needs, and says whether it could.
    fn gather(&mut self, language: Language, lettering: &mut Lettering) -> Poll<bool> {
        if language.file().is_none()
            && let Some(file) = ready!(self.supplier.file(language))
        {
            language.supply(file);
        }
        let Some(file) = language.file() else { return Poll::Ready(false) };
        // Another language's font may have these characters too, in forms that look foreign.
        let characters = BTreeSet::from_iter(file.chars().filter(|&it| it >= FIRST_CJK_CHARACTER));
        for character in characters.into_iter().filter(|&it| !fonts_for(it, language).is_empty()) {
            let mut own_fonts =
                lettering.fallbacks().iter().filter(|font| font.language == language);
            if !own_fonts.any(|font| font.has(character)) {
                match ready!(self.supplier.font(language, character)) {
                    Some(font) => lettering.add_fallback(font),
                    None => return Poll::Ready(false),
                }
            }
        }
        Poll::Ready(true)
    }

    /// Gets a font for a character of a name.
    pub(super) fn find_font(
        &mut self,
        character: char,
        lettering: &mut ResMut<Lettering>,
    ) -> Poll<()> {
        if self.looked_up.contains(&character) {
            return Poll::Ready(());
        }
        if !lettering.can_draw(character) {
            let languages = fonts_for(character, lettering.language());
            for &language in &languages {
                if let Some(font) = ready!(self.supplier.font(language, character)) {
                    lettering.add_fallback(font);
                    break;
                }
            }
            if !languages.is_empty() && !lettering.can_draw(character) && !self.has_lacked_font {
                self.has_lacked_font = true;
                self.load_error = self.supplier.advice_for_name();
            }
        }
        self.looked_up.insert(character);
        Poll::Ready(())
    }
}

/// The languages whose fonts may have a character that the built-in fonts lack, the likeliest first.
fn fonts_for(character: char, in_force: Language) -> Vec<Language> {
    let codes: &[&str] = match character {
        FIRST_CJK_CHARACTER..='\u{11ff}' | '\u{3130}'..='\u{318f}' | '\u{ac00}'..='\u{d7ff}' => {
            &["ko"]
        }
        '\u{3040}'..='\u{30ff}' => &["ja"],
        // The characters that all three share, and their punctuation.
        '\u{2e80}'..='\u{9fff}' | '\u{f900}'..='\u{ffef}' => &["zh-CN", "ja", "ko"],
        _ => return Vec::new(),
    };
    let mut languages = Vec::from_iter(
        codes.iter().filter_map(|&code| Language::all().find(|it| it.code() == code)),
    );
    languages.sort_by_key(|&it| (!it.name().contains(character), it != in_force));
    languages
}
