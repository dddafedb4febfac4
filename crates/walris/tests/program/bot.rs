//! `walris bot`, and the top tens of other players and games.

use std::fs;

use crate::{Home, run};

#[test]
fn the_bot_stops_at_its_walls_and_its_recording_gives_the_same_game() {
    let home = Home::with(&[]);
    let played = home.json("bot --seed 4 --walls 12 --json");
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 0, "it writes nothing unasked");
    assert_eq!(played["state"], "running");
    assert!((12..16).contains(&played["walls"].as_u64().unwrap()));

    assert_eq!(home.json("bot --seed 4 --walls 12 --json --record game.txt"), played);
    let again = format!("simulate --script game.txt --ticks {} --json", played["ticks"]);
    assert_eq!(home.json(&again), played);
    assert_ne!(home.json("bot --seed 5 --walls 12 --json"), played);
}

#[test]
fn the_bot_stops_when_it_loses_and_shows_no_progress_bar_in_a_pipe() {
    let home =
        Home::with(&[("config.txt", "10 6 3 20 10"), ("shapes.txt", "1 0  0 1  1 1  2 1  1 2")]);
    let (status, output, errors) = run(&mut home.walris("bot"));
    assert_eq!((status, errors.as_str()), (0, ""));
    assert!(output.contains("over after"), "{output}");
}

#[test]
fn the_bot_finds_out_first_that_it_could_not_record() {
    let (status, output, errors) =
        run(&mut Home::with(&[]).walris("bot --walls 999999 --record no/such/folder.txt"));
    assert_eq!((status, output.as_str()), (1, ""), "{errors}");
}

#[test]
fn each_game_mode_and_set_of_players_has_its_own_top_ten() {
    let tables = [
        ("scores.txt", ""),
        ("scores-classic-with-bot.txt", "--players with-bot"),
        ("scores-marathon-bots.txt", "--mode marathon --players bots"),
        ("scores-cooperate.txt", "--game cooperate"),
        ("scores-cooperate-with-bot.txt", "--game cooperate --players with-bot"),
        ("scores-dreamkatz.txt", "--game dreamkatz"),
    ];
    let home = Home::with(&[]);
    tables.iter().for_each(|(file, _)| home.write(file, &format!("7\t{file}")));
    for (file, options) in tables {
        assert_eq!(home.json(&format!("scores --json {options}"))[0]["name"], file);
    }
    assert_eq!(run(&mut home.walris("scores --game dreamkatz --mode classic")).0, 2);
}
