//! Every text that a player reads, looked up by id in a [Fluent](https://projectfluent.org) file.
//!
//! A message is a whole sentence or label. Code passes it numbers and names, and never joins
//! messages into a sentence, because word order and plurals differ between languages.
//! A fault in a file is reported in the form `file: reason`, where the reason is a message of its own.
//!
//! ```
//! use walris_text::tr;
//!
//! assert_eq!(tr!("walris-summary", score = 120, walls = 1), "120 points from 1 wall.");
//! assert_eq!(tr!("walris-summary", score = 240, walls = 2), "240 points from 2 walls.");
//! ```
//!
//! Each [`Language`] has one file in `assets/text/`. A message is only ever shown: whatever is stored
//! or compared has an id of its own.
//!
//! This crate may use `walris_assets`, and no engine, disk or clock. It serves the Walris program
//! alone and promises no stable interface.

mod cause;
mod language;
mod messages;
mod numbers;

pub use cause::cause;
#[doc(hidden)]
pub use fluent_bundle::FluentArgs;
pub use language::{FIRST_CJK_CHARACTER, Language};
#[doc(hidden)]
pub use messages::{set_argument, translate};
pub use numbers::{clock, number, one_decimal};

/// The text of the message with this id, given a value for each of its `$arguments`.
///
/// The id must be a literal, so that a test can check every use against the files.
#[macro_export]
macro_rules! tr {
    ($id:literal) => {
        $crate::translate($id, None)
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::FluentArgs::new();
        $($crate::set_argument(&mut arguments, stringify!($name), $value);)+
        $crate::translate($id, Some(&arguments))
    }};
}

/// A day, given as its year, its month from 1, and its day of the month.
///
/// ```
/// assert_eq!(walris_text::date((2026, 12, 31)), "31 December 2026");
/// ```
pub fn date((year, month, day): (u16, u8, u8)) -> String {
    tr!("date", year = year, month = month, day = day)
}

/// The name and the idea of the built-in stage with this id, such as `2-5`.
pub fn stage_words(id: &str) -> [String; 2] {
    [format!("stage-{id}"), format!("stage-{id}-idea")].map(|id| translate(&id, None))
}

/// The text with its first letter in upper case, for a label that also appears in lower case.
pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    match characters.next() {
        Some(first) => first.to_uppercase().chain(characters).collect(),
        None => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals_follow_the_language() {
        "ru".parse::<Language>().unwrap().make_current();
        let points = [1, 2, 5, 21].map(|score| tr!("results-points", score = score));
        assert_eq!(points, ["1 очко", "2 очка", "5 очков", "21 очко"]);
    }
}
