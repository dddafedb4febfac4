//! Games that are built from drawings.

use dreamkatz::rules::{BoardError, Game};
use walris_core::Side;

use crate::story::{PLAIN, TWO, start};

#[test]
fn missing_rows_go_at_the_gap_or_else_at_the_top() {
    let empty = "........\n".repeat(14);
    assert_eq!(
        start(PLAIN, 0, "LL...... ~ 3#......").board(),
        format!("LL......\n{empty}##......\n")
    );
    assert_eq!(
        start(PLAIN, 0, "LL...... 3#......").board(),
        format!("{empty}LL......\n##......\n")
    );
}

#[test]
fn a_board_reads_back_as_it_is_drawn() {
    let game = start(TWO, 12, ".L...... LLL..RR. ~ #.##....");
    assert_eq!(start(TWO, 12, &game.board()), game);
}

#[test]
fn a_bad_board_is_refused_with_its_fault() {
    let tall = "........ ".repeat(17);
    for (board, error) in [
        (&tall[..], BoardError::Height(17)),
        ("...", BoardError::Width("...".into())),
        ("~ ~", BoardError::Width("~".into())),
        ("é.......", BoardError::Symbol('é')),
        ("7.......", BoardError::Symbol('7')),
        ("L.L.....", BoardError::Block(Side::Left)),
        ("LLLLLLLL", BoardError::Block(Side::Left)),
        ("RR......", BoardError::NoSecondPlayer),
        ("########", BoardError::Pile),
        ("#....... ~", BoardError::Pile),
    ] {
        assert_eq!(Game::from_board(PLAIN, 0, 0, board), Err(error));
    }
}
