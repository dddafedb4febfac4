//! What a player sees. This is the only part of the bot that reads the game.

use std::sync::Arc;

use walris_core::{Game, Pattern, PerSide, Shape, Side};

use crate::Pace;
use crate::board::Board;
use crate::clock::Clock;
use crate::piece::Piece;
use crate::reach::Flyer;

/// The game before a tick, and what has changed since the last look.
#[derive(Clone, Debug)]
pub(crate) struct Sight {
    pub board: Arc<Board>,
    /// Each with a hand that can press in every tick.
    pub flyers: PerSide<Option<Flyer>>,
    /// The ticks from one press of the bot's to its next.
    pub gap: u32,
    pub tick: u64,
    /// Whether a side is about to launch, and so to show another NEXT pattern.
    pub awaits_launch: bool,
    pub has_new_tiles: bool,
    /// Whose shape has come or gone.
    pub is_new: PerSide<bool>,
    /// Whose shape has been turned, moved up or down, or accelerated.
    pub was_steered: PerSide<bool>,
    next: PerSide<Pattern>,
    at_launch: Clock,
    seed: u64,
}

impl Sight {
    /// A first look, in which everything is new.
    pub fn new(game: &Game, pace: Pace) -> Self {
        let mut sight = Self {
            board: Arc::new(Board::new(game.area().clone())),
            flyers: PerSide::default(),
            gap: 1,
            tick: 0,
            awaits_launch: false,
            has_new_tiles: true,
            is_new: PerSide::default(),
            was_steered: PerSide::default(),
            next: PerSide::from_fn(|side| *game.next_pattern(side)),
            at_launch: at_launch(game),
            seed: game.seed(),
        };
        sight.look(game, pace);
        sight.has_new_tiles = true;
        sight
    }

    /// Whether this could be the game of the last look, at most one tick later.
    pub fn leads_to(&self, game: &Game) -> bool {
        let area = game.area();
        self.seed == game.seed()
            && (self.tick..=self.tick + 1).contains(&game.ticks())
            && (self.board.width(), self.board.height()) == (area.width(), area.height())
    }

    pub fn look(&mut self, game: &Game, pace: Pace) {
        self.has_new_tiles = !self.board.shows(game.area());
        if self.has_new_tiles {
            self.board = Arc::new(Board::new(game.area().clone()));
        }
        (self.tick, self.gap, self.at_launch) = (game.ticks(), pace.gap(game), at_launch(game));
        self.awaits_launch =
            Side::BOTH.into_iter().any(|side| game.shape(side).is_none() && !game.is_waiting(side));
        for side in Side::BOTH {
            self.look_at_shape(side, game.shape(side));
            if self.is_new[side] || self.has_new_tiles {
                self.next[side] = *game.next_pattern(side);
            }
        }
    }

    fn look_at_shape(&mut self, side: Side, shape: Option<&Shape>) {
        let old = self.flyers[side].take();
        (self.is_new[side], self.was_steered[side]) = (old.is_some(), false);
        let Some(shape) = shape else { return };
        let speed = shape.speed().get().into();
        let clock = Clock { speed, progress: shape.progress(), ..self.at_launch };
        let same = old.and_then(|old| {
            let pose = old.piece.pose_of(shape)?;
            self.was_steered[side] = !pose.is_in_line_with(old.pose) || speed != old.clock.speed;
            Some(Flyer { pose, clock, ..old })
        });
        self.is_new[side] = same.is_none();
        self.flyers[side] = same.or_else(|| {
            let piece = Arc::new(Piece::new(side, shape.pattern()));
            Some(Flyer { pose: piece.pose_of(shape)?, piece, clock })
        });
    }

    /// A side's NEXT pattern as it will be launched, under a hand that presses every `gap` ticks.
    pub fn next(&self, side: Side, gap: u32) -> Flyer {
        let piece = Arc::new(Piece::new(side, &self.next[side]));
        let pose = piece.launch(self.board.width(), self.board.height());
        Flyer { piece, pose, clock: Clock { ready: gap, gap, ..self.at_launch } }
    }
}

fn at_launch(game: &Game) -> Clock {
    Clock::at_launch(game.launch_speed(), game.tick_length().as_micros() as u32)
}
