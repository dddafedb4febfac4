//! Brackets around pairs of numbers. The readers take brackets for separators, and refuse those
//! that group the numbers in another way than as the pairs of one list.

use walris_text::tr;

use super::Problems;
use super::span::Span;
use super::words::{has_digit, words};

const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];
const MAX_DEPTH: usize = 16;

/// Reports brackets that hold half a pair or are nested too deeply. Returns true if none do.
pub(super) fn check_pairs(line: Span, problems: &mut Problems) -> bool {
    let mut depth = 0;
    let mut innermost_start = None;
    let mut is_valid = true;
    for (at, bracket) in line.text.match_indices(|c| OPENING.contains(&c) || CLOSING.contains(&c)) {
        if bracket.starts_with(OPENING) {
            depth += 1;
            innermost_start = Some(at);
            if depth > MAX_DEPTH {
                problems
                    .add(line.part(bracket), || tr!("problem-brackets-too-deep", most = MAX_DEPTH));
                return false;
            }
            continue;
        }
        depth = depth.saturating_sub(1);
        if let Some(start) = innermost_start.take() {
            let group = line.part(&line.text[start..=at]);
            if words(group).count() % 2 == 1 {
                problems.add(group, || tr!("problem-brackets-half-pair"));
                is_valid = false;
            }
        }
    }
    is_valid
}

/// Whether a list of pairs ends and more numbers follow, as in `[[0,0]], [[1,1]]`.
pub(super) fn has_second_list(line: &str) -> bool {
    // Two closing brackets in a row leave a blank part between them, and end a list.
    let mut parts = line.split(CLOSING);
    parts.by_ref().any(|part| part.trim().is_empty()) && parts.any(has_digit)
}
