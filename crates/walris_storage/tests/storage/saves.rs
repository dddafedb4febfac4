//! Saved games, and several copies of the program that save at once.

use std::thread;

use walris_core::{Ending, Replay};
use walris_storage::{SaveSlot, Stored};

use crate::fixture::{Fixture, game, noon};
use crate::tiny_game::tiny_game;

/// The slot of a copy of the program that has just started.
fn start(fixture: &Fixture) -> SaveSlot<Replay> {
    SaveSlot::new(fixture.another_copy(noon))
}

fn recent(fixture: &Fixture) -> Vec<Replay> {
    let stored = fixture.dir.recent_replays::<Replay>();
    stored.iter().map(|stored| fixture.dir.read_replay(&stored.name).unwrap()).collect()
}

fn finished(mut game: Replay) -> Replay {
    game.outcome.ending = Some(Ending::ByPlayers);
    game
}

fn nothing_is_created_until_there_is_something_to_save(fixture: Fixture) {
    let slot = start(&fixture);
    assert_eq!(slot.load(), Ok(None));
    slot.retire(&game(1, 5)).unwrap();
    slot.release();
    assert!(!fixture.storage.exists(""));
}

fn a_saved_game_is_replaced_by_its_later_self_and_joins_the_replays_for_another(fixture: Fixture) {
    let slot = start(&fixture);
    slot.save(&game(1, 30)).unwrap();
    slot.save(&game(1, 50)).unwrap();
    assert_eq!((slot.load(), recent(&fixture).len()), (Ok(Some(game(1, 50))), 0));

    slot.save(&game(2, 70)).unwrap();
    assert_eq!(recent(&fixture), [game(1, 50)]);
    slot.retire(&game(1, 90)).unwrap();
    assert!(slot.load().unwrap().is_some());
    slot.retire(&game(2, 90)).unwrap();
    assert_eq!(slot.load(), Ok(None));
    assert_eq!(recent(&fixture), [game(2, 90), game(1, 90)]);
}

fn a_save_is_loaded_without_being_played_and_is_set_aside_if_it_proves_untrue(fixture: Fixture) {
    let mut untrue = game(1, 30);
    untrue.outcome.ticks = 100_000_000;
    start(&fixture).save(&untrue).unwrap();

    let slot = start(&fixture);
    assert_eq!(slot.load(), Ok(Some(untrue.clone())));
    let error = slot.set_aside_unverified(&untrue).to_string();
    assert!(error.contains("set aside as saved.ron.damaged"), "{error}");
    assert_eq!(fixture.names(""), ["saved.ron.damaged"]);

    slot.save(&game(2, 30)).unwrap();
    assert!(!slot.set_aside_unverified(&untrue).to_string().contains("set aside"));
    assert_eq!(slot.load(), Ok(Some(game(2, 30))));
}

fn a_finished_or_damaged_save_is_reported_once_and_hides_no_other(fixture: Fixture) {
    fixture.put("saved.ron", finished(game(1, 30)).to_text().unwrap());
    fixture.put("saved-2.ron", "?");
    fixture.put("saved-8.ron", game(3, 30).to_text().unwrap());
    let slot = start(&fixture);
    assert!(slot.load().unwrap_err().to_string().contains("its game has ended"));
    assert_eq!(slot.load().unwrap_err().file_name(), "saved-2.ron");
    assert_eq!(slot.load(), Ok(Some(game(3, 30))));
    assert_eq!(fixture.names(""), ["saved-2.ron.damaged", "saved-8.ron", "saved.ron.damaged"]);
}

fn two_games_that_are_saved_in_turn_leave_one_moment_each_among_the_replays(fixture: Fixture) {
    let slot = start(&fixture);
    for turn in 1..20 {
        slot.save(&game(turn % 2, 10 * turn)).unwrap();
    }
    assert_eq!(recent(&fixture).len(), 2);
}

fn a_game_that_was_taken_over_is_another_game_than_its_source(fixture: Fixture) {
    let slot = start(&fixture);
    slot.save(&game(1, 30)).unwrap();
    let mut taken_over = game(1, 30);
    taken_over.is_taken_over = true;
    slot.save(&taken_over).unwrap();
    assert_eq!(recent(&fixture), [game(1, 30)]);
}

fn only_one_copy_is_offered_a_save_until_it_gives_it_up(fixture: Fixture) {
    start(&fixture).save(&game(1, 30)).unwrap();
    let first = start(&fixture);
    let second = start(&fixture);
    assert_eq!(first.load(), Ok(Some(game(1, 30))));
    assert_eq!(second.load(), Ok(None));
    first.release();
    assert_eq!(second.load(), Ok(Some(game(1, 30))));

    // The first copy has no right to that file any longer.
    first.retire(&game(1, 40)).unwrap();
    first.save(&game(2, 30)).unwrap();
    assert_eq!(second.load(), Ok(Some(game(1, 30))));
}

fn two_copies_keep_their_own_games_even_with_one_seed(fixture: Fixture) {
    let first = start(&fixture);
    let second = start(&fixture);
    first.save(&game(1, 30)).unwrap();
    second.save(&game(1, 50)).unwrap();
    assert_eq!(fixture.names(""), ["saved-2.ron", "saved.ron"]);
    second.retire(&finished(game(1, 90))).unwrap();
    assert_eq!(fixture.names(""), ["replays", "saved.ron"]);
    assert_eq!(first.load(), Ok(Some(game(1, 30))));
}

