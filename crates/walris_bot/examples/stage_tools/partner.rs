//! Whether the bot is a useful partner for somebody who knows the solution.

use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use walris_bot::{Bot, Pace};
use walris_core::{PerSide, Side, Stage, Steer};

use crate::intent::Intent;
use crate::play::{HELD_KEY_GAP, Play};

/// The ticks from a launch to the person's first press.
const REACTION: Range<u64> = 20..60;
/// The ticks between the person's presses, apart from accelerating.
const PRESS_GAP: u64 = 20;

/// How many of so many tries are won with the bot in one seat, at its default pace.
pub fn wins(stage: &Stage, intent: &Intent, bots_seat: Side, tries: u64) -> usize {
    (0..tries).filter(|&seed| play(stage, intent, bots_seat, seed).game().stars().goal).count()
}

/// One try by a simulated person who makes no slips.
///
/// The seeds take three kinds of person in turn. The first keeps to the solution, whatever the bot does.
/// The second chooses as another bot would, once a shape has landed where the solution's did not. The
/// third does so from the start.
fn play(stage: &Stage, intent: &Intent, bots_seat: Side, seed: u64) -> Play {
    let seated = |side, pace| Bot::new(PerSide::from_fn(|seat| seat == side), pace);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let person = bots_seat.other();
    let mut bot = seated(bots_seat, Pace::default());
    let mut judgement = (seed % 3 == 2).then(|| seated(person, Pace::Steady));
    let mut play = Play::new(stage);
    let mut done = 0;
    let mut ready_at = 0;
    while !play.is_over() {
        let mut press = bot.think(play.game());
        if let Some(judgement) = &mut judgement {
            press = judgement.think(play.game()).filter(|_| play.now() >= ready_at).or(press);
        } else if let Some(steer) = intent.wish(person, &play, &mut done)
            && play.now() >= ready_at
        {
            press = Some((person, steer));
            let gap = if steer == Steer::Accelerate { HELD_KEY_GAP } else { PRESS_GAP };
            ready_at = play.now() + gap;
        }
        let tick = play.tick(press);
        if tick.launched[person] {
            done = 0;
            ready_at = play.now() + rng.random_range(REACTION);
        }
        if seed % 3 == 1 && judgement.is_none() && !intent.is_kept(&tick, &play) {
            judgement = Some(seated(person, Pace::Steady));
        }
    }
    play
}
