//! What holds for every seed, size and round.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use wrung::files::{Name, Save};
use wrung::rules::{Command, Event, Floor, Game, Side, Size, Spot, State};
use wrung::screen::Screen;

use crate::Home;

fn games() -> impl Strategy<Value = Game> {
    let sizes = prop_oneof![
        3 => Just(Size::MIN),
        3 => Just(Size::DEFAULT),
        6 => (0..130_u16, 0..50_u16).prop_map(|(columns, lines)| Size::nearest(columns, lines)),
        1 => Just(Size::nearest(0, u16::MAX)),
        1 => Just(Size::MAX),
    ];
    let rounds = prop_oneof![9 => 1..70_u32, 1 => Just(u32::MAX)];
    (sizes, rounds, any::<u64>()).prop_map(|(size, round, seed)| Game::at_round(size, round, seed))
}

/// Runs of one command, so that holes get dug and walks get somewhere.
fn commands() -> impl Strategy<Value = Vec<Command>> {
    let run = (0..9_usize, 1..5_usize).prop_map(|(which, times)| vec![Command::ALL[which]; times]);
    prop::collection::vec(run, 0..80).prop_map(|runs| runs.concat())
}

/// Every spot that walking and climbing lead to.
fn reachable(game: &Game) -> BTreeSet<Spot> {
    let (field, mut seen, mut open) = (game.field(), BTreeSet::new(), vec![game.player()]);
    while let Some(spot) = open.pop() {
        if seen.insert(spot) {
            open.extend([Side::Left, Side::Right].iter().flat_map(|&it| field.beside(spot, it)));
            let is_here = |it: &&wrung::rules::Ladder| {
                it.column == spot.column && it.touches(spot.platform().unwrap())
            };
            for ladder in field.ladders().iter().filter(is_here) {
                open.extend((ladder.top..=ladder.bottom).map(|to| Spot::on(to, spot.column)));
            }
        }
    }
    seen
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_egg_and_platform_can_be_reached(game in games()) {
        let reachable = reachable(&game);
        prop_assert!(game.field().standing_room().all(|spot| reachable.contains(&spot)));
        prop_assert!(game.field().eggs().keys().all(|egg| reachable.contains(egg)));
        prop_assert!(game.field().eggs().len() >= 10);
    }

    #[test]
    fn a_round_starts_sound_and_with_time_to_dig_in(mut game in games()) {
        prop_assert_eq!(game.check(), Ok(()));
        prop_assert_eq!(game.field().ladders().len(), game.field().size().platforms().into());
        prop_assert_eq!(game.monsters().len() as u32, (game.round().saturating_add(4) / 3).min(10));
        prop_assert!(game.monsters().iter().all(|it| it.spot.line != game.player().line));
        for side in [Side::Left, Side::Right].repeat(3) {
            prop_assert!(game.play(Command::Dig(side)).is_some());
        }
        prop_assert_eq!(game.state(), State::Playing);
    }

    #[test]
    fn the_monsters_find_a_player_who_only_waits(mut game in games()) {
        let size = game.field().size();
        for _ in 0..size.platforms() * (size.columns() + Spot::STOREY) {
            game.play(Command::Wait);
        }
        prop_assert_eq!(game.state(), State::Lost);
    }

    #[test]
    fn there_is_a_shaft_wide_and_deep_enough_for_every_monster(game in games()) {
        let (field, size) = (game.field(), game.field().size());
        let is_earth = |column| {
            let floor = |platform| field.floor(Spot::on(platform, column));
            (0..size.platforms()).all(|platform| floor(platform) == Some(Floor::Earth(0)))
        };
        prop_assert!((0..=size.columns() - 5).any(|left| (left..left + 5).all(is_earth)));
        prop_assert!(game.monsters().iter().all(|it| it.strength < size.platforms()));
    }

    #[test]
    fn any_turn_ends_soon_and_leaves_a_sound_game(mut game in games(), commands in commands()) {
        let size = game.field().size();
        for command in commands {
            let (before, mut frames) = (game.clone(), 0);
            if game.play_watched(command, |_, _| frames += 1) {
                prop_assert!((1..=11 * size.lines()).contains(&frames));
            } else {
                prop_assert_eq!(&game, &before);
            }
            if size.columns() <= 80 {
                prop_assert_eq!(game.check(), Ok(()));
            }
            game.next_round();
        }
        let screen = Screen::of_game(&game, "Ann");
        prop_assert_eq!((screen.columns(), screen.lines()), (size.columns(), size.lines()));
    }

    #[test]
    fn a_saved_and_resumed_game_equals_the_uninterrupted_one(
        mut game in games(),
        before in commands(),
        after in commands(),
    ) {
        for command in before {
            let mut next = game.clone();
            if !next.play(command).unwrap_or_default().contains(&Event::Eaten) {
                game = next;
            }
        }
        let home = Home::new();
        Save::new(Name::new("Ann").unwrap(), game.clone()).write(&home.dir).unwrap();
        let mut resumed = Save::find(&home.dir, "ann").unwrap().game;
        for command in after {
            prop_assert_eq!(resumed.play(command), game.play(command));
        }
        prop_assert_eq!(resumed, game);
    }

    #[test]
    fn a_name_stands_for_one_plain_file_in_any_letter_case(
        text in "\\PC{1,16}|[a-z./\\\\:% ]{1,9}",
    ) {
        let Ok(name) = Name::new(&text) else { return Err(TestCaseError::reject("no name")) };
        let file = name.file_name();
        let stem = file.strip_suffix(".RNG").unwrap();
        prop_assert!(stem.bytes().all(|it| it.is_ascii_alphanumeric() || b" -_%".contains(&it)));
        let cases = [text.to_lowercase(), text.to_uppercase()];
        for other in cases.iter().flat_map(|it| Name::new(it)) {
            prop_assert_eq!(&other.file_name(), &file);
        }
    }
}
