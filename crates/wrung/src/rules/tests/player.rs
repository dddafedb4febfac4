//! Walking, climbing and falling.

use super::*;

#[test]
fn a_ladder_is_climbed_in_its_middle_and_left_only_at_a_platform() {
    film(
        "nkn hk nnnk",
        "
        : @    :      :      :      :
        :=|_|==:=|@|==:=|@|==:=|_|==:
        : |_|  : |_|  : |_|  : |_|  :
        : |_|  : |_|  : |_|  : |_|  :
        : |_|  : |_|  : |_|  : |_@  :
        :=|_|==:=|_|==:=|_|==:=|_|==:
        : |_|  : |_|  : |_|  : |_|  :
        : |_|  : |_|  : |_|  : |_|  :
        : |_|  : |_|  : |_|  : |_|  :
        :======:======:======:======:
        :      :      :      :      :
        :      :      :      :      :
        :a     :a     :a     :a     :
        :======:======:======:======:",
    );
}

#[test]
fn a_key_that_can_do_nothing_takes_no_turn_and_costs_nothing() {
    // A wall, no ladder, nothing to fill, and a hole that is complete.
    let game = film(
        "hunybm",
        "
        :@    a:@    a:
        := ====:= ====:",
    );
    assert_eq!(game.score(), 0);
}

#[test]
fn walking_into_a_monster_loses() {
    let game = film(
        "k",
        "
        :@a : a :
        :===:===:",
    );
    assert_eq!(game.state(), State::Lost);
}

#[test]
fn falling_into_a_monster_loses() {
    let game = film(
        "k",
        "
        :@  :   :
        := =:= =:
        :   :   :
        :   :   :
        : a : a :
        :===:===:",
    );
    assert_eq!(game.state(), State::Lost);
}

#[test]
fn monsters_move_once_for_each_line_that_the_player_falls() {
    let film = "
        :@      a: @    a :     a  :    a   :   a    :   a    :
        := ======:= ======:=@======:= ======:= ======:= ======:
        :        :        :        : @      :        :        :
        :        :        :        :        : @      :        :
        :        :        :        :        :        : @      :
        :========:========:========:========:========:========:";
    // It has no ladder to make for, so it stops when the player lands.
    let mut seen = Vec::new();
    game_in(1, 0, film).play_watched(Command::Walk(Side::Right), |game, _| seen.push(drawn(game)));
    assert_eq!(seen, screens(film)[1..]);
}

#[test]
fn a_fall_reports_each_line_and_the_landing() {
    use Event::{Fell, Landed, Walked};
    let mut game = game_in(
        1,
        0,
        "
        :@  :
        := =:
        :   :
        :   :
        :   :
        :===:
        :   :
        :   :
        :a  :
        :===:",
    );
    assert_eq!(press(&mut game, "k"), [Walked, Fell, Fell, Fell, Fell, Landed]);
}

#[test]
fn nobody_catches_a_ladder_in_a_fall() {
    film(
        "k",
        "
        :@    :     :
        := ===:= ===:
        :     :     :
        :     :     :
        :     : @   :
        :=|_|=:=|_|=:
        : |_| : |_| :
        : |_| : |_| :
        : |_| : |_| :
        :=====:=====:
        :     :     :
        :     :     :
        :a    :a    :
        :=====:=====:",
    );
}

#[test]
fn the_bottom_platform_leads_to_any_free_place_on_the_top_one() {
    let land = |seed| {
        let mut game = game_in(
            1,
            seed,
            "
        :  a  :
        :=====:
        :     :
        :     :
        :@    :
        := ===:",
        );
        let mut first = None;
        game.play_watched(Command::Walk(Side::Right), |game, events| {
            first = first.or(events.contains(&Event::CameRound).then(|| game.player()));
        });
        first.unwrap()
    };
    let places: std::collections::BTreeSet<Spot> = (0..100).map(land).collect();
    assert!(places.into_iter().eq([0, 1, 3, 4].map(|column| Spot::on(0, column))));
}

#[test]
fn a_fall_goes_on_through_a_hole_in_the_top_platform_but_not_for_ever() {
    // The monster has the only floor at the top, and nothing else would stop the player.
    let mut game = game_in(
        1,
        0,
        "
        :  a:
        :  =:
        :   :
        :   :
        :  @:
        :  =:",
    );
    let events = press(&mut game, "h");
    assert_eq!(events.iter().filter(|&&event| event == Event::CameRound).count(), 10);
    assert!(events.contains(&Event::Landed));
}
