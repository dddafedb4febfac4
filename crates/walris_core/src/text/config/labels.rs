//! Which of the five settings a label or a note is about.

use crate::config::Limit;
use crate::text::words::lowercase_words;

/// Words that go with a label and name nothing by themselves.
const FILLERS: [&str; 9] =
    ["in", "of", "the", "area", "board", "size", "length", "tiles", "initial"];

fn named_by(word: &str) -> Option<Limit> {
    // A stem is also found in a name such as `launchSpeed`.
    let has = |stem| word.contains(stem);
    Some(match word {
        "ms" | "millisecond" | "milliseconds" | "interval" | "delay" => Limit::TICK_MS,
        "w" | "wide" | "columns" | "cols" => Limit::WIDTH,
        "h" | "high" | "tall" | "rows" => Limit::HEIGHT,
        "px" | "pixel" | "pixels" => Limit::TILE_PX,
        "second" | "sec" => Limit::LAUNCH_SPEED,
        _ if word.starts_with("tick") => Limit::TICK_MS,
        _ if word.starts_with("tile") && word != "tiles" => Limit::TILE_PX,
        _ if has("width") => Limit::WIDTH,
        _ if has("height") => Limit::HEIGHT,
        _ if has("speed") || has("launch") => Limit::LAUNCH_SPEED,
        _ => return None,
    })
}

/// The settings that a text names, in its order.
pub(super) fn settings_named(text: &str) -> Vec<Limit> {
    let mut named: Vec<_> = lowercase_words(text).filter_map(|word| named_by(&word)).collect();
    named.dedup();
    named
}

/// The setting that the label of a single value names.
pub(super) fn setting_named(text: &str) -> Option<Limit> {
    match settings_named(text)[..] {
        // `width of a tile` and `height in pixels` name the tile size.
        [Limit::WIDTH | Limit::HEIGHT, Limit::TILE_PX, ..] => Some(Limit::TILE_PX),
        // `1 tile per second` names the launch speed.
        [Limit::TILE_PX, Limit::LAUNCH_SPEED] => Some(Limit::LAUNCH_SPEED),
        ref named => named.first().copied(),
    }
}

/// Whether a text is labels and nothing else, unlike a title or a remark that mentions one.
pub(super) fn is_only_labels(text: &str) -> bool {
    lowercase_words(text).all(|word| named_by(&word).is_some() || FILLERS.contains(&word.as_str()))
}

/// Whether a word after a number is its unit.
pub(super) fn is_unit(word: &str) -> bool {
    ["ms", "milliseconds", "px", "pixels"].iter().any(|unit| unit.eq_ignore_ascii_case(word))
}
