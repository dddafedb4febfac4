//! Finds the default weights, by the cross-entropy method on drills with the twelve pentominoes.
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
use walris_core::{Config, Setup, text};

const GENERATIONS: u32 = 60;
const CANDIDATES: usize = 64;
const ELITE: usize = 12;
/// Each candidate plays game after game until it has had this many shapes.
const SHAPES: usize = 4000;
/// Only the weights' ratios matter, so they are kept at this length.
const LENGTH: f64 = 1000.0;

type Point = [f64; Term::ALL.len()];

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let seed = arguments.next().map_or(Ok(0), |seed| seed.parse())?;
    let generations = arguments.next().map_or(Ok(GENERATIONS), |count| count.parse())?;

    // With the default patterns, any fair weights last too long to be told apart.
    let config = Config::default();
    let patterns = text::read_shapes(include_str!("pentominoes.txt"), config)?;
    let drill = Drill::new(&Setup::new(config, patterns)?);

    let mut chance = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut mean, mut spread): (Point, Point) = ([0.0; _], [LENGTH / 4.0; _]);
    for generation in 1..=generations {
        let mut candidates: Vec<(u64, Point)> = (0..CANDIDATES)
            .map(|_| {
                let point =
                    scaled(std::array::from_fn(|i| mean[i] + spread[i] * bell(&mut chance)));
                (score(&drill, &weights(point), &mut chance), point)
            })
            .collect();
        candidates.sort_by_key(|&(score, _)| Reverse(score));

        // Scores are noisy, so each generation moves the search only part of the way.
        for i in 0..mean.len() {
            let elite = || candidates[..ELITE].iter().map(|(_, point)| point[i]);
            let variance =
                elite().map(|x| (x - mean[i]) * (x - mean[i])).sum::<f64>() / ELITE as f64;
            spread[i] += (variance.sqrt() - spread[i]) * 0.3;
            mean[i] += (elite().sum::<f64>() / ELITE as f64 - mean[i]) * 0.7;
        }
        let median = candidates[CANDIDATES / 2].0 as f64 / 100.0;
        eprintln!("generation {generation}: the median candidate makes {median} walls a game");
    }

    let weights = weights(scaled(mean));
    Term::ALL.iter().for_each(|&term| println!("{term:?} {}", weights[term]));
    Ok(())
}

/// The mean walls a game, in hundredths.
fn score(drill: &Drill, weights: &Weights, chance: &mut impl Rng) -> u64 {
    let (mut shapes, mut games, mut walls) = (0, 0, 0);
    while shapes < SHAPES {
        let deal = iter::repeat_with(|| chance.next_u32() as usize).take(SHAPES);
        walls += drill.walls(weights, deal.inspect(|_| shapes += 1));
        games += 1;
    }
    100 * walls / games
}

/// About normal, with a variance of 1. Sums round alike everywhere, and logarithms may not.
fn bell(chance: &mut impl Rng) -> f64 {
    (0..12).map(|_| f64::from(chance.next_u32()) / f64::from(u32::MAX)).sum::<f64>() - 6.0
}

fn scaled(point: Point) -> Point {
    let length = point.iter().map(|x| x * x).sum::<f64>().sqrt();
    point.map(|x| x * LENGTH / length)
}

fn weights(point: Point) -> Weights {
    let mut weights = Weights::default();
    iter::zip(Term::ALL, point).for_each(|(&term, x)| weights[term] = x.round() as i16);
    weights
}
