//! Each spell's effect, cost and invalid cases.

use dreamkatz::rules::Action::{FastFall, Left, Rotate};
use dreamkatz::rules::Spell::*;
use dreamkatz::rules::{CastError, Change, Event, Game, Spell};
use walris_core::Side;
use walris_session::Rules;

use crate::story::Step::{L, Wait};
use crate::story::{PLAIN, ROTATION, cast, changes, places, start, story, take};

/// A board on which every spell is valid, and only Cut Line earns mana.
const OPEN: &str = "........ ..LLL... .......# ~ .#......";

/// Checks that casting is refused for this reason, and changes no more than waiting does.
#[track_caller]
fn assert_refused(mut game: Game, spell: Spell, why: CastError) {
    let mut idle = game.clone();
    assert_eq!(game.can_cast(Side::Left, spell), Err(why));
    assert_eq!(take(&mut game, cast(spell)), [Event::Refused { side: Side::Left, spell, why }]);
    take(&mut idle, Wait(1));
    assert_eq!(game, idle);
}

#[track_caller]
fn assert_invalid(spell: Spell, board: &str) {
    assert_refused(start(PLAIN, 99, board), spell, CastError::Invalid);
}

/// The cells of the first event, which must be a cast.
fn touched(events: &[Event]) -> Vec<(i32, i32)> {
    let Event::Cast { cells, .. } = &events[0] else { panic!("{events:?}") };
    places(cells)
}

#[test]
fn each_spell_takes_its_cost_and_is_refused_with_one_mana_less() {
    let table = [
        (Freeze, 5),
        (NewBlock, 10),
        (MoveUp, 2),
        (ShortenBlock, 15),
        (LengthenBlock, 15),
        (CutLine, 30),
        (CutUpperHalf, 30),
        (VerticalCompress, 40),
        (HorizontalCompress, 40),
    ];
    assert_eq!(Spell::ALL.map(|spell| (spell, spell.cost())), table);
    for (place, spell) in Spell::ALL.into_iter().enumerate() {
        assert_eq!(spell as usize, place);
        let mut game = start(PLAIN, spell.cost(), OPEN);
        assert_eq!(game.can_cast(Side::Left, spell), Ok(()));
        take(&mut game, cast(spell));
        assert_eq!(game.mana(), if spell == CutLine { 10 } else { 0 }, "{spell:?}");
        assert_refused(start(PLAIN, spell.cost() - 1, OPEN), spell, CastError::TooLittleMana);
    }
}

#[test]
fn freeze_stops_falling_and_steering_until_it_is_cast_again_for_free() {
    let strip = "
        ........  ........  ........  ........  ........  ........  ........  ........
        ..LLL...  ..LLL...  ..LLL...  ..LLL...  ..LLL...  ..LLL...  ..LLL...  ........
        ........  ........  ........  ........  ........  ........  ........  ..LLL...
        ~";
    let steps = [cast(Freeze), Wait(500), L(Left), L(Rotate), cast(Freeze), Wait(48), Wait(1)];
    let (game, events) = story(ROTATION, 5, &steps, strip);
    assert_eq!(touched(&events), [(2, 1), (3, 1), (4, 1)]);
    assert_eq!(events[1], Event::Thawed(Side::Left));
    assert_eq!((game.is_frozen(), game.mana()), (false, 0));
}

#[test]
fn no_other_spell_works_while_frozen() {
    let mut game = start(PLAIN, 99, OPEN);
    take(&mut game, cast(Freeze));
    assert!(game.is_frozen());
    for &spell in &Spell::ALL[1..] {
        assert_refused(game.clone(), spell, CastError::Frozen);
    }
}

#[test]
fn fast_fall_that_is_let_go_while_frozen_stays_off() {
    let strip = "
        LL......  LL......  LL......  LL......  LL......  LL......  LL......
        ~";
    let (hold, release) = (L(FastFall(true)), L(FastFall(false)));
    story(PLAIN, 5, &[hold, cast(Freeze), Wait(99), release, cast(Freeze), Wait(40)], strip);
}

#[test]
fn new_block_destroys_the_block_and_a_new_one_starts_to_fall() {
    let strip = "
        ........  ........  ...LL...  ...LL...  ........
        ........  ........  ........  ........  ...LL...
        LLL.....  LLL.....  ........  ........  ........
        ~";
    let (_, events) = story(PLAIN, 10, &[Wait(30), cast(NewBlock), Wait(49), Wait(1)], strip);
    assert_eq!(touched(&events), [(0, 2), (1, 2), (2, 2)]);
    assert_eq!(changes(&events), [Change::Destroyed, Change::Appeared, Change::Fell]);
}

#[test]
fn move_up_lifts_the_block_one_row_and_gives_it_that_rows_whole_time() {
    let strip = "
        ~
        ........  ........  ..LLL...  ..LLL...  ........
        ##LLL...  ##LLL...  ##......  ##......  ##LLL...";
    let (_, events) = story(PLAIN, 2, &[Wait(48), cast(MoveUp), Wait(49), Wait(1)], strip);
    assert_eq!(touched(&events), [(2, 14), (3, 14), (4, 14)]);
    assert_eq!(changes(&events), [Change::Lifted, Change::Fell]);
}

#[test]
fn move_up_is_invalid_in_the_top_row_and_under_the_pile() {
    assert_invalid(MoveUp, "..LLL... ~");
    assert_invalid(
        MoveUp,
        "###.....
         #.LLL...",
    );
}

