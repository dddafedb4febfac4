//! What a player sees. This is the only part of the bot that reads the game.

use std::sync::Arc;

use walris_core::{Game, Pattern, PerSide, Shape, Side, Stage, StageLimit};

use crate::Pace;
use crate::aim::Aim;
use crate::board::Board;
use crate::piece::Piece;
use crate::reach::Flyer;
use crate::timing::Timing;

/// The game before a tick, and what has changed since the last observation.
#[derive(Clone, Debug)]
pub(crate) struct Observation {
    pub board: Arc<Board>,
    pub aim: Aim,
    /// The shapes in flight, timed as if their players could press in every tick.
    pub flyers: PerSide<Option<Flyer>>,
    /// The ticks from one press of the bot's to its next.
    pub press_interval: u32,
    pub tick: u64,
    /// Whether a side is about to launch, and so to show another NEXT pattern.
    pub awaits_launch: bool,
    pub has_new_tiles: bool,
    /// Whose shape has been launched, has landed or has flown out since the last observation.
    pub is_new: PerSide<bool>,
    /// Whose shape has been turned, moved up or down, or accelerated.
    pub was_steered: PerSide<bool>,
    /// Who has launches to come. In a stage, a side may run out.
    pub may_launch: PerSide<bool>,
    pub limit: Option<StageLimit>,
    /// The tiles that each side has placed, and the walls that have gone, in the whole game.
    pub tiles: PerSide<u64>,
    pub walls: u64,
    next: PerSide<Pattern>,
    at_launch: Timing,
    seed: u64,
}

impl Observation {
    /// A first observation, in which everything is new.
    pub fn new(game: &Game, pace: Pace) -> Self {
        let mut observation = Self {
            board: Arc::new(Board::new(game.area().clone())),
            aim: Aim::Survival,
            may_launch: PerSide::default(),
            limit: None,
            tiles: PerSide::default(),
            walls: 0,
            flyers: PerSide::default(),
            press_interval: 1,
            tick: 0,
            awaits_launch: false,
            has_new_tiles: true,
            is_new: PerSide::default(),
            was_steered: PerSide::default(),
            next: PerSide::from_fn(|side| *game.next_pattern(side)),
            at_launch: at_launch(game),
            seed: game.seed(),
        };
        observation.update(game, pace);
        observation.has_new_tiles = true;
        observation
    }

    /// Whether this could be the game that was last observed, at most one tick later.
    pub fn is_same_game(&self, game: &Game) -> bool {
        let area = game.area();
        self.seed == game.seed()
            && (self.tick..=self.tick + 1).contains(&game.ticks())
            && (self.board.width(), self.board.height()) == (area.width(), area.height())
    }

    /// Reads the game again, and notes what has changed.
    pub fn update(&mut self, game: &Game, pace: Pace) {
        self.has_new_tiles = !self.board.has_same_tiles(game.area());
        if self.has_new_tiles {
            self.board = Arc::new(Board::new(game.area().clone()));
        }
        self.tick = game.ticks();
        self.press_interval = pace.press_interval(game);
        self.at_launch = at_launch(game);
        self.aim = Aim::of(game);
        self.limit = game.setup().stage().and_then(Stage::limit);
        self.tiles = PerSide::from_fn(|side| game.tally(side).tiles);
        self.walls = game.walls();
        self.may_launch = PerSide::from_fn(|side| game.may_launch(side));
        self.awaits_launch = Side::BOTH.into_iter().any(|side| {
            game.shape(side).is_none() && self.may_launch[side] && !game.is_waiting(side)
        });
        for side in Side::BOTH {
            self.update_shape(side, game.shape(side));
            if self.is_new[side] || self.has_new_tiles {
                self.next[side] = *game.next_pattern(side);
            }
        }
    }

    fn update_shape(&mut self, side: Side, shape: Option<&Shape>) {
        let old = self.flyers[side].take();
        self.was_steered[side] = false;
        let Some(shape) = shape else {
            self.is_new[side] = old.is_some();
            return;
        };
        let speed = shape.speed().get().into();
        let timing = Timing { speed, progress: shape.progress(), ..self.at_launch };
        if let Some(old) = old
            && let Some(pose) = old.piece.pose_of(shape)
        {
            self.is_new[side] = false;
            self.was_steered[side] = !pose.is_in_line_with(old.pose) || speed != old.timing.speed;
            self.flyers[side] = Some(Flyer { pose, timing, ..old });
        } else {
            let piece = Arc::new(Piece::new(side, shape.pattern()));
            self.is_new[side] = true;
            self.flyers[side] = piece.pose_of(shape).map(|pose| Flyer { piece, pose, timing });
        }
    }

    /// A side's NEXT pattern as it will be launched, for a player who presses at this interval.
    /// `None` if the side will launch no more.
    pub fn next(&self, side: Side, press_interval: u32) -> Option<Flyer> {
        if !self.may_launch[side] {
            return None;
        }
        let piece = Arc::new(Piece::new(side, &self.next[side]));
        let pose = piece.launch(self.board.width(), self.board.height());
        let timing = Timing { next_press: press_interval, press_interval, ..self.at_launch };
        Some(Flyer { piece, pose, timing })
    }
}

fn at_launch(game: &Game) -> Timing {
    Timing::at_launch(game.launch_speed(), game.tick_length().as_micros() as u32)
}
