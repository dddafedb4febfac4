//! Digging, filling, and what holes do to monsters.

use super::*;

#[test]
fn three_digs_make_a_hole_and_a_fill_undoes_one_at_a_point_each() {
    let game = film(
        "b b bm y yyi",
        "
        : @ : @ : @ : @ : @ : @ :
        :===:-==:_==: =-:_=-:===:
        :   :   :   :   :   :   :
        :   :   :   :   :   :   :
        :a  :a  :a  :a  :a  :a  :
        :===:===:===:===:===:===:",
    );
    assert_eq!(game.score(), -8);
}

#[test]
fn ladders_cannot_be_dug_nor_dug_from() {
    let game = film(
        "m kknbm nnnhhm",
        "
        :@   :@   :    :    :
        :=|_|:=|_|:=|@|:=|_|:
        : |_|: |_|: |_|: |_|:
        : |_|: |_|: |_|: |_|:
        : |_|: |_|: |_|:@|_|:
        :====:====:====:====:
        :    :    :    :    :
        :    :    :    :    :
        :a   :a   :a   :a   :
        :====:====:====:====:",
    );
    assert_eq!(game.score(), 0);
}

/// In how many of 6,000 seeded games these keys make a hole give way.
fn times_giving_way(keys: &str, film: &str) -> usize {
    let gives_way = |&seed: &u64| {
        let mut game = game_in(1, seed, film);
        let gave_way = press(&mut game, keys).contains(&Event::GaveWay);
        assert_eq!(game.field.holes.values().all(|&digs| digs == 3), gave_way);
        gave_way
    };
    (0..6000).filter(gives_way).count()
}

#[test]
fn a_partial_hole_gives_way_once_or_twice_in_three_and_is_then_complete() {
    let entering = "
        :@  :
        :=?=:
        :   :
        :   :
        :   :
        :===:
        :   :
        :   :
        :a  :
        :===:";
    let landing = "
        :@  :
        := =:
        :   :
        :   :
        :   :
        :=?=:
        :   :
        :   :
        :   :
        :===:
        :   :
        :   :
        :a  :
        :===:";
    let monster = "
        :b     @:
        :=?=====:
        :       :
        :       :
        :       :
        :=======:";
    for (glyph, expected) in [("-", 2000), ("_", 4000)] {
        // The waits would raise the count if the chance were rolled again.
        for (keys, film) in [("kjjj", entering), ("kjjj", landing), ("jjj", monster)] {
            let times = times_giving_way(keys, &film.replace('?', glyph));
            assert!(times.abs_diff(expected) < 120, "{times} times in {film}");
        }
    }
}

#[test]
fn an_a_dies_through_any_hole_and_that_clears_the_round() {
    let game = film(
        "j j jj j",
        "
        :a @: a@:  @:  @:  @:
        := =:= =:=a=:= =:= =:
        :   :   :   :   :   :
        :   :   :   : a :   :
        :   :   :   :   :   :
        :===:===:===:===:===:",
    );
    assert_eq!((game.state(), game.score()), (State::Cleared, 1));
}

#[test]
fn a_b_survives_one_hole_at_a_time() {
    let game = film(
        "jjjjj",
        "
        :b @:  @:
        := =:= =:
        :   :   :
        :   :   :
        :   : b :
        :===:===:",
    );
    assert_eq!((game.state(), game.score()), (State::Playing, 0));
}

#[test]
fn a_b_dies_through_two_aligned_holes() {
    let game = film(
        "jjjjj jjj j",
        "
        :b @:  @:  @:  @:
        := =:= =:= =:= =:
        :   :   :   :   :
        :   :   :   :   :
        :   : b :   :   :
        := =:= =:= =:= =:
        :   :   :   :   :
        :   :   : b :   :
        :   :   :   :   :
        :===:===:===:===:",
    );
    assert_eq!((game.state(), game.score()), (State::Cleared, 2));
}

