//! Dealing, steering and holding.

use cooperate::rules::Tetromino::{I, O, T};
use cooperate::rules::Turn::{Anticlockwise, Clockwise};
use cooperate::rules::{Block, DrawingError, Facing, Piece, Tetromino};
use walris_core::Side::{Left, Right};

use super::*;

#[test]
fn pieces_appear_centred_in_the_hidden_rows() {
    let mut game = game("").with_next(Left, &[O]).with_next(Right, &[T]);
    wait(&mut game, 1);
    let hidden = "
        ....oo....|....t.....
        ....oo....|...ttt.... ";
    assert_shows(&game, &(hidden.to_owned() + &"..........|.......... ".repeat(20)));
}

#[test]
fn both_players_meet_the_same_bags_of_seven_at_their_own_pace() {
    let mut game = game("");
    wait(&mut game, 1);
    let [left, right] = Side::BOTH.map(|side| {
        [(); 7].map(|()| {
            let dealt = game.piece(side).unwrap().tetromino;
            hard_drop(&mut game, side);
            dealt
        })
    });
    assert_eq!(left, right);
    assert!(Tetromino::ALL.iter().all(|tetromino| left.contains(tetromino)));
    assert_eq!(game.next(Left), game.next(Right));
}

#[test]
fn no_move_crosses_the_divider() {
    let mut game = game("......iiii|..........");
    play(&mut game, &[(Left, Move::Right)]);
    assert_shows(&game, "......iiii|..........");
}

#[test]
fn a_turn_kicks_off_the_divider() {
    let mut game = game(
        "
        .........t|t.........
        ........tt|tt........
        .........t|t.........",
    );
    play(&mut game, &[(Left, Move::Turn(Clockwise)), (Right, Move::Turn(Anticlockwise))]);
    assert_shows(
        &game,
        "
        ........t.|.t........
        .......ttt|ttt.......
        ..........|..........",
    );
}

#[test]
fn no_kick_crosses_the_divider() {
    let drawing = "
        ########..|..........
        ########.#|..........
        ########i#|..........
        ########i#|..........
        ########i#|..........
        ########i#|..........";
    let against = "
        #########i|..........
        #########i|..........
        #########i|..........
        #########i|..........";
    for drawing in [drawing, against] {
        for turn in [Clockwise, Anticlockwise] {
            let mut game = game(drawing);
            play(&mut game, &[(Left, Move::Turn(turn))]);
            assert_shows(&game, drawing);
        }
    }
}

#[test]
fn kicks_follow_the_tables_of_the_super_rotation_system() {
    // Clockwise from each facing. The way back tries the opposite shifts.
    let common = [
        [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
        [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
        [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
        [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
    ];
    let long = [
        [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
        [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
        [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
        [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
    ];
    let kicks = |piece: Piece, turn| {
        let first = piece.turns(turn).next().unwrap().pivot;
        Vec::from_iter(piece.turns(turn).map(|to| (to.pivot.x - first.x, to.pivot.y - first.y)))
    };
    for tetromino in Tetromino::ALL {
        let start = Piece::new(Left, tetromino);
        let mut piece = start;
        for place in 0..Facing::ALL.len() {
            let turned = piece.turns(Clockwise).next().unwrap();
            let expected = match tetromino {
                O => &[(0, 0)][..],
                I => &long[place],
                _ => &common[place],
            };
            assert_eq!(kicks(piece, Clockwise), expected);
            let back = Vec::from_iter(expected.iter().map(|(x, y)| (-x, -y)));
            assert_eq!(kicks(turned, Anticlockwise), back);
            assert!(tetromino != O || turned.cells().iter().all(|at| start.cells().contains(at)));
            piece = turned;
        }
        assert_eq!(piece, start);
    }
}

#[test]
fn a_hard_drop_locks_on_the_ghost_and_the_cells_remember_their_owner() {
    let mut game = game(
        "
        ..........|iiii......
        ..........|..........
        ..........|.#........",
    );
    let ghost = game.ghost(Right).unwrap();
    let events = play(&mut game, &[(Right, Move::HardDrop), (Right, Move::Right)]);
    assert!(events.contains(&Event::Locked(ghost)));
    assert_shows(
        &game,
        "
        ..........|####......
        ..........|.#........",
    );
    assert_eq!(game.board().block(Cell::new(10, 1)), Some(Block { owner: Right, tetromino: I }));
}

#[test]
fn each_piece_allows_one_hold() {
    let mut game = game("iiii......|..........").with_next(Left, &[T, O]);
    let hands = |game: &Game| (game.piece(Left).unwrap().tetromino, game.held(Left));
    play(&mut game, &[(Left, Move::Hold), (Left, Move::Hold)]);
    assert_eq!(hands(&game), (T, Some(I)));
    assert!(game.is_hold_spent(Left) && !game.is_hold_spent(Right));
    hard_drop(&mut game, Left);
    play(&mut game, &[(Left, Move::Hold)]);
    assert_eq!(hands(&game), (I, Some(O)));
}

#[test]
fn a_bad_drawing_says_what_is_wrong() {
    let error = |drawing: &str| Game::from_drawing(Options::default(), 0, drawing).unwrap_err();
    assert_eq!(error("...|..."), DrawingError::Row(1));
    assert_eq!(error("é.........|.........."), DrawingError::Cell('é'));
    assert_eq!(error("tttt......|.........."), DrawingError::Piece(Left));
    assert_eq!(error(&"..........|.......... ".repeat(23)), DrawingError::TooTall);
}
