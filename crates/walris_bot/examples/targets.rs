//! Measures the bot against its targets, flat out in both seats.
//!
//! `cargo run --release -p walris_bot --example targets [PATTERNS_FILE]`
//!
//! The file replaces the pentominoes in the third target.

use std::error::Error;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};
use std::{env, fs};

use walris_bot::{Bot, Pace};
use walris_core::{
    Config, Function, Game, PerSide, Queue, Repertoire, Session, Setup, State, text,
};

const SEEDS: RangeInclusive<u64> = 0..=9;
/// The target for the 12 × 6 area is set over eleven seeds.
const SMALL_AREA_SEEDS: RangeInclusive<u64> = 0..=10;
/// A game with the file's patterns is stopped here.
const MOST_WALLS: u64 = 5000;

fn main() -> Result<(), Box<dyn Error>> {
    let patterns = match env::args_os().nth(1) {
        Some(path) => fs::read_to_string(path)?,
        None => include_str!("pentominoes.txt").to_owned(),
    };
    let slow = Config::default();
    let fast = Config::new(10, 25, 12, 20, 10)?;
    let patterns = text::read_shapes(&patterns, slow)?;

    println!("Default patterns, launch speed 10. Target: 5,000 walls in every game");
    let games = play(&Setup::new(fast, Repertoire::default())?, SEEDS, 5000);
    let walls = sorted(&games, Game::walls);
    println!("  walls: {walls:?}");

    println!("Default patterns, launch speed 1. Target: 115 points a wall over 1,000 walls");
    let games = play(&Setup::default(), SEEDS, 1000);
    let points: i64 = games.iter().map(Game::score).sum();
    let walls = sorted(&games, Game::walls);
    println!("  walls: {walls:?}\n  points: {:?}", sorted(&games, Game::score));
    println!("  points a wall: {:.2}", points as f64 / walls.iter().sum::<u64>() as f64);

    println!("Other patterns, launch speed 1. Target for pentominoes: a median of 100 walls");
    let games = play(&Setup::new(slow, patterns)?, SEEDS, MOST_WALLS);
    let walls = sorted(&games, Game::walls);
    println!("  walls, stopped at {MOST_WALLS}: {walls:?}\n  median: {}", median(&walls));

    println!("Default patterns at 12 × 6, launch speed 1. Target: a median of 300 walls");
    let small = Config::new(10, 12, 6, 20, 1)?;
    let games = play(&Setup::new(small, Repertoire::default())?, SMALL_AREA_SEEDS, 1000);
    let walls = sorted(&games, Game::walls);
    println!("  walls, stopped at 1000: {walls:?}\n  median: {}", median(&walls));
    Ok(())
}

/// Plays each seed until it is lost or has enough walls, and prints how long the thinking took.
fn play(setup: &Setup, seeds: RangeInclusive<u64>, walls: u64) -> Vec<Game> {
    let mut times = Vec::<Duration>::new();
    let mut positions = 0;
    let play_seed = |seed| {
        let mut session = Session::new(setup.clone(), seed);
        let mut bot = Bot::new(PerSide { left: true, right: true }, Pace::FlatOut);
        let mut queue = Queue::default();
        queue.press(Function::Pause);
        while session.game().walls() < walls && session.state() != State::Over {
            let start = Instant::now();
            let press = bot.think(session.game());
            times.push(start.elapsed());
            positions = bot.positions().max(positions);
            if let Some((side, steer)) = press {
                queue.offer(side, steer);
            }
            session.tick(&mut queue);
        }
        session.game().clone()
    };
    let games = seeds.map(play_seed).collect();

    times.sort_unstable();
    let within = |thousandths: usize| times[(times.len() - 1) * thousandths / 1000];
    println!(
        "  thinking (target: 99% under 2 ms): 50% {:.1?}, 99% {:.1?}, 99.9% {:.1?} of {} ticks",
        within(500),
        within(990),
        within(999),
        times.len(),
    );
    println!("  most positions in a tick: {positions} of {}", Bot::BUDGET);
    games
}

fn sorted<T: Ord>(games: &[Game], value: impl Fn(&Game) -> T) -> Vec<T> {
    let mut values: Vec<_> = games.iter().map(value).collect();
    values.sort();
    values
}

fn median(sorted: &[u64]) -> u64 {
    (sorted[(sorted.len() - 1) / 2] + sorted[sorted.len() / 2]) / 2
}
