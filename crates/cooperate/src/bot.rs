//! A partner for one half of the board.
//!
//! It plans afresh before each move and remembers only how long to wait, so the game that it is
//! shown may be any game.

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
    /// The ticks until it next looks at the game.
    wait: u32,
}

impl Bot {
    /// A bot for one half.
    pub fn new(side: Side) -> Self {
        Self { side, wait: 0 }
    }

    /// Its input for the coming tick, if it has one. Call this once a tick.
    pub fn think(&mut self, game: &Game) -> Option<Input> {
        self.wait = self.wait.saturating_sub(1);
        if self.wait > 0 || game.is_over() {
            return None;
        }
        let falling = game.falling(self.side)?;
        let pace = pace(game.level());
        let action = self.choose(game, falling, pace);
        // It takes a moment to look at a new piece.
        self.wait = if action == Some(Move::HardDrop) { 2 * pace } else { pace };
        action.map(|action| Input::new(self.side, action))
    }

    fn choose(&self, game: &Game, falling: Falling, pace: u32) -> Option<Move> {
        let judge = Judge::new(game.board(), self.side);
        let best = |start| {
            let routes = search::routes(game, start, pace).into_iter();
            // Of equals this takes the first, and so the shortest.
            routes.map(|route| (judge.cost(route.end), route)).min_by_key(|(cost, _)| *cost)
        };
        let (cost, Route { first, end }) = best(falling)?;
        let swapped =
            game.after_hold(self.side).map(|other| search::after_pause(game, other, pace));
        let wants_hold = swapped.and_then(best).is_some_and(|(other, _)| other < cost);

        let is_patient = self.is_ahead(game) && !judge.clears(end);
        let wants_soft_drop = first == Some(Step::Sink) && !wants_hold && !is_patient;
        if wants_soft_drop != game.is_soft_dropping(self.side) {
            return Some(Move::SoftDrop(wants_soft_drop));
        }
        let next = if wants_hold { Some(Move::Hold) } else { first.and_then(Step::as_move) };
        if !is_patient {
            return next.or(first.is_none().then_some(Move::HardDrop));
        }
        // A hold buys a whole new fall and a move on the ground a new lock delay, so each is made
        // as late as can be.
        let is_resting = falling.is_resting(game.board());
        let is_last_chance = is_resting && falling.rested() + pace > LOCK_DELAY;
        match next {
            Some(Move::Hold) => next.filter(|_| is_last_chance),
            Some(_) if is_resting && falling.restarts_left() > 0 => next.filter(|_| is_last_chance),
            None if is_last_chance => search::fidget(game, falling, pace)?.as_move(),
            _ => next,
        }
    }

    /// Whether more pieces would only pile up on rows that wait for the partner.
    fn is_ahead(&self, game: &Game) -> bool {
        let count = |side| game.board().blocks().filter(|(_, block)| block.owner == side).count();
        let partner = self.side.other();
        !game.is_topped_out(partner) && count(self.side) > count(partner) + LEAD
    }
}

/// The ticks from one input to the next: about 6 inputs a second at first, and 14 from level 10.
fn pace(level: u32) -> u32 {
    17 - level.min(10)
}
