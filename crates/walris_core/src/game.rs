//! One game, from its first launch to its end.

mod phases;

use std::time::Duration;

pub use phases::{Collapse, Flight, Launch, Steered};

use crate::config::Limit;
use crate::dealer::Dealer;
use crate::{Area, Function, Pattern, PerSide, Setup, Shape, Side, Speed, State};

/// Everything on screen in one game. A [`Session`](crate::Session) plays it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    seed: u64,
    tick_micros: u32,
    area: Area,
    shapes: PerSide<Option<Shape>>,
    dealers: PerSide<Dealer>,
    state: State,
    /// Help can show over a finished game, which stays over.
    help_when_over: bool,
    blocked: Option<Side>,
    launch_speed: Speed,
    score: i64,
    walls: u64,
    ticks: u64,
}

impl Game {
    pub(crate) fn new(setup: &Setup, seed: u64) -> Self {
        Self {
            setup: setup.clone(),
            seed,
            tick_micros: setup.config().tick().as_micros() as u32,
            area: setup.first_tiles(),
            shapes: PerSide::default(),
            dealers: Dealer::for_both_sides(setup, seed),
            state: State::Paused,
            help_when_over: false,
            blocked: None,
            launch_speed: setup.config().launch_speed(),
            score: 0,
            walls: 0,
            ticks: 0,
        }
    }

    /// What it started from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The seed of both sides' patterns.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The time that one tick stands for.
    pub fn tick_length(&self) -> Duration {
        Duration::from_micros(self.tick_micros.into())
    }

    /// The stationary tiles.
    pub fn area(&self) -> &Area {
        &self.area
    }

    /// A side's shape in flight.
    pub fn shape(&self, side: Side) -> Option<&Shape> {
        self.shapes[side].as_ref()
    }

    /// The pattern that a side will launch next.
    pub fn next_pattern(&self, side: Side) -> &Pattern {
        &self.setup.repertoire().patterns()[self.dealers[side].next()]
    }

    /// The launch that ended the game by lying on a tile.
    pub fn blocked_launch(&self) -> Option<Shape> {
        self.blocked.map(|side| self.next_launch(side))
    }

    /// The game's own state. In a demo, see also [`Session::state`](crate::Session::state).
    pub fn state(&self) -> State {
        self.state
    }

    /// The speed of shapes launched from now on.
    pub fn launch_speed(&self) -> Speed {
        self.launch_speed
    }

    /// The walls' points less the misses' costs. It may be below zero.
    pub fn score(&self) -> i64 {
        self.score
    }

    /// How many walls have been removed.
    pub fn walls(&self) -> u64 {
        self.walls
    }

    /// How many ticks have been played. Paused ones do not count.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    pub(crate) fn shows_help(&self) -> bool {
        self.state == State::Help || self.help_when_over
    }

    /// A game keeps the tick that it began with, or its recording would not replay.
    pub(crate) fn adopt_tick_length(&mut self, length: Duration) {
        if self.ticks == 0 {
            let [least, most] =
                [Limit::TICK_MS.least, Limit::TICK_MS.most].map(|ms| ms as u128 * 1000);
            self.tick_micros = length.as_micros().clamp(least, most) as u32;
        }
    }

    /// Carries out launch speed, pause or help, as far as the state allows.
    pub(crate) fn command(&mut self, function: Function) {
        match (function, self.state) {
            (Function::LaunchSpeed, State::Running | State::Paused) => {
                self.launch_speed.raise();
            }
            (Function::Help, State::Over) => self.help_when_over ^= true,
            _ => self.state = self.state.after(function),
        }
    }

    fn next_launch(&self, side: Side) -> Shape {
        Shape::at_launch(side, *self.next_pattern(side), self.launch_speed, &self.area)
    }
}
