//! A partner for one half of the board.
//!
//! The bot plans afresh before each move and remembers only how long to wait, so each call may
//! show it a different game.

mod judge;
mod search;

use judge::Judge;
use search::{Route, Step};
use walris_core::Side;
use walris_session::Rules;

use crate::rules::{Falling, Game, Input, LOCK_DELAY, Move};

/// How many more settled cells than its partner the bot has before it slows down.
const LEAD: usize = 12;

/// Plays one half, with the inputs that a person has.
#[derive(Clone, Debug)]
pub struct Bot {
    side: Side,
    /// The ticks until the bot next looks at the game.
    wait: u32,
}

impl Bot {
    /// A bot for one half.
    pub fn new(side: Side) -> Self {
        Self { side, wait: 0 }
    }

    /// The bot's input for the coming tick, if it has one. Call this once a tick.
    pub fn think(&mut self, game: &Game) -> Option<Input> {
        self.wait = self.wait.saturating_sub(1);
        if self.wait > 0 || game.is_over() {
            return None;
        }
        let falling = game.falling(self.side)?;
        let pace = pace(game.level());
        let action = self.choose(game, falling, pace);
        // Like a person, the bot takes a moment to look at the piece that follows a hard drop.
        self.wait = if action == Some(Move::HardDrop) { 2 * pace } else { pace };
        action.map(|action| Input::new(self.side, action))
    }

    /// The next move towards the best place for the falling piece, or for the one in the hold.
    fn choose(&self, game: &Game, falling: Falling, pace: u32) -> Option<Move> {
        let judge = Judge::new(game.board(), self.side);
        let best_route = |start| {
            let routes = search::routes(game, start, pace).into_iter();
            // Of routes that cost the same, this takes the first, which is the shortest.
            routes.map(|route| (judge.cost(route.end), route)).min_by_key(|(cost, _)| *cost)
        };
        let (cost, Route { first, end }) = best_route(falling)?;
        let swapped =
            game.after_hold(self.side).map(|other| search::after_pause(game, other, pace));
        let wants_hold =
            swapped.and_then(best_route).is_some_and(|(other_cost, _)| other_cost < cost);

        let is_stalling = self.is_ahead(game) && !judge.clears(end);
        let wants_soft_drop = first == Some(Step::Sink) && !wants_hold && !is_stalling;
        if wants_soft_drop != game.is_soft_dropping(self.side) {
            return Some(Move::SoftDrop(wants_soft_drop));
        }
        let next = if wants_hold { Some(Move::Hold) } else { first.and_then(Step::as_move) };
        if is_stalling {
            stall(game, falling, next, pace)
        } else if first.is_none() && !wants_hold {
            Some(Move::HardDrop)
        } else {
            next
        }
    }

    /// Whether more pieces would only pile up on rows that wait for the partner.
    fn is_ahead(&self, game: &Game) -> bool {
        let count = |side| game.board().blocks().filter(|(_, block)| block.owner == side).count();
        let partner = self.side.other();
        !game.is_topped_out(partner) && count(self.side) > count(partner) + LEAD
    }
}

/// The move that keeps a piece in play for longest, given the next move on its route.
///
/// A hold buys a whole new fall, and a move on the ground buys a new lock delay. Each is put off
/// until the piece is about to lock.
fn stall(game: &Game, falling: Falling, next: Option<Move>, pace: u32) -> Option<Move> {
    let is_resting = falling.is_resting(game.board());
    let is_about_to_lock = is_resting && falling.rested() + pace > LOCK_DELAY;
    if is_about_to_lock {
        return next.or_else(|| search::reversible_step(game, falling, pace)?.as_move());
    }
    let buys_time = next == Some(Move::Hold) || (is_resting && falling.restarts_left() > 0);
    if buys_time { None } else { next }
}

/// The ticks from one input to the next: about 6 inputs a second at first, and 14 from level 10.
fn pace(level: u32) -> u32 {
    17 - level.min(10)
}