#[test]
fn shorten_takes_the_right_end_until_one_cell_is_left() {
    let strip = "
        ..LLL...  ..LL....  ..L.....
        ~";
    let (_, events) = story(PLAIN, 30, &[cast(ShortenBlock); 2], strip);
    assert_eq!(touched(&events), [(4, 0)]);
    assert_eq!(changes(&events), [Change::Resized; 2]);
    assert_invalid(ShortenBlock, "..L.....");
}

#[test]
fn lengthen_adds_to_the_right_or_else_to_the_left() {
    let strip = "
        .....LL.  .....LLL  ....LLLL
        ~";
    assert_eq!(touched(&story(PLAIN, 30, &[cast(LengthenBlock); 2], strip).1), [(7, 0)]);
    let strip = "
        ~
        ..LL#...  .LLL#...";
    story(PLAIN, 15, &[cast(LengthenBlock)], strip);
}

#[test]
fn lengthen_is_invalid_at_seven_and_with_no_room() {
    assert_eq!(start(PLAIN, 15, "LLLLLL..").can_cast(Side::Left, LengthenBlock), Ok(()));
    assert_invalid(LengthenBlock, "LLLLLLL.");
    assert_invalid(LengthenBlock, "LLL#....");
}

#[test]
fn an_upright_bar_is_resized_at_its_top_end_or_lengthened_at_the_other() {
    let strip = "
        ........  ........  ........  ...L....  ...L....
        ...L....  ........  ...L....  ...L....  ...L....
        ...L....  ...L....  ...L....  ...L....  ...L....
        ...L....  ...L....  ...L....  ...L....  ...L....
        ........  ........  ........  ........  ...L....
        ~";
    let longer = cast(LengthenBlock);
    story(ROTATION, 60, &[cast(ShortenBlock), longer, longer, longer], strip);
}

#[test]
fn only_a_straight_bar_can_be_resized() {
    for spell in [ShortenBlock, LengthenBlock] {
        assert_invalid(
            spell,
            "..L.....
             ..LLL...",
        );
    }
}

#[test]
fn cut_line_clears_the_bottom_line_pays_for_it_and_replaces_the_block() {
    let strip = "
        ........  ...LL...
        LLL.....  ........
        ~
        .##.....  ........
        ..###...  .##.....
        #.#....#  ..###...";
    let (game, events) = story(PLAIN, 30, &[cast(CutLine)], strip);
    assert_eq!(touched(&events), [(0, 15), (2, 15), (7, 15)]);
    assert_eq!((game.lines(), game.score(), game.mana()), (1, 100, 10));
}

#[test]
fn cut_upper_half_takes_the_top_eight_rows_pays_nothing_and_replaces_the_block() {
    let strip = format!(
        "........  ...LL...
         .....LLL  ........
         ~
         ##......  ........
         .##.....  ........{}",
        "\n..##....  ..##....".repeat(8)
    );
    let (game, events) = story(PLAIN, 30, &[cast(CutUpperHalf)], &strip);
    assert_eq!(touched(&events), [(0, 6), (1, 6), (1, 7), (2, 7)]);
    assert_eq!((game.lines(), game.score(), game.mana()), (0, 0, 0));
}

#[test]
fn cut_upper_half_is_invalid_with_the_whole_pile_in_the_lower_half() {
    assert_invalid(CutUpperHalf, &"..##.... ".repeat(8));
}

#[test]
fn vertical_compress_drops_every_cell_as_far_as_it_goes() {
    let strip = "
        LLL.....  LLL.....
        ~
        .###....  ........
        ...##...  ...##...
        ##..#...  ##.##...
        #..##..#  #####..#";
    story(PLAIN, 40, &[cast(VerticalCompress)], strip);
}

#[test]
fn lines_that_a_compress_completes_clear_and_pay() {
    let strip = "
        LLL.....  LLL.....
        ~
        ###.....  ........
        ####....  ........
        ...#####  ........
        ..######  ..##....";
    let (game, events) = story(PLAIN, 40, &[cast(VerticalCompress)], strip);
    assert_eq!(touched(&events), [(0, 15), (0, 14), (1, 15), (1, 14), (2, 14), (2, 13)]);
    assert_eq!((game.lines(), game.score(), game.mana()), (2, 200, 20));
}

#[test]
fn horizontal_compress_slides_every_cell_to_the_left() {
    let strip = "
        LLL.....  LLL.....
        ~
        ......##  ##......
        #.#.#..#  ####....";
    let (_, events) = story(PLAIN, 40, &[cast(HorizontalCompress)], strip);
    assert_eq!(touched(&events), [(0, 14), (1, 14), (1, 15), (2, 15), (3, 15)]);
}

#[test]
fn cut_line_and_the_compresses_are_invalid_with_no_pile() {
    for spell in [CutLine, VerticalCompress, HorizontalCompress] {
        assert_invalid(spell, "..LLL... ~");
    }
}

#[test]
fn a_pile_that_is_compressed_onto_the_block_replaces_it() {
    let strip = "
        ........  ...LL...
        ~
        ###.....  #.......
        #.LL....  ###.....";
    story(PLAIN, 40, &[cast(VerticalCompress)], strip);
    let strip = "
        ........  ...LL...
        ~
        .LL...##  ##......";
    story(PLAIN, 40, &[cast(HorizontalCompress)], strip);
}

#[test]
fn no_spell_can_be_cast_after_the_end_or_by_a_side_that_does_not_play() {
    let running = start(PLAIN, 99, OPEN);
    let mut ended = start(PLAIN, 99, "LL...... #....... ~");
    take(&mut ended, Wait(50));
    for spell in Spell::ALL {
        assert_eq!(running.can_cast(Side::Right, spell), Err(CastError::Invalid));
        assert_eq!(ended.can_cast(Side::Left, spell), Err(CastError::Invalid));
    }
}
