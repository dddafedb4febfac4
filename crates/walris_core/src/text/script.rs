//! `demo.txt`.

use walris_text::tr;

use super::Problems;
use super::brackets::check_pairs;
use super::printable::quotation;
use super::span::Span;
use super::title::split_title;
use super::words::{
    check_thousands, has_digit, lines, lowercase_words, parse_integer, split_comment, words,
};
use super::zero_width::read_visible;
use crate::{Event, Function, Script};

/// Reads pairs of a gap in ticks and a function number, and the seed of a `# seed: N` comment.
/// If there is none, `# random seed: N` gives the seed.
///
/// # Errors
///
/// For each gap below 1, unknown function or unreadable seed, and for half a pair.
pub fn read_script(text: &str) -> Result<Script, Problems> {
    read_visible(text, read_events_and_seed)
}

fn read_events_and_seed(text: &str) -> Result<Script, Problems> {
    let mut problems = Problems::default();
    let (title, lines) = split_title(text);
    let events = read_events(lines, &mut problems);
    for line in title {
        if has_digit(line.text) && lowercase_words(line.text).any(|word| word == "seed") {
            problems.add(line, || tr!("script-seed-in-title"));
        }
    }
    let seed = read_seed(text, &mut problems);
    problems.into_result(Some(Script { seed, events }))
}

fn read_events<'a>(lines: impl Iterator<Item = Span<'a>>, problems: &mut Problems) -> Vec<Event> {
    let mut events = Vec::new();
    // A gap whose function has not been read yet.
    let mut pending_gap = None;
    for line in lines {
        // A pair may go on in the next line, but not in one that looks like a pair itself: every
        // gap from there on would be taken for a function.
        if let Some(gap) = pending_gap
            && words(line).take(3).count() == 2
        {
            problems.add(gap, || tr!("script-half-pair"));
            pending_gap = None;
        }
        if !check_pairs(line, problems) {
            continue;
        }
        check_thousands(line, problems);
        for word in words(line) {
            let Some(gap) = pending_gap.take() else {
                pending_gap = Some(word);
                continue;
            };
            if let Some(event) = read_event(gap, word, problems) {
                events.push(event);
            }
        }
    }
    if let Some(gap) = pending_gap {
        problems.add(gap, || tr!("script-half-last-pair"));
    }
    events
}

fn read_event(gap_word: Span, function_word: Span, problems: &mut Problems) -> Option<Event> {
    let gap = parse_integer(gap_word.text);
    if gap.is_none() {
        problems.add(gap_word, || tr!("script-bad-gap", found = quotation(gap_word.text)));
    }
    let function = parse_integer(function_word.text).and_then(Function::from_number);
    if function.is_none() {
        problems.add(function_word, || {
            tr!("script-bad-function", found = quotation(function_word.text))
        });
    }
    Some(Event { gap: gap?, function: function? })
}

/// The seed that the comments give, or else 0.
fn read_seed(text: &str, problems: &mut Problems) -> u64 {
    let mut seed = None;
    for value in lines(text).filter_map(|line| comment_value(line, &["seed"])) {
        let Some(number) = parse_integer(value.text) else {
            problems.add(value, || {
                tr!("script-bad-seed", found = quotation(value.text), most = u64::MAX.to_string())
            });
            continue;
        };
        if seed.is_some_and(|earlier| earlier != number) {
            problems.add(value, || tr!("script-second-seed", found = quotation(value.text)));
        } else {
            seed = Some(number);
        }
    }
    seed.or_else(|| read_random_seed(text)).unwrap_or(0)
}

/// The number of the first `# random seed: N` comment. One without a number, such as
/// `# random seed: none`, is only a remark.
fn read_random_seed(text: &str) -> Option<u64> {
    let mut values = lines(text).filter_map(|line| comment_value(line, &["random", "seed"]));
    values.find_map(|value| parse_integer(value.text))
}

/// The value of a comment that starts with the words of `label`, in either case. For the label
/// `seed`, that is what follows `# seed:`, `# seed =`, or `# seed` before a digit.
fn comment_value<'a>(line: Span<'a>, label: &[&str]) -> Option<Span<'a>> {
    let (_, mut rest) = split_comment(line.text);
    for word in label {
        let (start, after) = rest.split_at_checked(word.len())?;
        if !start.eq_ignore_ascii_case(word) {
            return None;
        }
        rest = after.trim_start();
    }
    let value =
        if rest.starts_with(char::is_numeric) { rest } else { rest.strip_prefix([':', '='])? };
    let (value, _) = split_comment(value);
    // A spreadsheet pads every row with separators.
    Some(line.part(value.trim_end_matches([',', ';', '"']).trim()))
}

/// Writes the seed as a comment, then one pair a line.
pub fn write_script(script: &Script) -> String {
    let mut text = format!("# seed: {}\n", script.seed);
    for event in &script.events {
        text += &format!("{} {}\n", event.gap, event.function.number());
    }
    text
}
