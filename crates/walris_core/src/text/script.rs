//! `demo.txt`.

use super::Problems;
use super::words::{lines, numbered_words, quoted, split_comment, whole};
use crate::{Event, Function, Script};

/// Reads pairs of a gap in ticks and a function number, and the seed of a `# seed: N` comment.
///
/// # Errors
///
/// For each gap below 1, unknown function or unreadable seed, and for half a pair.
pub fn read_script(text: &str) -> Result<Script, Problems> {
    let mut problems = Problems::default();
    let mut events = Vec::new();
    let mut words = numbered_words(text);
    while let Some((line, word)) = words.next() {
        let gap = whole(word)
            .ok_or_else(|| format!("the gap is {}; expected 1 or more ticks", quoted(word)));
        let gap = problems.check(line, gap);
        let Some((line, word)) = words.next() else {
            problems.add(line, "the last pair is only half there; expected a gap, then a function");
            break;
        };
        let function = whole(word)
            .and_then(Function::from_number)
            .ok_or_else(|| format!("the function is {}; expected 0 to 14", quoted(word)));
        let function = problems.check(line, function);
        events.extend(gap.zip(function).map(|(gap, function)| Event { gap, function }));
    }
    let seed = read_seed(text, &mut problems);
    problems.or(Some(Script { seed, events }))
}

fn read_seed(text: &str, problems: &mut Problems) -> u64 {
    let mut seed = None;
    for (number, line) in lines(text) {
        let Some((label, value)) = split_comment(line).1.split_once([':', '=']) else { continue };
        if !label.trim().eq_ignore_ascii_case("seed") {
            continue;
        }
        let shown = quoted(value.trim());
        match (whole(value.trim()), seed) {
            (None, _) => {
                problems.add(number, format!("the seed is {shown}; expected 0 to {}", u64::MAX));
            }
            (Some(new), Some(old)) if new != old => {
                problems.add(number, format!("{shown} is a second seed; expected only one"));
            }
            (new, _) => seed = new,
        }
    }
    seed.unwrap_or(0)
}

/// Writes the seed as a comment, then one pair a line.
pub fn write_script(script: &Script) -> String {
    let pairs =
        script.events.iter().map(|event| format!("{} {}\n", event.gap, event.function.number()));
    format!("# seed: {}\n{}", script.seed, pairs.collect::<String>())
}
