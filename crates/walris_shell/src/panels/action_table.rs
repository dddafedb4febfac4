//! A game's actions in two columns, as the help and the controls panel both list them.

use walris_core::Side;
use walris_input::{Action, GameInput};
use walris_render::Tint;
use walris_text::{capitalised, tr};
use walris_ui::{Button, Label, Widget, widgets};

/// The rows of a table: headings, and then the actions.
///
/// `cap` takes an action's place in the list. It is asked for each side, unless the action `has_one_cap`.
pub(super) fn action_table<I: GameInput>(
    actions: &[Action<I>],
    has_one_cap: impl Fn(&Action<I>) -> bool,
    cap: impl Fn(usize, Side) -> Button,
) -> Vec<Vec<Widget>> {
    let has_sides = |column: &[Action<I>]| !column.iter().all(&has_one_cap);
    let headings = |column: &[Action<I>]| {
        if !has_sides(column) {
            widgets![Widget::Empty, Label::strong(tr!("both-heading")).centred()]
        } else {
            widgets![Widget::Empty, Label::side(Side::Left), Label::side(Side::Right)]
        }
    };
    let half_row = |column: &[Action<I>], index: usize| {
        let Some(action) = actions.get(index) else { return Vec::new() };
        let name = Label::body(capitalised(&action.label()));
        if !has_sides(column) {
            widgets![name, cap(index, Side::Left)]
        } else if has_one_cap(action) {
            widgets![name, cap(index, Side::Left), Widget::Covered]
        } else {
            let [left, right] = Side::BOTH.map(|side| cap(index, side).tint(Tint::Side(side)));
            widgets![name, left, right]
        }
    };
    let join =
        |first, second| [first, vec![Widget::Empty, Widget::Empty, Widget::Empty], second].concat();

    let (first, second) = actions.split_at(actions.len().div_ceil(2));
    let mut rows = vec![join(headings(first), headings(second))];
    for row in 0..first.len() {
        rows.push(join(half_row(first, row), half_row(second, first.len() + row)));
    }
    rows
}
