//! What the targets share: how they damage a file, and what they ask of a reader's problems.

use walris_core::Entry;
use walris_core::text::Problems;

/// Panics unless the problems are few, in order, short and safe to print.
pub fn check(problems: &Problems) {
    let problems = problems.as_slice();
    assert!(problems.len() <= 101 && problems.is_sorted_by_key(|problem| problem.line));
    for problem in problems {
        assert!(problem.line >= 1 && problem.message.contains("; expected "));
        assert!(problem.excerpt.get(problem.span.clone()).is_some());
        assert!(problem.excerpt.chars().count() < 140);
        assert!(problem.excerpt.chars().chain(problem.message.chars()).all(Entry::allows));
    }
}

/// The value, or `None` after checking that the refusal gives its reasons.
pub fn accepted<T>(result: Result<T, Problems>) -> Option<T> {
    let explained = |problems: Problems| {
        assert!(!problems.as_slice().is_empty());
        check(&problems);
    };
    result.map_err(explained).ok()
}

/// A sound file with a few edits: where to cut, how much, and what to put in. Random text is hardly ever RON.
pub fn spliced(sound: &str, edits: Vec<(u16, u8, &str)>) -> Vec<u8> {
    let mut bytes = sound.as_bytes().to_vec();
    for (at, cut, text) in edits.into_iter().take(6) {
        let start = usize::from(at) % (bytes.len() + 1);
        bytes.splice(start..bytes.len().min(start + usize::from(cut % 8)), text.bytes());
    }
    bytes
}
