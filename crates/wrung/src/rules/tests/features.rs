//! What levels 2 to 5 bring.

use std::collections::BTreeSet;

use super::*;

#[test]
fn each_feature_arrives_with_its_level_and_stays() {
    for round in 1..=30 {
        let game = Game::at_round(Size::DEFAULT, round, 3);
        let has_ripe_eggs = game.field.eggs.values().any(|&egg| egg != Egg::Plain);
        let has_leapers = game.monsters.iter().any(|monster| monster.is_leaper);
        assert_eq!(
            [!game.field.rock.is_empty(), has_ripe_eggs, has_leapers],
            [round > 10, round > 15, round > 20]
        );
        assert_eq!(game.new_feature().is_some(), [6, 11, 16, 21].contains(&round));
    }
}

#[test]
fn metamorphs_now_and_then_change_strength_from_level_two() {
    let watch = |round, strength| {
        let mut game = Game::new(Size::DEFAULT, 0);
        (game.round, game.field.ladders) = (Round(round), Vec::new());
        game.monsters[0] = Monster::new(game.monsters[0].spot, strength, false);
        let (mut seen, mut changes) = (BTreeSet::new(), 0_usize);
        for _ in 0..10_000 {
            changes += press(&mut game, "j").len();
            seen.insert(game.monsters[0].strength);
        }
        (Vec::from_iter(seen), changes)
    };
    assert_eq!(watch(5, 3), (vec![3], 0));
    for (born, strengths) in [(1, &[1, 2][..]), (3, &[2, 3, 4]), (5, &[4, 5])] {
        let (seen, changes) = watch(6, born);
        assert_eq!(seen, strengths);
        assert!(changes.abs_diff(400) < 70, "{changes} changes");
    }
}

#[test]
fn a_metamorph_keeps_its_strength_in_a_fall() {
    for seed in 0..500 {
        let mut game = game_in(
            6,
            seed,
            "
        :b @:
        := =:
        :   :
        :   :
        :   :
        := =:
        :   :
        :   :
        :   :
        :===:",
        );
        press(&mut game, "j");
        let strength = game.monsters[0].strength;
        assert_eq!(press(&mut game, "jjjjjjj"), []);
        assert_eq!(game.monsters[0].strength, strength);
    }
}

#[test]
fn rock_bears_walkers_and_cannot_be_dug() {
    let game = film(
        "m kbm",
        "
        :@  :@  : @ :
        :=##:=##:-##:
        :   :   :   :
        :   :   :   :
        :a  :a  :a  :
        :===:===:===:",
    );
    assert_eq!(game.score(), -1);
}

#[test]
fn a_ripe_egg_counts_down_and_hatches_and_that_forfeits_the_bonus() {
    let game = film_in(
        16,
        "j j k",
        "
        :@.  2:@.  1:@.  a: @ a :
        :=====:=====:=====:=====:
        :     :     :     :     :
        :     :     :     :     :
        :a    :a    :a    :a    :
        :=====:=====:=====:=====:",
    );
    assert_eq!(game.score(), 4);
}

#[test]
fn a_ripe_egg_that_is_smashed_in_time_is_worth_fifty() {
    let game = film_in(
        16,
        "k k",
        "
        :@ 2: @1:  @:
        :===:===:===:
        :   :   :   :
        :   :   :   :
        :a  :a  :a  :
        :===:===:===:",
    );
    assert_eq!(game.score(), 4 * (50 + 100));
}

#[test]
fn a_leaper_jumps_a_single_hole_onto_whoever_hides_behind_it() {
    let game = film(
        "j j",
        "
        :A   @:  A @:    A:
        := = =:= = =:= = =:",
    );
    assert_eq!(game.state(), State::Lost);
}

#[test]
fn a_leaper_falls_into_the_first_of_two_holes() {
    let game = film(
        "j jj jj",
        "
        :A  @: A @:   @:   @:
        :=  =:=  =:=  =:=  =:
        :    :    : A  :    :
        :    :    :    :    :
        :    :    :    :    :
        :====:====:====:====:",
    );
    assert_eq!(game.state(), State::Cleared);
}
