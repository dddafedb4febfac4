//! Where a long wait or a run stops. Each film has the screen before it and the screen after it.

use super::*;

const LEFT: Series = Series::Run(Side::Left);
const RIGHT: Series = Series::Run(Side::Right);

/// Checks that a series leads from a film's first screen to its last, and returns why it stopped.
#[track_caller]
fn stop_in(round: u32, series: Series, film: &str) -> Stop {
    let mut game = game_in(round, 0, film);
    let plan = series.plan(&game);
    for _ in 0..plan.turns {
        game.play(series.command()).unwrap();
    }
    assert_eq!(drawn(&game), screens(film).pop().unwrap(), "{plan:?}");
    plan.stop
}

#[track_caller]
fn stop(series: Series, film: &str) -> Stop {
    stop_in(1, series, film)
}

/// Checks that a series takes no turn, whatever the random numbers.
#[track_caller]
fn assert_too_dangerous(series: Series, game: &Game) {
    for seed in 0..20 {
        let mut game = game.clone();
        game.reseed(seed);
        assert_eq!(series.plan(&game), Plan { turns: 0, stop: Stop::Danger });
    }
}

#[test]
fn a_wait_stops_with_time_left_to_dig_a_hole() {
    let scene = "
        :@       a:@   a    :
        :=========:=========:";
    assert_eq!(stop(Series::Wait, scene), Stop::Danger);
}

#[test]
fn a_wait_behind_a_hole_lasts_until_the_monster_falls_in() {
    let scene = "
        :@      a:@a      :
        := ======:= ======:";
    assert_eq!(stop(Series::Wait, scene), Stop::MonsterFell);
}

#[test]
fn a_partly_dug_hole_is_no_protection() {
    let scene = "
        :@   a:
        :=_===:";
    assert_too_dangerous(Series::Wait, &game_in(1, 0, scene));
}

#[test]
fn a_leaper_is_a_danger_behind_one_hole_but_not_behind_two() {
    let one_hole = "
        :@       A:@    A   :
        := =======:= =======:";
    assert_eq!(stop(Series::Wait, one_hole), Stop::Danger);
    let two_holes = "
        :@       A:@ A      :
        :=  ======:=  ======:";
    assert_eq!(stop(Series::Wait, two_holes), Stop::MonsterFell);
}

#[test]
fn a_wait_stops_when_a_monster_lands() {
    let scene = |first, second| {
        let film = format!(
            "
            :@{first} :@  :
            := =:= =:
            :   :   :
            :   :   :
            :  a: {second}a:
            :===:===:"
        );
        let mut game = game_in(1, 0, &film);
        game.monsters[0].drop = Some(1);
        let plan = Series::Wait.plan(&game);
        press(&mut game, &"j".repeat(plan.turns.into()));
        assert_eq!(drawn(&game), screens(&film)[1]);
        plan
    };
    assert_eq!(scene('a', ' '), Plan { turns: 4, stop: Stop::MonsterDied });
    assert_eq!(scene('b', 'b'), Plan { turns: 4, stop: Stop::MonsterSurvived });
}

#[test]
fn a_monster_falling_on_the_player_is_a_danger_only_if_it_will_survive() {
    let scene = "
        : a :
        := =:
        :   :
        :   :
        : @ :
        :===:";
    let mut game = game_in(1, 0, scene);
    game.monsters[0].drop = Some(1);
    assert_eq!(Series::Wait.plan(&game), Plan { turns: 4, stop: Stop::RoundOver });
    game.monsters[0].strength = 2;
    assert_too_dangerous(Series::Wait, &game);
}

#[test]
fn a_monster_that_falls_through_the_bottom_may_come_out_beside_the_player() {
    let scene = "
        :@                   :
        :====================:
        :                    :
        :                    :
        :                  a :
        :================== =:";
    let mut game = game_in(1, 0, scene);
    game.monsters[0].drop = Some(1);
    assert_too_dangerous(Series::Wait, &game);
}

#[test]
fn a_wait_stops_when_a_monster_comes_to_the_players_platform() {
    let scene = "
        :@        :@      a :
        :======|_|:======|_|:
        :      |_|:      |_|:
        :      |_|:      |_|:
        :a     |_|:      |_|:
        :=========:=========:";
    assert_eq!(stop(Series::Wait, scene), Stop::MonsterArrived);
}

