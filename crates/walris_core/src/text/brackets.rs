//! Brackets around pairs. They only separate numbers, but must not say something else than those.

use super::Problems;
use super::piece::Piece;
use super::words::{has_digit, words};

const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];
const MOST_DEPTH: usize = 16;

/// Reports brackets that hold half a pair or are nested too deeply, and says whether all is well.
pub(super) fn check_pairs(line: Piece, problems: &mut Problems) -> bool {
    let (mut depth, mut opened, mut is_well) = (0, None, true);
    for (at, bracket) in line.text.match_indices(|c| OPENING.contains(&c) || CLOSING.contains(&c)) {
        if bracket.starts_with(OPENING) {
            (depth, opened) = (depth + 1, Some(at));
            if depth > MOST_DEPTH {
                let fault =
                    format!("the brackets are too deep; expected at most {MOST_DEPTH} levels");
                problems.add(line.part(bracket), fault);
                return false;
            }
            continue;
        }
        depth = depth.saturating_sub(1);
        let group = opened.take().map(|start| line.part(&line.text[start..=at]));
        if let Some(group) = group.filter(|&group| words(group).count() % 2 == 1) {
            problems.add(group, "the brackets hold half a pair; expected two numbers to a pair");
            is_well = false;
        }
    }
    is_well
}

/// Whether a list of pairs ends and more numbers follow, as in `[[0,0]], [[1,1]]`.
pub(super) fn has_second_list(line: &str) -> bool {
    let mut parts = line.split(CLOSING);
    parts.by_ref().any(|part| part.trim().is_empty()) && parts.any(has_digit)
}
