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
//! The messages are in `assets/text/en/`. A message is only ever shown: whatever is stored or
//! compared has an id of its own.
//!
//! This crate may use `walris_assets`, and no engine, disk or clock. It serves the Walris program
//! alone and promises no stable interface.

use std::sync::LazyLock;

#[doc(hidden)]
pub use fluent_bundle::FluentArgs;
use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

/// The text of the message with this id, given a value for each of its `$arguments`.
///
/// The id must be a literal, so that a test can check every use against the file.
#[macro_export]
macro_rules! tr {
    ($id:literal) => {
        $crate::translate($id, None)
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $crate::translate($id, Some(&arguments))
    }};
}

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let language = "en".parse().expect("`en` is a language code");
    let messages = FluentResource::try_new(walris_assets::ENGLISH.to_owned())
        .expect("the built-in messages are valid Fluent");
    let mut bundle = FluentBundle::new_concurrent(vec![language]);
    // Fluent would wrap each argument in direction marks, which the fonts draw as boxes.
    bundle.set_use_isolating(false);
    bundle.add_resource(messages).expect("no two built-in messages share an id");
    bundle
});

/// The function behind [`tr!`]. An unknown id is returned as it is, so that the gap shows on screen.
#[doc(hidden)]
pub fn translate(id: &str, arguments: Option<&FluentArgs>) -> String {
    match ENGLISH.get_message(id).and_then(|message| message.value()) {
        Some(pattern) => ENGLISH.format_pattern(pattern, arguments, &mut Vec::new()).into_owned(),
        None => id.to_owned(),
    }
}

/// The text with its first letter in upper case, for a label that also appears in lower case.
pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    match characters.next() {
        Some(first) => first.to_uppercase().chain(characters).collect(),
        None => String::new(),
    }
}

/// A length of time as minutes and seconds.
///
/// ```
/// assert_eq!(walris_text::clock(125), "2:05");
/// ```
pub fn clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
