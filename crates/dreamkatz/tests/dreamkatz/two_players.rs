//! Two blocks at once.

use dreamkatz::rules::Action::{Cast, FastFall, Left, Right, Rotate};
use dreamkatz::rules::Spell::*;
use dreamkatz::rules::{CastError, Event, Game, Options};
use walris_core::Side;
use walris_session::Rules;

use crate::story::Step::{L, R, Wait};
use crate::story::{TWO, cast, places, start, story};

#[test]
fn a_new_block_waits_until_its_place_is_free() {
    let game = Game::new(TWO, 7);
    assert_eq!(game.block(Side::Right), None);
    assert_eq!(places(game.waiting_block(Side::Right).unwrap().cells()), [(2, 0), (3, 0), (4, 0)]);
    let strip = "
        ...LL...  ...LL...  ...RR...
        ........  ........  ...LL...
        ~";
    story(TWO, 0, &[Wait(49), Wait(1)], strip);
    let strip = "
        ...LL...  ....LL..  ...RRLL.
        ~";
    story(TWO, 0, &[L(Right), L(Right)], strip);
}

#[test]
fn the_block_that_has_waited_longer_appears_first() {
    let strip = "
        ..LLLL..  ...RR...
        ~";
    let (game, _) = story(TWO, 10, &[cast(NewBlock)], strip);
    assert!(game.waiting_block(Side::Left).is_some());
}

#[test]
fn each_player_steers_their_own_block_and_the_other_stops_it() {
    let strip = "
        LL.RR...  .LLRR...  .LLRR...  .LLRR...  .LL.RR..
        ~";
    story(TWO, 0, &[L(Right), L(Right), R(Left), R(Right)], strip);
}

#[test]
fn the_other_block_stops_a_turn_and_a_spell() {
    let strip = "
        ..RRR...  ..RRR...  ..RRR...
        ..LLL...  ..LLL...  ..LLL...
        ~";
    let (game, _) = story(Options { rotation: true, ..TWO }, 2, &[L(Rotate), cast(MoveUp)], strip);
    assert_eq!(game.mana(), 2);
    let strip = "
        ..LLRR..  .LLLRR..
        ~";
    story(TWO, 15, &[cast(LengthenBlock)], strip);
}

#[test]
fn a_block_on_the_other_one_waits_and_does_not_settle() {
    let strip = "
        LL......  LL......  LL......  ........
        .RR.....  .RR.....  .RR.....  LL......
        ........  ........  ........  .RR.....
        ~";
    story(TWO, 0, &[L(FastFall(true)), Wait(48), Wait(1)], strip);
}

#[test]
fn stacked_blocks_fall_in_the_same_tick_whichever_is_on_top() {
    let strip = "
        RR......  ........
        .LL.....  RR......
        ........  .LL.....
        ~";
    story(TWO, 0, &[Wait(50)], strip);
    story(TWO, 0, &[Wait(50)], &strip.replace('L', "x").replace('R', "L").replace('x', "R"));
}

#[test]
fn blocks_that_are_hooked_into_each_other_fall_as_one() {
    let strip = "
        LL......  ........
        LRRR....  LL......
        LL......  LRRR....
        ........  LL......
        ~";
    story(TWO, 0, &[Wait(50)], strip);
}

#[test]
fn hooked_blocks_settle_when_one_of_them_is_on_the_pile() {
    let strip = "
        ........  ...LL...
        ~
        LL......  ##......
        LRRR....  ####....
        LL.#....  ##.#....";
    story(TWO, 0, &[Wait(50)], strip);
}

#[test]
fn the_players_share_score_and_mana() {
    let strip = "
        ........  ...LL...  ...LL...
        ~
        LLLLRRRR  ........  ........";
    let (game, _) = story(TWO, 0, &[Wait(50), R(Cast(Freeze))], strip);
    assert_eq!((game.score(), game.mana()), (100, 5));
}

#[test]
fn a_spell_acts_on_the_casters_block() {
    let strip = "
        ........  ........  .....RR.  ...RR...
        LLL..RRR  LLL..RR.  LLL.....  LLL.....
        ~";
    let steps = [ShortenBlock, MoveUp, NewBlock].map(|spell| R(Cast(spell)));
    story(TWO, 99, &steps, strip);
}

#[test]
fn a_cut_replaces_only_the_casters_block() {
    let strip = "
        ........  ...RR...
        LLL..RRR  LLL.....
        ~
        #.......  ........";
    story(TWO, 30, &[R(Cast(CutLine))], strip);
}

#[test]
fn a_player_with_no_block_can_cast_only_on_the_pile_or_freeze() {
    let game = start(TWO, 99, "..LLLL.. .......# ~");
    for spell in [NewBlock, MoveUp, ShortenBlock, LengthenBlock] {
        assert_eq!(game.can_cast(Side::Right, spell), Err(CastError::Invalid));
    }
    for spell in [Freeze, CutLine, CutUpperHalf, VerticalCompress, HorizontalCompress] {
        assert_eq!(game.can_cast(Side::Right, spell), Ok(()));
    }
}

#[test]
fn freeze_stops_both_and_either_ends_it() {
    let strip = "
        LL...RR.  LL...RR.  LL...RR.  LL...RR.  LL...RR.  ........
        ........  ........  ........  ........  ........  LL...RR.
        ~";
    let steps = [cast(Freeze), R(Right), Wait(500), R(Cast(Freeze)), Wait(49)];
    assert!(story(TWO, 5, &steps, strip).1.contains(&Event::Thawed(Side::Right)));
}

#[test]
fn a_pile_that_a_line_drops_onto_the_other_block_replaces_it() {
    let strip = "
        ........  ........  ...LL...
        ~
        ###.....  ###.....  ........
        #RR.....  #RR.....  ###.....
        ######LL  ######LL  #.......";
    let (game, _) = story(TWO, 0, &[L(FastFall(true)), Wait(4)], strip);
    assert!(game.waiting_block(Side::Right).is_some());
}

#[test]
fn either_block_ends_the_game_and_nothing_falls_after_that() {
    let strip = "
        LL...RR.  ##...RR.
        #.......  #.......
        ~";
    assert!(story(TWO, 0, &[Wait(50)], strip).0.is_over());
    let strip = "
        ......RR  ......##
        LL.....#  .......#
        ........  LL......
        ~";
    assert!(story(TWO, 0, &[Wait(50)], strip).0.is_over());
}
