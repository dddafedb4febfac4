//! However the program ends, it loses at most ten seconds of play, and no finished game's score.

use std::thread;

use walris_session::SeededRng;
use wrung::rules::{Game, State};
use wrung::session::{Key, Session, Stage};

use crate::pty::{Terminal, eventually};
use crate::{Home, press};

const MOMENTS: u64 = 20;

/// A whole game: each key, and the game after it. The player never falls, so no key is dropped.
fn script(rng: &mut SeededRng) -> Vec<(char, Game)> {
    let mut session = Home::new().play("Ann");
    let mut turns = Vec::new();
    while session.stage() == Stage::Play {
        for key in ["by", "mi", "j"][rng.below(3)].chars() {
            if session.command(Key::Char(key).command().unwrap()) {
                turns.push((key, session.game().unwrap().clone()));
            }
        }
    }
    turns
}

fn keys(turns: &[(char, Game)]) -> String {
    turns.iter().map(|(key, _)| key).collect()
}

/// The game in the autosave, read from a copy so that the running game is not disturbed.
fn autosaved(home: &Home) -> Option<Game> {
    let bytes = home.storage.read("ANN.RNG.auto", usize::MAX).unwrap()?;
    let copy = Home::new();
    copy.write("ANN.RNG.auto", bytes);
    Session::resume(copy.dir, "Ann", 0).ok()?.game().cloned()
}

/// A script that ends in a loss. In others the monster falls into a hole that was half dug.
fn losing_script(rng: &mut SeededRng) -> Vec<(char, Game)> {
    loop {
        let turns = script(rng);
        if turns.last().unwrap().1.state() == State::Lost {
            return turns;
        }
    }
}

fn kill_and_restart(seed: u64) {
    let mut rng = SeededRng::new(seed);
    let turns = losing_script(&mut rng);
    let last = turns.len() - 1;
    let final_score = turns[last].1.score();

    // Odd seeds go on from a save, which nothing that follows may change.
    let home = Home::on_disk();
    let mut save = None;
    if seed % 2 == 1 {
        press(&mut home.play("Ann"), "s");
        save = Some(home.read("ANN.RNG"));
    }
    let mut terminal = Terminal::open(&home, None);
    terminal.expect("Your name:").send("Ann\r\r");

    // The player plays, and then sits idle until the turns are safe.
    let safe = rng.below(last - 1);
    terminal.send(&keys(&turns[..=safe]));
    eventually(|| "an autosave".to_owned(), || autosaved(&home).as_ref() == Some(&turns[safe].1));

    let moment = seed % 5;
    let sent = match moment {
        0 => safe,
        1 => safe + rng.below(last - safe),
        _ => last,
    };
    match moment {
        // While idle, or in the middle of play.
        0 | 1 => _ = terminal.send(&keys(&turns[safe + 1..=sent])),
        // With the loss on screen.
        2 => _ = terminal.send(&keys(&turns[safe + 1..])).expect("You have been eaten"),
        // As the loss is being written.
        _ => {
            let before = home.storage.read("ANN.RNG.auto", usize::MAX).unwrap();
            terminal.send(&keys(&turns[safe + 1..]));
            eventually(
                || "a change to the autosave".to_owned(),
                || home.storage.read("ANN.RNG.auto", usize::MAX).unwrap() != before,
            );
        }
    }
    terminal.kill();

    let mut terminal = Terminal::open(&home, None);
    let is_offered = terminal.expect("Esc leave").text().contains("Ann has an interrupted game");
    if is_offered {
        assert_ne!(moment, 2, "a lost game is offered");
        let game = autosaved(&home).unwrap();
        assert!(turns[safe..=sent].iter().any(|(_, played)| *played == game));
        terminal.send("\r").expect(&format!("Score {}  Round 1", game.score()));
    } else {
        assert_eq!(sent, last, "a game that was under way is not offered");
        assert_eq!(home.logged_scores(), [final_score]);
        assert!(!home.has("ANN.RNG.auto"));
    }
    match save {
        Some(save) => assert_eq!(home.read("ANN.RNG"), save),
        None => assert!(!home.has("ANN.RNG")),
    }
}

#[test]
fn a_game_killed_at_twenty_seeded_moments_is_offered_or_logged_at_the_next_start() {
    // Each game spends most of its time waiting for its autosave, so they all run at once.
    thread::scope(|scope| {
        for seed in 0..MOMENTS {
            let thread = thread::Builder::new().name(format!("seed {seed}"));
            thread.spawn_scoped(scope, move || kill_and_restart(seed)).unwrap();
        }
    });
}
