//! A game's verbs in two columns, as the help and the controls panel both list them.

use walris_core::Side;

use super::{Cell, Tint};
use crate::capitalised;
use crate::input::{Action, Verb};

/// Headings, then the verbs. `cap` takes a verb's place in the list, and is asked for each side
/// unless the verb `is_single`.
pub(super) fn verb_table<A: Action>(
    verbs: &[Verb<A>],
    is_single: impl Fn(&Verb<A>) -> bool,
    cap: impl Fn(usize, Side) -> Cell,
) -> Vec<Vec<Cell>> {
    let half = |index: usize| {
        let Some(verb) = verbs.get(index) else { return vec![Cell::gap().weight(3.8)] };
        let name = Cell::text(capitalised(verb.name)).weight(1.8);
        let [left, right] = Side::BOTH.map(|side| cap(index, side).tint(Tint::Side(side)));
        match is_single(verb) {
            true => vec![name, left.tint(Tint::Text).weight(2.0)],
            false => vec![name, left, right],
        }
    };
    let headings = |column: &[Verb<A>]| match column.iter().all(&is_single) {
        true => vec![Cell::gap().weight(1.8), Cell::strong("Both").centred().weight(2.0)],
        false => vec![Cell::gap().weight(1.8), Cell::side(Side::Left), Cell::side(Side::Right)],
    };
    let join = |left, right| [left, vec![Cell::gap().weight(0.3)], right].concat();
    let (first, second) = verbs.split_at(verbs.len().div_ceil(2));
    let rows = (0..first.len()).map(|row| join(half(row), half(first.len() + row)));
    [join(headings(first), headings(second))].into_iter().chain(rows).collect()
}
