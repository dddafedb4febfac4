//! The languages, their files, and which one is in force.

use std::cell::Cell;
use std::str::FromStr;
use std::sync::{LazyLock, OnceLock};

use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};
use walris_assets::LANGUAGES;

/// The first character of Hangul, before which there is no Chinese, Japanese or Korean. Those
/// scripts need fonts beyond the built-in ones, and their lines may break within a word.
pub const FIRST_CJK_CHARACTER: char = '\u{1100}';

/// One of the languages that have a file in `assets/text`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(pub(crate) usize);

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// For each language: the file that it has been [supplied](Language::supply) with.
static SUPPLIED: LazyLock<Vec<OnceLock<String>>> =
    LazyLock::new(|| vec![OnceLock::new(); LANGUAGES.len()]);

impl Language {
    /// The language that every other falls back to.
    pub const ENGLISH: Self = Self(0);

    /// English, and then the others by their codes.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// The language that best suits a list of tags such as `de-AT`, in which the first is the most wanted.
    pub fn best_for(tags: &[impl AsRef<str>]) -> Option<Self> {
        let wanted = convert_vec_str_to_langids_lossy(tags.iter().map(AsRef::as_ref));
        let available = convert_vec_str_to_langids_lossy(Self::all().map(Self::code));
        let best = negotiate_languages(&wanted, &available, None, NegotiationStrategy::Lookup);
        let best = best.first()?;
        available.iter().position(|it| it == *best).map(Self)
    }

    /// The language that this thread's messages are in. It is English until another is made current.
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Puts this thread's messages in this language. Other threads, such as other tests, keep their own.
    pub fn make_current(self) {
        CURRENT.set(self);
    }

    /// Its code, such as `pt-BR`, which is also the name of its file.
    pub fn code(self) -> &'static str {
        LANGUAGES[self.0].code
    }

    /// Its name for itself.
    pub fn name(self) -> &'static str {
        LANGUAGES[self.0].name
    }

    /// The text of its file. A browser's program has only English, until another is [supplied](Self::supply).
    pub fn file(self) -> Option<&'static str> {
        LANGUAGES[self.0].messages.or(SUPPLIED[self.0].get().map(String::as_str))
    }

    /// Gives it the text of its file, unless it has that already.
    pub fn supply(self, file: String) {
        _ = SUPPLIED[self.0].set(file);
    }
}

/// Reads a code. One that names a region, such as `de-AT`, gives the nearest language that there is.
impl FromStr for Language {
    type Err = String;

    fn from_str(code: &str) -> Result<Self, String> {
        let codes = || Vec::from_iter(Self::all().map(Self::code)).join(", ");
        Self::best_for(&[code]).ok_or_else(|| format!("expected one of {}", codes()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_wanted_language_that_there_is_wins_whatever_its_region() {
        let cases: [(&[&str], _); 7] = [
            (&["de-AT", "en"], Some("de")),
            (&["sv", "FR-ca", "en"], Some("fr")),
            (&["en-GB", "de"], Some("en")),
            (&["pt-PT"], Some("pt-BR")),
            (&["zh-Hans-CN"], Some("zh-CN")),
            (&["zh"], Some("zh-CN")),
            (&["sv", "C", "", "../de"], None),
        ];
        for (tags, expected) in cases {
            assert_eq!(Language::best_for(tags).map(Language::code), expected, "{tags:?}");
        }
    }

    #[test]
    fn every_language_is_found_by_its_own_code() {
        for language in Language::all() {
            assert_eq!(language.code().parse(), Ok(language));
        }
    }
}
