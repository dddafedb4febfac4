//! However the program ends, it loses at most ten seconds of play, and no finished game's score.
//!
//! Each test starts copies of itself, which play with no window and far faster than real time. A copy
//! reports each frame on its standard error, and is killed at a seeded moment.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, thread};

use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::tasks::{IoTaskPool, TaskPoolBuilder, block_on};
use tempfile::TempDir;
use walris_session::{Recording, ReplaySummary, SeededRng, Session};
use walris_shell::runner::GameRunner;
use walris_shell::{HighScores, ShellGame, ShellSystems};
use walris_storage::DataDir;
use walris_test_utils::TestApp;

use super::install;
use crate::{Game, Opening};

const FOLDER: &str = "WALRIS_TEST_FOLDER";
const SEED: &str = "WALRIS_TEST_SEED";
const MOMENTS: u64 = 20;
const TEN_SECONDS: u64 = 1000;
/// After this many ticks, the players hurry the game to its end.
const CALM_TICKS: u64 = 1800;

struct Players {
    game: Game,
    calm_keys: &'static [&'static str],
    hurrying_keys: &'static [&'static str],
}

fn open(folder: &Path, game: Game, seed: u64) -> TestApp {
    TestApp::with(|app| {
        install(
            app.add_plugins(StatesPlugin),
            DataDir::on_disk(folder),
            Opening::new(game, Some(seed)),
        );
        Entity::PLACEHOLDER
    })
}

fn summary<G: ShellGame>(test: &mut TestApp) -> ReplaySummary {
    let world = test.app.world_mut();
    world.query::<&G>().single(world).unwrap().session().summary()
}

/// Plays one game. It prints `ending` just before the files are written in the last frame of play.
fn play<G: ShellGame>(players: &Players, folder: &Path, seed: u64) {
    // With one thread, a task that is waited for follows the write before it.
    IoTaskPool::get_or_init(|| TaskPoolBuilder::new().num_threads(1).build());
    let mut test = open(folder, players.game, seed);
    let announce = |board: Single<&G>| {
        if board.session().summary().is_over {
            eprintln!("ending");
        }
    };
    test.app.add_systems(Last, announce.before(ShellSystems::Persist));
    test.tap("p").ticks_a_frame(10);

    let mut rng = SeededRng::new(seed);
    for frame in 0..100_000 {
        let now = summary::<G>(test.frames(1));
        if now.is_over {
            eprintln!("over {}", now.score);
            // The name prompt stays open until the kill, or until the test itself has gone.
            std::io::stdin().lines().next();
            return;
        }
        eprintln!("ticks {}", now.ticks);
        if now.ticks < CALM_TICKS {
            let key = players.calm_keys[rng.below(players.calm_keys.len())];
            test.down(key).up(key);
        } else {
            for key in players.hurrying_keys {
                test.up(key).down(key);
            }
        }
        // The game's clock must not outrun the disk, so a write may take one second of it.
        if frame % 10 == 0 {
            block_on(IoTaskPool::get().spawn(async {}));
        }
    }
}

/// Returns every line that the copy printed before it died.
fn play_and_kill(folder: &Path, seed: u64) -> Vec<String> {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args([thread::current().name().unwrap(), "--exact", "--nocapture"]);
    command.env(FOLDER, folder).env(SEED, seed.to_string());
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut copy = command.spawn().unwrap();

    let tick = SeededRng::new(seed).below(CALM_TICKS as usize) as i64;
    let is_the_moment = |line: &str| match seed % 5 {
        0 => line == "ending",
        1 => line.starts_with("over"),
        _ => line == "ending" || number_after("ticks", line).is_some_and(|now| now >= tick),
    };
    let mut lines = Vec::new();
    for line in BufReader::new(copy.stderr.take().unwrap()).lines() {
        let line = line.unwrap();
        if is_the_moment(&line) {
            copy.kill().unwrap();
        }
        lines.push(line);
    }
    copy.wait().unwrap();
    assert!(lines.iter().any(|line| is_the_moment(line)), "the copy ended early: {lines:?}");
    lines
}

fn number_after(word: &str, line: &str) -> Option<i64> {
    line.strip_prefix(word)?.trim().parse().ok()
}

fn kill_at_twenty_moments<G: ShellGame>(players: Players) {
    if let Some(folder) = env::var_os(FOLDER) {
        return play::<G>(&players, folder.as_ref(), env::var(SEED).unwrap().parse().unwrap());
    }
    let mut continued_after_ten_seconds = 0;
    for seed in 0..MOMENTS {
        let folder = TempDir::new().unwrap();
        let lines = play_and_kill(folder.path(), seed);
        let last = |word| lines.iter().rev().find_map(|line| number_after(word, line));

        let mut test = open(folder.path(), players.game, 0);
        let scores = test.app.world().resource::<HighScores<G::Replay>>();
        let top_ten = scores.top_ten(G::Replay::tables()[0]);
        let entered = Vec::from_iter(top_ten.entries().iter().map(|entry| entry.score()));
        if let Some(score) = last("over") {
            assert_eq!(entered, [score], "seed {seed}");
            assert!(!test.panel_text().contains("Continue"), "seed {seed}");
        } else if entered.is_empty() {
            if test.panel_text().contains("Continue") {
                test.frames(55).choose("Continue").until(|test| test.panel() == Some("paused"));
            }
            let (played, kept) = (last("ticks").unwrap() as u64, summary::<G>(&mut test).ticks);
            assert!(kept + TEN_SECONDS >= played, "seed {seed}: {kept} of {played} ticks are kept");
            if played > TEN_SECONDS {
                continued_after_ten_seconds += 1;
            }
        } else {
            assert_eq!(lines.last().unwrap(), "ending", "seed {seed}");
        }
    }
    assert!(continued_after_ten_seconds >= 3, "too few games were long enough to prove anything");
}

#[test]
fn walris_keeps_the_promise() {
    kill_at_twenty_moments::<bevy_walris::Board>(Players {
        game: Game::Walris,
        calm_keys: &["w", "s", "q", "i", "k", "u"],
        hurrying_keys: &["=", "d", "l"],
    });
}

#[test]
fn cooperate_keeps_the_promise() {
    kill_at_twenty_moments::<GameRunner<cooperate::rules::Game>>(Players {
        game: Game::Cooperate,
        calm_keys: &["a", "d", "e", "j", "l", "u"],
        hurrying_keys: &["w", "i"],
    });
}

#[test]
fn dreamkatz_keeps_the_promise() {
    kill_at_twenty_moments::<GameRunner<dreamkatz::rules::Game>>(Players {
        game: Game::DreamKatz,
        calm_keys: &["a", "d"],
        hurrying_keys: &["s"],
    });
}