fn a_save_never_displaces_a_game_that_was_not_shown(fixture: Fixture) {
    start(&fixture).save(&game(1, 30)).unwrap();
    start(&fixture).save(&game(2, 30)).unwrap();
    assert_eq!(recent(&fixture), []);
    let slots = [start(&fixture), start(&fixture)];
    let loaded = slots.each_ref().map(|slot| slot.load().unwrap());
    assert_eq!(loaded, [Some(game(1, 30)), Some(game(2, 30))]);
}

fn clones_share_a_slot_and_a_write_after_its_release_makes_no_second_save(fixture: Fixture) {
    let slot = start(&fixture);
    let clone = slot.clone();
    thread::scope(|scope| scope.spawn(|| clone.save(&game(1, 30))).join()).unwrap().unwrap();
    assert_eq!(slot.load(), Ok(Some(game(1, 30))));
    slot.release();
    clone.save(&game(1, 50)).unwrap();
    assert_eq!(fixture.names(""), ["saved.ron"]);
    assert_eq!(start(&fixture).load(), Ok(None));
}

fn a_ninth_copy_is_told_that_there_is_no_room(fixture: Fixture) {
    for _ in 0..8 {
        SaveSlot::new(fixture.another_copy(noon)).save(&tiny_game()).unwrap();
    }
    let error = SaveSlot::new(fixture.another_copy(noon)).save(&tiny_game()).unwrap_err();
    assert_eq!(error.reasons(), ["cannot be written: all 8 places for a saved game are taken"]);
    assert_eq!(fixture.names("")[6..], ["saved-tiny-8.ron", "saved-tiny.ron"]);
    start(&fixture).save(&game(1, 30)).unwrap();
}

fn a_save_from_a_newer_release_is_left_alone_in_either_format(fixture: Fixture) {
    fn check<G: Stored>(fixture: &Fixture, game: G, known: &str, unknown: &str) {
        let sound = game.to_text().unwrap();
        assert!(sound.contains(known), "{known}");
        let changed = sound.replace(known, unknown);
        for newer in [
            changed.replace("rules: 1", "rules: 2"),
            changed.replace("version: 1", "version: 3"),
            "(game: Walris, rules: (3, 1), version: 3)".to_owned(),
        ] {
            fixture.put(&G::save_file(), &newer);
            let slot = SaveSlot::<G>::new(fixture.another_copy(noon));
            let as_replay = fixture.dir.read_replay::<G>(&G::save_file());
            for error in [slot.load().unwrap_err(), as_replay.unwrap_err()] {
                let error = error.to_string();
                assert!(error.contains("from a newer Walris") && !error.contains("damaged"));
            }
            slot.save(&game).unwrap();
            slot.release();
            assert_eq!(slot.load(), Ok(Some(game.clone())));
            slot.retire(&game).unwrap();
            assert_eq!(fixture.text(&G::save_file()), newer);
        }
        fixture.put(&G::save_file(), changed);
        let error = SaveSlot::<G>::new(fixture.another_copy(noon)).load().unwrap_err();
        assert!(error.to_string().contains("damaged"), "{error}");
    }
    check(&fixture, game(1, 5), "ending: None", "ending: Some(Melted(at: 3))");
    check(&fixture, game(1, 5), "version: 1", "wind: [1], version: 1");
    check(&fixture, game(1, 5), "classic", "sprint");
    check(&fixture, tiny_game(), "pace: Slow", "pace: Slow, gravity: High");
    check(&fixture, tiny_game(), "pace: Slow", "pace: Frantic");
}

fn a_finished_game_keeps_its_save_while_nothing_can_be_written(fixture: Fixture) {
    let slot = start(&fixture);
    slot.save(&game(1, 30)).unwrap();
    let lock = fixture.storage.lock().unwrap();
    assert!(slot.retire(&finished(game(1, 50))).is_err());
    assert_eq!(slot.load(), Ok(Some(game(1, 30))));
    drop(lock);
    slot.retire(&finished(game(1, 50))).unwrap();
    assert_eq!(slot.load(), Ok(None));
}

test_on_each_storage![
    nothing_is_created_until_there_is_something_to_save,
    a_saved_game_is_replaced_by_its_later_self_and_joins_the_replays_for_another,
    a_save_is_loaded_without_being_played_and_is_set_aside_if_it_proves_untrue,
    a_finished_or_damaged_save_is_reported_once_and_hides_no_other,
    two_games_that_are_saved_in_turn_leave_one_moment_each_among_the_replays,
    a_game_that_was_taken_over_is_another_game_than_its_source,
    only_one_copy_is_offered_a_save_until_it_gives_it_up,
    two_copies_keep_their_own_games_even_with_one_seed,
    a_save_never_displaces_a_game_that_was_not_shown,
    clones_share_a_slot_and_a_write_after_its_release_makes_no_second_save,
    a_ninth_copy_is_told_that_there_is_no_room,
    a_save_from_a_newer_release_is_left_alone_in_either_format,
    a_finished_game_keeps_its_save_while_nothing_can_be_written,
];
