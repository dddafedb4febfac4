//! Which side built each tile.

use walris_core::{Area, Cell, Function, Session, Side, text};

use crate::{press, setup, wait};

/// One line a row: `L` and `R` are the sides' tiles, `#` is nobody's, and `F` holds a fish.
pub fn builders(area: &Area) -> Vec<String> {
    let symbol = |cell| match area.builder(cell) {
        Some(Side::Left) => 'L',
        Some(Side::Right) => 'R',
        None if area.has_fish(cell) => 'F',
        None if area.tile(cell).is_some() => '#',
        None => '.',
    };
    let row = |y| (0..area.width()).map(|x| symbol(Cell::new(x, y))).collect();
    (0..area.height()).map(row).collect()
}

#[test]
fn a_tile_keeps_its_builder_as_it_slides_and_a_wall_leaves_none_behind() {
    let setup = setup("100 10 2 20 10", "0 0");
    let first_tiles = text::read_board("..........\n....1.....", setup.config()).unwrap();
    let mut session = Session::new(setup.with_first_tiles(first_tiles).unwrap(), 0);
    press(&mut session, &[Function::Pause]);
    while session.game().walls() == 0 {
        wait(&mut session, 1);
    }
    assert_eq!(builders(session.game().area()), [".....R....", ".........."]);
    wait(&mut session, 5);
    assert_eq!(builders(session.game().area()), ["....LRR...", ".........."]);
    assert_eq!(session.game().area().builder(Cell::new(-1, 99)), None);
}

#[test]
fn the_tiles_that_a_game_begins_with_are_nobodys_and_builders_change_no_text() {
    let setup = setup("100 10 2 20 10", "0 0");
    let mut played = Session::new(setup.clone(), 0);
    press(&mut played, &[Function::Pause]);
    wait(&mut played, 5);
    let area = played.game().area();
    assert_eq!(builders(area)[0], "....LR....");
    assert_eq!(text::read_board(&area.to_string(), setup.config()).unwrap(), *area);

    let prepared = Session::new(setup.with_first_tiles(area.clone()).unwrap(), 0);
    assert_eq!(builders(prepared.game().area())[0], "....##....");
}
