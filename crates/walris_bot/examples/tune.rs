//! Finds the default weights, by the cross-entropy method on drills.
//!
//! `cargo run --release -p walris_bot --example tune [SEED [GENERATIONS]]`
//!
//! A seed gives the same weights on every platform. The defaults are those of seed 0.

use std::cmp::Reverse;
use std::error::Error;
use std::{env, iter};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use walris_bot::{Drill, Term, Weights};
use walris_core::{Config, Setup, Side, text};

const GENERATIONS: u32 = 60;
const CANDIDATES: usize = 64;
const ELITE: usize = 12;
/// Each candidate plays game after game until it has had this many shapes.
const SHAPES: usize = 4000;
/// Each candidate also plays this many short games, in which one side has most of the shapes.
const OPENINGS: usize = 24;
const OPENING_SHAPES: usize = 36;
/// Only the weights' ratios matter, so they are kept at this length.
const LENGTH: f64 = 1000.0;

type Point = [f64; Term::ALL.len()];

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let seed = arguments.next().map_or(Ok(0), |seed| seed.parse())?;
    let generations = arguments.next().map_or(Ok(GENERATIONS), |count| count.parse())?;

    // Once past the opening, the default patterns last too long to tell weights apart.
    let config = Config::default();
    let patterns = text::read_shapes(include_str!("pentominoes.txt"), config)?;
    let pentominoes = Drill::new(&Setup::new(config, patterns)?);
    let default = Drill::new(&Setup::default());

    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut mean: Point = [0.0; _];
    let mut spread: Point = [LENGTH / 4.0; _];
    for generation in 1..=generations {
        let mut candidates: Vec<([u64; 2], Point)> = (0..CANDIDATES)
            .map(|_| {
                let point = scaled(std::array::from_fn(|i| mean[i] + spread[i] * normal(&mut rng)));
                let weights = weights(point);
                let long = long_games(&pentominoes, &weights, &mut rng);
                ([long, openings(&default, &weights, &mut rng)], point)
            })
            .collect();
        candidates.sort_by_key(|&([long, opening], _)| Reverse(long * opening * opening));

        // Scores are noisy, so each generation moves the search only part of the way.
        for i in 0..mean.len() {
            let elite = || candidates[..ELITE].iter().map(|(_, point)| point[i]);
            let variance =
                elite().map(|x| (x - mean[i]) * (x - mean[i])).sum::<f64>() / ELITE as f64;
            spread[i] += (variance.sqrt() - spread[i]) * 0.3;
            mean[i] += (elite().sum::<f64>() / ELITE as f64 - mean[i]) * 0.7;
        }
        let [long, opening] = candidates[CANDIDATES / 2].0.map(|walls| walls as f64 / 100.0);
        eprintln!("generation {generation}: {long} walls a game, {opening} an opening");
    }

    let weights = weights(scaled(mean));
    for &term in Term::ALL {
        println!("{term:?} {}", weights[term]);
    }
    Ok(())
}

/// The mean walls a game, in hundredths.
fn long_games(drill: &Drill, weights: &Weights, rng: &mut impl Rng) -> u64 {
    let mut shapes = 0;
    let mut games = 0;
    let mut walls = 0;
    while shapes < SHAPES {
        let deal = deal(rng, 50).take(SHAPES);
        walls += drill.walls(weights, deal.inspect(|_| shapes += 1));
        games += 1;
    }
    100 * walls / games
}

/// The mean walls an opening, in hundredths. Beside a slow partner, the bot has to reach the top
/// and bottom rows nearly alone.
fn openings(drill: &Drill, weights: &Weights, rng: &mut impl Rng) -> u64 {
    let opening = |left_percent| drill.walls(weights, deal(rng, left_percent).take(OPENING_SHAPES));
    100 * [15, 85].into_iter().cycle().take(OPENINGS).map(opening).sum::<u64>() / OPENINGS as u64
}

fn deal(rng: &mut impl Rng, left_percent: u32) -> impl Iterator<Item = (Side, usize)> {
    iter::repeat_with(move || {
        let side = if rng.next_u32() % 100 < left_percent { Side::Left } else { Side::Right };
        (side, rng.next_u32() as usize)
    })
}

/// A roughly normal random number with a variance of 1. It is a sum of uniform numbers, because
/// sums round alike on every platform and logarithms may not.
fn normal(rng: &mut impl Rng) -> f64 {
    (0..12).map(|_| f64::from(rng.next_u32()) / f64::from(u32::MAX)).sum::<f64>() - 6.0
}

fn scaled(point: Point) -> Point {
    let length = point.iter().map(|x| x * x).sum::<f64>().sqrt();
    point.map(|x| x * LENGTH / length)
}

fn weights(point: Point) -> Weights {
    let mut weights = Weights::default();
    for (&term, x) in iter::zip(Term::ALL, point) {
        weights[term] = x.round() as i16;
    }
    weights
}