#[test]
fn a_wait_stops_for_a_metamorph_only_on_the_players_platform() {
    let scene = "
        :@ :
        :==:
        :  :
        :  :
        : b:
        :==:";
    let mut game = game_in(6, 0, scene);
    game.field.size = Size::MAX;
    assert_eq!(Series::Wait.plan(&game).stop, Stop::TurnLimit);
    game.monsters[0].spot = Spot::on(0, 300);
    let plan = Series::Wait.plan(&game);
    assert_eq!(plan.stop, Stop::MonsterMorphed);
    assert_eq!(press(&mut game, &"j".repeat(plan.turns.into())), [Event::Morphed]);
}

#[test]
fn a_wait_stops_when_an_egg_starts_its_countdown_and_when_it_hatches() {
    let scene = "
        :@  :@  :
        :===:===:
        :   :   :
        :   :   :
        :a 9:a a:
        :===:===:";
    assert_eq!(stop_in(16, Series::Wait, scene), Stop::EggHatched);
    let mut game = game_in(16, 0, scene);
    game.field.eggs.insert(Spot::on(1, 2), Egg::Ripe(30));
    assert_eq!(Series::Wait.plan(&game), Plan { turns: 21, stop: Stop::EggCountsDown });
}

#[test]
fn an_egg_that_is_about_to_hatch_nearby_is_a_danger_unless_a_run_smashes_it() {
    let scene = "
        :@9 :@3 :
        :===:===:
        :   :   :
        :   :   :
        :a  :a  :
        :===:===:";
    assert_eq!(stop_in(16, Series::Wait, scene), Stop::Danger);
    let mut game = game_in(16, 0, scene);
    game.field.eggs.insert(Spot::on(0, 1), Egg::Ripe(1));
    assert_eq!(RIGHT.plan(&game), Plan { turns: 1, stop: Stop::Egg });
}

#[test]
fn a_wait_in_which_nothing_happens_has_a_limit() {
    let scene = "
        :@:
        :=:
        : :
        : :
        :a:
        :=:";
    let plan = Series::Wait.plan(&game_in(1, 0, scene));
    assert_eq!(plan, Plan { turns: 80, stop: Stop::TurnLimit });
}

#[test]
fn a_run_leaves_one_ladder_and_stops_in_the_middle_of_the_next() {
    let scene = "
        : @               a:       @   a      :
        :|_|===|_|=========:|_|===|_|=========:
        :|_|   |_|         :|_|   |_|         :
        :|_|   |_|         :|_|   |_|         :
        :|_|   |_|         :|_|   |_|         :
        :==================:==================:";
    assert_eq!(stop(RIGHT, scene), Stop::Ladder);
}

#[test]
fn a_run_smashes_one_egg() {
    let scene = "
        :. .  @   a:. @   a   :
        :==========:==========:";
    assert_eq!(stop(LEFT, scene), Stop::Egg);
}

#[test]
fn a_run_stops_before_a_hole_of_any_depth_even_under_an_egg() {
    for hole in ['-', '_', ' '] {
        let scene = format!(
            "
            : .   @   a: .@   a   :
            :={hole}========:={hole}========:"
        );
        assert_eq!(stop(LEFT, &scene), Stop::Hole);
    }
}

#[test]
fn a_run_stops_at_the_edge_of_the_screen() {
    let scene = "
        :a   @   :   a   @:
        :==#==#==:==#==#==:";
    assert_eq!(stop(RIGHT, scene), Stop::Wall);
}

#[test]
fn a_run_toward_a_monster_stops_short_of_it() {
    let scene = "
        :@         a:   @   a   :
        :===========:===========:";
    assert_eq!(stop(RIGHT, scene), Stop::Danger);
    let next_to_it = "
        :@a:
        :==:";
    assert_too_dangerous(RIGHT, &game_in(1, 0, next_to_it));
}

#[test]
fn a_run_cannot_start_between_platforms() {
    let scene = "
        :    a:
        :|_|==:
        :|@|  :
        :|_|  :
        :|_|  :
        :=====:";
    assert_eq!(stop(RIGHT, scene), Stop::Climbing);
}
