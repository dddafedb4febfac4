//! A simulated pair who know a stage's solution and play it badly.
//!
//! They are slow to start, press unevenly and misjudge rows. Once a shape has landed where the
//! solution's did not, they play on as the relaxed bot would, with the same faults.

use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use walris_bot::{Bot, Pace};
use walris_core::{PerSide, Side, Stage, Steer};

use crate::intent::Intent;
use crate::play::{HELD_KEY_GAP, Play};

/// The ticks from a launch to the first press.
const REACTION: Range<u64> = 30..80;
/// The ticks from one press to the next, unless the key is held.
const PRESS_GAP: Range<u64> = 15..32;
/// The ticks from a cue, such as a column or the partner's landing, to the press.
const LATENESS: Range<u64> = 0..25;
/// The share of shapes that are sent one row wrong.
const MISJUDGED: f64 = 0.15;
/// The ticks until a wrong row is noticed.
const NOTICING: Range<u64> = 30..250;
/// A shape that has had no press for so many ticks counts as lined up.
const LINED_UP: u64 = 40;

/// One of the pair, during one shape.
#[derive(Default)]
struct Player {
    /// How many of the solution's waypoints are done.
    done: usize,
    ready_at: u64,
    will_misjudge: bool,
    /// Until this tick the player believes that the shape is lined up.
    notices_at: u64,
    is_holding_accelerate: bool,
}

impl Player {
    fn at_launch(now: u64, rng: &mut Xoshiro256PlusPlus) -> Self {
        let ready_at = now + rng.random_range(REACTION);
        Self { ready_at, will_misjudge: rng.random_bool(MISJUDGED), ..Self::default() }
    }

    /// What the player really presses, given what would be right.
    fn press(
        &mut self,
        right: Option<Steer>,
        now: u64,
        rng: &mut Xoshiro256PlusPlus,
    ) -> Option<Steer> {
        if now < self.ready_at {
            return None;
        }
        let mut steer = right;
        let is_accelerating = right == Some(Steer::Accelerate);
        if now < self.notices_at {
            steer = if self.is_holding_accelerate { Some(Steer::Accelerate) } else { None };
        } else if self.will_misjudge && (is_accelerating || now >= self.ready_at + LINED_UP) {
            self.will_misjudge = false;
            self.is_holding_accelerate = is_accelerating;
            self.notices_at = now + rng.random_range(NOTICING);
            steer = Some(if rng.random_bool(0.5) { Steer::Up } else { Steer::Down });
        }
        let gap =
            if steer? == Steer::Accelerate { HELD_KEY_GAP } else { rng.random_range(PRESS_GAP) };
        self.ready_at = now + gap;
        steer
    }
}

/// Plays one try, and returns its stars.
pub fn play(stage: &Stage, intent: &Intent, seed: u64) -> usize {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut play = Play::new(stage);
    let mut players = PerSide::<Player>::default();
    let mut was_waiting = PerSide::<bool>::default();
    let mut bot: Option<Bot> = None;
    while !play.is_over() {
        let now = play.now();
        let bots_press = bot.as_mut().and_then(|bot| bot.think(play.game()));
        let mut press = None;
        // A tick carries one press. The bot's goes first, because it is not offered again at once.
        let first = bots_press.map_or(Side::BOTH[now as usize % 2], |(side, _)| side);
        for side in [first, first.other()] {
            let player = &mut players[side];
            let right = match bots_press {
                Some((seat, steer)) if seat == side => Some(steer),
                _ if bot.is_some() => None,
                _ => intent.wish(side, &play, &mut player.done),
            };
            if bot.is_none() && was_waiting[side] && right.is_some() {
                player.ready_at = player.ready_at.max(now + rng.random_range(LATENESS));
            }
            was_waiting[side] = right.is_none();
            if press.is_none() {
                press = player.press(right, now, &mut rng).map(|steer| (side, steer));
            }
        }
        let tick = play.tick(press);
        for side in Side::BOTH {
            if tick.launched[side] {
                players[side] = Player::at_launch(now, &mut rng);
            }
        }
        if bot.is_none() && !intent.is_kept(&tick, &play) {
            bot = Some(Bot::new(PerSide { left: true, right: true }, Pace::Relaxed));
        }
    }
    play.game().stars().count()
}
