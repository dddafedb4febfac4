//! The state of one game, the order of its tick, and what a view can read from it.

mod drawing;
mod phases;
mod rescue;

pub use drawing::DrawingError;
pub use rescue::Rescue;
use serde::{Deserialize, Serialize};
use walris_core::{PerSide, Side};
use walris_session::{Rules, Tally};

use super::queue::Queue;
use super::{Board, Event, Falling, Input, NEXT_LENGTH, Piece, Tetromino};

/// How many cleared rows raise the level by one.
pub const ROWS_PER_LEVEL: u64 = 10;

/// What is chosen before a game begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// Whose top-out ends the game.
    pub top_out: TopOut,
}

/// Who must have topped out for the game to be over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum TopOut {
    /// Both players. Until then, one can rescue the other.
    #[default]
    Both,
    /// Either player.
    Either,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Player {
    falling: Option<Falling>,
    queue: Queue,
    held: Option<Tetromino>,
    is_hold_spent: bool,
    is_soft_dropping: bool,
    is_topped_out: bool,
    /// Whether the player has locked a piece since the last clear, which puts the combo at risk.
    has_missed: bool,
}

/// A game of Cooperate. [`Rules`] plays it, and its first pieces appear in its first tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    options: Options,
    board: Board,
    players: PerSide<Player>,
    ticks: u64,
    score: i64,
    rows: u64,
    combo: u32,
    is_over: bool,
}

impl Rules for Game {
    const ID: &'static str = "cooperate";
    const VERSION: u32 = 1;
    const HAS_BOT: bool = true;
    const INPUTS: &'static [Input] = Input::ALL;

    type Options = Options;
    type Input = Input;
    type Event = Event;

    fn new(options: Options, seed: u64) -> Self {
        let players = PerSide::from_fn(|_| Player {
            falling: None,
            queue: Queue::new(seed),
            held: None,
            is_hold_spent: false,
            is_soft_dropping: false,
            is_topped_out: false,
            has_missed: false,
        });
        let board = Board::default();
        Self { options, board, players, ticks: 0, score: 0, rows: 0, combo: 0, is_over: false }
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        if self.is_over {
            return;
        }
        self.ticks += 1;
        for &input in inputs {
            self.steer(input, events);
        }
        self.fall(events);
        self.lock(events);
        self.clear(events);
        self.deal(events);
        self.end_combo(events);
        self.end_game(events);
    }

    fn is_over(&self) -> bool {
        self.is_over
    }

    fn score(&self) -> i64 {
        self.score
    }

    fn lines(&self) -> u64 {
        self.rows
    }

    fn credit(event: &Event, tallies: &mut PerSide<Tally>) {
        if let Event::Locked(piece) = event {
            tallies[piece.side].pieces += 1;
        }
    }
}

impl Game {
    /// The options that the game began with.
    pub fn options(&self) -> Options {
        self.options
    }

    /// The settled cells.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// A player's falling piece.
    pub fn piece(&self, side: Side) -> Option<Piece> {
        self.falling(side).map(|falling| falling.piece)
    }

    /// Where a hard drop would put a player's piece.
    pub fn ghost(&self, side: Side) -> Option<Piece> {
        self.piece(side).map(|piece| self.board.landing(piece))
    }

    /// How much of its [`LOCK_DELAY`](super::LOCK_DELAY) a player's piece has used, in ticks.
    pub fn rested(&self, side: Side) -> u32 {
        self.falling(side).map_or(0, |falling| falling.rested())
    }

    /// A player's coming pieces, the soonest first.
    pub fn next(&self, side: Side) -> [Tetromino; NEXT_LENGTH] {
        self.players[side].queue.next()
    }

    /// What a player has in the hold.
    pub fn held(&self, side: Side) -> Option<Tetromino> {
        self.players[side].held
    }

    /// Whether a player must lock a piece before holding again.
    pub fn is_hold_spent(&self, side: Side) -> bool {
        self.players[side].is_hold_spent
    }

    /// Whether a player's soft drop is on.
    pub fn is_soft_dropping(&self, side: Side) -> bool {
        self.players[side].is_soft_dropping
    }

    /// Whether a player's next piece has no room to appear.
    pub fn is_topped_out(&self, side: Side) -> bool {
        self.players[side].is_topped_out
    }

    /// The shared level, from 1.
    pub fn level(&self) -> u32 {
        u32::try_from(1 + self.rows / ROWS_PER_LEVEL).unwrap_or(u32::MAX)
    }

    /// How many more rows raise the level, from 1 to [`ROWS_PER_LEVEL`].
    pub fn rows_to_next_level(&self) -> u64 {
        ROWS_PER_LEVEL - self.rows % ROWS_PER_LEVEL
    }

    /// How many clears in a row there have been. It is 0 once a combo has ended.
    pub fn combo(&self) -> u32 {
        self.combo
    }

    pub(crate) fn falling(&self, side: Side) -> Option<Falling> {
        self.players[side].falling
    }

    /// A player's piece as it would appear after a hold, if they can hold now.
    pub(crate) fn after_hold(&self, side: Side) -> Option<Falling> {
        if self.is_hold_spent(side) {
            return None;
        }
        let piece = Piece::new(side, self.held(side).unwrap_or(self.next(side)[0]));
        Falling::appear(piece, self.level(), &self.board)
    }
}
