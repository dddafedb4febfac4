//! Points, rounds and levels.

use super::*;

#[test]
fn an_egg_is_worth_one_and_the_last_a_hundred_more() {
    let film = "
        :@..: @.:  @:
        :===:===:===:
        :   :   :   :
        :   :   :   :
        :a  :a  :a  :
        :===:===:===:";
    assert_eq!(super::film("k k", film).score(), 102);
    let mut game = game_in(1, 0, film);
    assert_eq!(press(&mut game, "k"), [Event::Walked, Event::Smashed]);
    assert_eq!(game.score(), 1);
}

#[test]
fn an_egg_over_a_hole_stays_and_is_smashed_before_the_fall() {
    let game = film(
        "mmm k",
        "
        :@..:@..:  .:
        :===:= =:= =:
        :   :   :   :
        :   :   :   :
        :   :   : @ :
        :===:===:===:
        :   :   :   :
        :   :   :   :
        :a  :a  :a  :
        :===:===:===:",
    );
    assert_eq!(game.score(), 1 - 3);
}

#[test]
fn the_level_multiplies_points_but_not_the_cost_of_digging() {
    let film = "
        :a   @.:
        :======:
        :      :
        :      :
        :      :
        :======:";
    for (round, level) in [(1, 1), (5, 1), (6, 2), (11, 3), (40, 8)] {
        let mut game = game_in(round, 0, film);
        press(&mut game, "bbbk");
        assert_eq!(game.score(), 101 * level - 3);
        press(&mut game, "jjjj");
        assert_eq!((game.state(), game.score()), (State::Cleared, 102 * level - 3));
    }
}

#[test]
fn the_next_round_keeps_the_score_and_waits_for_the_last_monster() {
    let mut game = Game::new(Size::DEFAULT, 1);
    let first = game.clone();
    game.next_round();
    assert_eq!(game, first);
    (game.score, game.monsters) = (42, Vec::new());
    game.next_round();
    assert_eq!((game.round(), game.score(), game.monsters().len()), (2, 42, 2));
    assert_ne!(game.field().ladders(), first.field().ladders());
}

#[test]
fn monsters_grow_in_number_and_strength_from_a_single_a() {
    let strengths = |round| Round(round).strengths(Size::DEFAULT);
    assert_eq!([1, 2, 3, 4, 5].map(strengths), [&[1][..], &[1, 1], &[2, 1], &[2, 2], &[2, 2, 1]]);
    for round in 1..=50 {
        assert_eq!(u32::from(strengths(round).iter().sum::<u16>()), round);
    }
    assert_eq!(strengths(u32::MAX), [5; 10]);
}

#[test]
fn the_largest_score_and_round_do_not_overflow() {
    let mut game = game_in(
        u32::MAX,
        0,
        "
        :@.:
        :==:
        :  :
        :  :
        :a :
        :==:",
    );
    game.score = i64::MAX;
    press(&mut game, "k");
    assert_eq!(game.score(), i64::MAX);
    game.score = i64::MIN;
    press(&mut game, "b");
    assert_eq!(game.score(), i64::MIN);
}

#[test]
fn a_player_who_smashes_every_egg_passes_a_hundred_thousand_in_round_53() {
    // Three holes' worth of work for each platform, in every round.
    const DIGGING: i64 = 54;
    let mut score = 0;
    let passes = |&round: &u32| {
        let mut game = Game::at_round(Size::DEFAULT, round, round.into());
        while let Some(&egg) = game.field.eggs.keys().next() {
            game.enter(egg, &mut Vec::new());
        }
        game.earn(game.monsters.iter().map(|monster| monster.strength).sum());
        score += game.score() - DIGGING;
        score >= 100_000
    };
    assert_eq!((1..100).find(passes), Some(53));
}
