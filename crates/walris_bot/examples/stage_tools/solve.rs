//! Solutions from the bot's play, and writing a solution into a stage's file.

use std::cmp::Reverse;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use walris_bot::{Bot, Pace};
use walris_core::{Game, PerSide, Script, Side, Stage, Steer};

use crate::play::{Play, Tempo};

const LINE_WIDTH: usize = 100;
const INDENT: &str = "    ";

/// Orders tries: by stars, then by progress toward the goal, then by time.
pub fn rank(stage: &Stage, game: &Game) -> impl Ord + use<> {
    let (reached, needed) = stage.goal().progress(game);
    (game.stars().count(), reached.min(needed), game.ending().is_some(), Reverse(game.ticks()))
}

/// The first three-star game of the bot's, or else its best.
pub fn by_bot(stage: &Stage, tries: u64, tempo: Tempo) -> Play {
    let mut best = Play::new(stage);
    for seed in 0..tries {
        let play = bot_try(stage, seed, tempo);
        if rank(stage, play.game()) > rank(stage, best.game()) {
            best = play;
        }
        if best.game().stars().count() == 3 {
            break;
        }
    }
    best
}

fn bot_try(stage: &Stage, seed: u64, tempo: Tempo) -> Play {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let pace = if seed.is_multiple_of(2) { Pace::Steady } else { Pace::Relaxed };
    let mut bot = Bot::new(PerSide { left: true, right: true }, pace);
    let mut play = Play::new(stage);
    let mut ready_at = PerSide::<u64>::default();
    while !play.is_over() {
        let mut press = bot.think(play.game());
        if let Some((side, steer)) = press {
            let speed = play.game().shape(side).map_or(0, |shape| shape.speed().get());
            if play.now() < ready_at[side] || (steer == Steer::Accelerate && speed >= tempo.speed) {
                press = None;
            } else if steer != Steer::Accelerate {
                ready_at[side] = play.now() + tempo.gap;
            }
        }
        let tick = play.tick(press);
        // The bot always plays the same game, unless it is kept waiting for different times.
        for side in Side::BOTH {
            if tick.launched[side] {
                ready_at[side] = play.now() + tempo.gap + rng.random_range(0..=tempo.gap);
            }
        }
    }
    play
}

/// A stage's text with this solution as its last field. Whatever follows an old one is dropped.
pub fn with_solution(source: &str, solution: &Script) -> String {
    let mut lines: Vec<&str> = source.trim_end().trim_end_matches(')').trim_end().lines().collect();
    if let Some(old) = lines.iter().position(|line| line.trim_start().starts_with("solution:")) {
        lines.truncate(old);
    }
    let mut rows = vec![INDENT.to_owned() + "solution: ["];
    for event in &solution.events {
        let pair = format!("({},{}),", event.gap, event.function.number());
        match rows.last_mut() {
            Some(row) if row.ends_with(',') && row.len() + pair.len() < LINE_WIDTH => {
                *row += &format!(" {pair}");
            }
            _ => rows.push(INDENT.repeat(2) + &pair),
        }
    }
    format!("{}\n{}\n{INDENT}],\n)\n", lines.join("\n"), rows.join("\n"))
}
