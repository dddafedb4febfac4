//! `demo.txt`.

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
            problems.add(line, "the title names a seed; expected a line such as # seed: 7");
        }
    }
    let seed = read_seed(text, &mut problems);
    problems.or(Some(Script { seed, events }))
}

fn read_events<'a>(lines: impl Iterator<Item = Piece<'a>>, problems: &mut Problems) -> Vec<Event> {
    const HALF: &str = "is only half there; expected a gap, then a function";
    let mut events = Vec::new();
    let mut gap = None;
    for line in lines {
        // A pair may go on in the next line, but not in one that looks like a pair itself: every
        // gap from there on would be taken for a function.
        if let Some(half) = gap.take_if(|_| words(line).take(3).count() == 2) {
            problems.add(half, format!("the pair {HALF}"));
        }
        if !check_pairs(line, problems) {
            continue;
        }
        check_thousands(line, problems);
        for word in words(line) {
            match gap.take() {
                Some(gap) => events.extend(read_event(gap, word, problems)),
                None => gap = Some(word),
            }
        }
    }
    if let Some(half) = gap {
        problems.add(half, format!("the last pair {HALF}"));
    }
    events
}

fn read_event(gap: Piece, function: Piece, problems: &mut Problems) -> Option<Event> {
    let ticks = whole(gap.text)
        .ok_or_else(|| format!("the gap is {}; expected 1 or more ticks", quoted(gap.text)));
    let known = whole(function.text)
        .and_then(Function::from_number)
        .ok_or_else(|| format!("the function is {}; expected 0 to 14", quoted(function.text)));
    let (gap, function) = (problems.check(gap, ticks), problems.check(function, known));
    Some(Event { gap: gap?, function: function? })
}

fn read_seed(text: &str, problems: &mut Problems) -> u64 {
    let mut seed = None;
    for value in lines(text).filter_map(seed_text) {
        let shown = quoted(value.text);
        match (whole(value.text), seed) {
            (None, _) => {
                problems.add(value, format!("the seed is {shown}; expected 0 to {}", u64::MAX));
            }
            (Some(new), Some(old)) if new != old => {
                problems.add(value, format!("{shown} is a second seed; expected only one"));
            }
            (new, _) => seed = new,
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
