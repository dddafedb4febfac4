//! Looks a message up in the current language, or else in English.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::language::Language;
use crate::numbers;

type Bundle = FluentBundle<FluentResource>;

/// A language's file is read when its first message is needed.
fn bundle(language: Language) -> Option<&'static Bundle> {
    static BUNDLES: LazyLock<Vec<OnceLock<Bundle>>> =
        LazyLock::new(|| Language::all().map(|_| OnceLock::new()).collect());
    let file = language.file()?;
    Some(BUNDLES[language.0].get_or_init(|| read_bundle(language.code(), file)))
}

/// A message with a syntax error is left out, and so falls back to English.
fn read_bundle(code: &str, file: &str) -> Bundle {
    let messages = FluentResource::try_new(file.to_owned()).unwrap_or_else(|(partial, _)| partial);
    let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
    // Fluent would wrap each argument in direction marks, which the fonts draw as boxes.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| numbers::format_argument(value)));
    bundle.add_resource_overriding(messages);
    bundle
}

/// A part of [`tr!`](crate::tr).
#[doc(hidden)]
pub fn set_argument<'a>(
    arguments: &mut FluentArgs<'a>,
    name: &'static str,
    value: impl Into<FluentValue<'a>>,
) {
    arguments.set(name, numbers::argument(name, value.into()));
}

/// The function behind [`tr!`](crate::tr). An unknown id is returned as it is, so that the gap shows on screen.
#[doc(hidden)]
pub fn translate(id: &str, arguments: Option<&FluentArgs>) -> String {
    translate_with(bundle(Language::current()), id, arguments)
}

fn translate_with(own: Option<&Bundle>, id: &str, arguments: Option<&FluentArgs>) -> String {
    let format = |bundle: Option<&Bundle>| {
        let pattern = bundle?.get_message(id)?.value()?;
        Some(bundle?.format_pattern(pattern, arguments, &mut Vec::new()).into_owned())
    };
    format(own).or_else(|| format(bundle(Language::ENGLISH))).unwrap_or_else(|| id.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_that_is_missing_or_broken_falls_back_to_english() {
        let partial = read_bundle("sv", "button-close = Stäng\nbutton-play = {\n");
        let texts = ["button-close", "button-play", "button-quit"];
        let texts = texts.map(|id| translate_with(Some(&partial), id, None));
        assert_eq!(texts, ["Stäng", "Play", "Quit"]);
    }
}
