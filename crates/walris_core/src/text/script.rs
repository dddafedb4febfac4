//! `demo.txt`.

use walris_text::tr;

use super::Problems;
use super::brackets::check_pairs;
use super::piece::Piece;
use super::title::split_title;
use super::words::{
    check_thousands, has_digit, letter_runs, lines, quoted, split_comment, whole, words,
};
use crate::{Event, Function, Script};

/// Reads pairs of a gap in ticks and a function number, and the seed of a `# seed: N` comment.
///
/// # Errors
///
/// For each gap below 1, unknown function or unreadable seed, and for half a pair.
pub fn read_script(text: &str) -> Result<Script, Problems> {
    let mut problems = Problems::default();
    let (title, lines) = split_title(text);
    let events = read_events(lines, &mut problems);
    for line in title {
        if has_digit(line.text) && letter_runs(line.text).any(|word| word == "seed") {
            problems.add(line, || tr!("script-seed-in-title"));
        }
    }
    let seed = read_seed(text, &mut problems);
    problems.into_result(Some(Script { seed, events }))
}

fn read_events<'a>(lines: impl Iterator<Item = Piece<'a>>, problems: &mut Problems) -> Vec<Event> {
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

fn read_event(gap_word: Piece, function_word: Piece, problems: &mut Problems) -> Option<Event> {
    let gap = whole(gap_word.text);
    if gap.is_none() {
        problems.add(gap_word, || tr!("script-bad-gap", found = quoted(gap_word.text)));
    }
    let function = whole(function_word.text).and_then(Function::from_number);
    if function.is_none() {
        problems
            .add(function_word, || tr!("script-bad-function", found = quoted(function_word.text)));
    }
    Some(Event { gap: gap?, function: function? })
}

fn read_seed(text: &str, problems: &mut Problems) -> u64 {
    let mut seed = None;
    for value in lines(text).filter_map(seed_text) {
        let Some(number) = whole(value.text) else {
            problems.add(value, || {
                tr!("script-bad-seed", found = quoted(value.text), most = u64::MAX.to_string())
            });
            continue;
        };
        if seed.is_some_and(|earlier| earlier != number) {
            problems.add(value, || tr!("script-second-seed", found = quoted(value.text)));
        } else {
            seed = Some(number);
        }
    }
    seed.unwrap_or(0)
}

/// What follows `# seed:`, `# seed =`, or `# seed` before a digit.
fn seed_text(line: Piece<'_>) -> Option<Piece<'_>> {
    let (label, rest) = split_comment(line.text).1.split_at_checked("seed".len())?;
    let rest = label.eq_ignore_ascii_case("seed").then_some(rest.trim_start())?;
    let value =
        rest.strip_prefix([':', '=']).or(rest.starts_with(char::is_numeric).then_some(rest));
    // A spreadsheet pads every row with separators.
    Some(line.part(split_comment(value?).0.trim_end_matches([',', ';', '"']).trim()))
}

/// Writes the seed as a comment, then one pair a line.
pub fn write_script(script: &Script) -> String {
    let pairs =
        script.events.iter().map(|event| format!("{} {}\n", event.gap, event.function.number()));
    format!("# seed: {}\n{}", script.seed, pairs.collect::<String>())
}