#[test]
fn two_drops_do_not_add_up() {
    // It lands, makes for the ladder, and falls again.
    film(
        "jjjjj jjjjj",
        "
        :b @    :  @    :  @    :
        := ==|_|:= ==|_|:= ==|_|:
        :    |_|:    |_|:    |_|:
        :    |_|:    |_|:    |_|:
        :    |_|: b  |_|:    |_|:
        :== ====:== ====:== ====:
        :       :       :       :
        :       :       :       :
        :       :       :  b    :
        :=======:=======:=======:",
    );
}

#[test]
fn completing_a_hole_drops_whoever_stands_there() {
    film(
        "b",
        "
        :a@: @:
        :_=:a=:
        :  :  :
        :  :  :
        :  :  :
        :==:==:",
    );
}

#[test]
fn a_fill_comes_too_late_for_a_monster_that_has_stepped_on_the_hole() {
    film(
        "j yj",
        "
        :a @: a@:  @:
        := =:= =:=_=:
        :   :   : a :
        :   :   :   :
        :   :   :   :
        :===:===:===:",
    );
}

#[test]
fn a_falling_monster_waits_for_its_landing_place() {
    film(
        "jjjjjjjj",
        "
        :b @:  @:
        := =:= =:
        :   :   :
        :   : b :
        : c : c :
        :===:===:",
    );
}

#[test]
fn a_monster_that_dies_on_landing_eats_nobody_but_a_survivor_does() {
    let film = "
        :?     :
        := =|_|:
        :   |_|:
        :   |_|:
        : @ |_|:
        :======:";
    for (monster, state) in [("a", State::Cleared), ("b", State::Lost)] {
        let mut game = game_in(1, 0, &film.replace('?', monster));
        press(&mut game, "jjjjj");
        assert_eq!(game.state(), state);
    }
}

#[test]
fn the_bottom_platform_kills_nobody_and_the_count_starts_again() {
    let film = "
        :      :
        :======:
        :      :
        :      :
        :? @   :
        := ====:";
    let mut game = game_in(1, 0, &film.replace('?', "a"));
    assert!(press(&mut game, "jjj").ends_with(&[Event::CameRound, Event::MonsterSurvived]));
    assert_eq!(game.monsters[0].spot.line, 0);

    // One hole at the top is then one hole, not two.
    for (monster, dies) in [("a", true), ("b", false)] {
        let mut game = game_in(1, 0, &film.replace('?', monster));
        press(&mut game, "jj");
        game.field.holes.clear();
        (0..6).for_each(|column| game.field.set_digs(Spot::on(0, column), 3));
        press(&mut game, "jjjjj");
        assert_eq!(game.state() == State::Cleared, dies);
    }
}

#[test]
fn every_monster_of_every_round_dies_in_that_rounds_shaft() {
    for (seed, round) in (0..).zip((1..=70).cycle().take(280)) {
        let size = Size::nearest(40 + seed % 61, 16 + seed % 23);
        let start = Game::at_round(size, round, seed.into());
        let shaft = |column| (0..size.most_strength()).map(move |it| Spot::on(it, column));
        let is_earth = |spot| start.field.floor(spot) == Some(Floor::Earth(0));
        let is_shaft = |&left: &u16| (left..left + 4).flat_map(shaft).all(is_earth);
        let left = (0..size.columns - 3).find(is_shaft).unwrap();
        for monster in &start.monsters {
            let mut game = start.clone();
            (game.player, game.platform) = (Spot::on(0, left), 0);
            game.monsters = vec![Monster { spot: Spot::on(0, left + 3), ..*monster }];
            shaft(left + 2)
                .chain([Spot::on(0, left + 1)])
                .for_each(|it| game.field.set_digs(it, 3));
            press(&mut game, &"j".repeat(size.lines.into()));
            assert_eq!(game.state(), State::Cleared, "{monster:?} in round {round}");
        }
    }
}
