//! One game, from its first launch to its end.

mod coast;
mod forecast;
mod phases;
mod results;
mod stage;
mod teamwork;

use std::time::Duration;

pub use forecast::Fate;
pub use phases::{Collapse, Flight, Launch, Steered};
use results::ScoreHistory;
pub use results::Tally;

use crate::config::Limit;
use crate::dealer::Dealer;
use crate::{
    Area, Ending, Function, Mode, Pattern, PerSide, Setup, Shape, Side, Speed, StageLimit, State,
    Teamwork,
};

/// Everything on screen in one game. A [`Session`](crate::Session) plays it.
///
/// To draw it, take the area's tiles and each side's shape:
///
/// ```
/// use walris_core::{Function, Queue, Session, Setup, Side};
///
/// let mut session = Session::new(Setup::default(), 7);
/// let mut queue = Queue::default();
/// queue.press(Function::Pause);
/// session.tick(&mut queue);
///
/// let game = session.game();
/// let area = game.area();
/// let tiles = area.tiles().map(|(cell, _speed)| cell);
/// let shapes = Side::BOTH.into_iter().filter_map(|side| game.shape(side));
/// let flying = shapes.flat_map(|shape| shape.cells()).filter(|&cell| area.contains(cell));
///
/// let mut rows = vec![vec!['.'; area.width() as usize]; area.height() as usize];
/// for cell in tiles.chain(flying) {
///     rows[cell.y as usize][cell.x as usize] = '#';
/// }
/// assert!(rows.iter().any(|row| row.starts_with(&['#'])));
/// assert!(rows.iter().any(|row| row.ends_with(&['#'])));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[cfg_attr(feature = "reflect", reflect(opaque, Clone, Debug, PartialEq))]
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
    ending: Option<Ending>,
    launch_speed: Speed,
    score: i64,
    walls: u64,
    ticks: u64,
    tallies: PerSide<Tally>,
    history: ScoreHistory,
    launches: PerSide<u64>,
    fish_freed: u32,
    teamwork: Teamwork,
    /// How many walls this tick removes, counted before the first goes. 0 outside the collapse phase.
    walls_at_once: u32,
}

impl Game {
    pub(crate) fn new(setup: &Setup, seed: u64) -> Self {
        let seed = setup.fixed_seed().unwrap_or(seed);
        Self {
            setup: setup.clone(),
            seed,
            tick_micros: setup.config().tick().as_micros() as u32,
            area: setup.first_tiles(),
            shapes: PerSide::default(),
            dealers: Dealer::for_both_sides(setup, seed),
            state: State::Paused,
            help_when_over: false,
            ending: None,
            launch_speed: setup.config().launch_speed(),
            score: 0,
            walls: 0,
            ticks: 0,
            tallies: PerSide::default(),
            history: ScoreHistory::default(),
            launches: PerSide::default(),
            fish_freed: 0,
            teamwork: Teamwork::default(),
            walls_at_once: 0,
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
        let Some(Ending::Blocked(side)) = self.ending else { return None };
        Some(self.next_launch(side))
    }

    /// Whether a side has no shape because the other one is too near its edge.
    pub fn is_waiting(&self, side: Side) -> bool {
        self.shapes[side].is_none()
            && self.ending.is_none()
            && self.may_launch(side)
            && self.must_wait(&self.next_launch(side))
    }

    /// Why it is over, if it is.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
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

    /// The time that has been played.
    pub fn elapsed(&self) -> Duration {
        Duration::from_micros(self.ticks * u64::from(self.tick_micros))
    }

    /// The time that is left, in a mode or a stage that limits it.
    pub fn time_left(&self) -> Option<Duration> {
        let limit = match self.stage_limit() {
            Some(StageLimit::Seconds(seconds)) => Duration::from_secs(seconds.into()),
            _ => self.setup.time_limit()?,
        };
        Some(limit.saturating_sub(self.elapsed()))
    }

    /// The walls until the launch speed rises by itself, if it is going to.
    pub fn walls_to_next_rise(&self) -> Option<u64> {
        if !self.setup.mode().speeds_up() || self.launch_speed == Speed::MAX {
            return None;
        }
        Some(Mode::WALLS_PER_RISE - self.walls % Mode::WALLS_PER_RISE)
    }

    /// How many shapes a side has launched.
    #[doc(hidden)]
    pub fn launches(&self, side: Side) -> u64 {
        self.launches[side]
    }

    /// What a side has done so far.
    pub fn tally(&self, side: Side) -> Tally {
        self.tallies[side]
    }

    /// The score at enough evenly spaced times for a graph, from the start, and then now.
    pub fn score_history(&self) -> impl Iterator<Item = (Duration, i64)> {
        let mut history = self.history.clone();
        history.fill(self.ticks, self.score);
        let samples = history.into_samples().chain([(self.ticks, self.score)]);
        samples
            .map(|(tick, score)| (Duration::from_micros(tick * u64::from(self.tick_micros)), score))
    }

    pub(crate) fn end(&mut self, ending: Ending) {
        self.state = State::Over;
        self.ending = Some(ending);
    }

    /// Sets the mode, unless the game has begun.
    pub(crate) fn adopt_mode(&mut self, mode: Mode) {
        if self.ticks == 0 {
            self.setup = self.setup.clone().with_mode(mode);
        }
    }

    fn add_to_score(&mut self, points: i64) {
        self.history.fill(self.ticks, self.score);
        self.score += points;
    }

    pub(crate) fn shows_help(&self) -> bool {
        self.state == State::Help || self.help_when_over
    }

    /// Sets the length of a tick, unless the game has begun: its recording would then not replay.
    pub(crate) fn adopt_tick_length(&mut self, length: Duration) {
        if self.ticks == 0 {
            let least = Limit::TICK_MS.least as u128 * 1000;
            let most = Limit::TICK_MS.most as u128 * 1000;
            self.tick_micros = length.as_micros().clamp(least, most) as u32;
        }
    }

    /// Carries out launch speed, pause or help, as far as the state allows.
    pub(crate) fn command(&mut self, function: Function) {
        match (function, self.state) {
            (Function::LaunchSpeed, State::Running | State::Paused) => {
                self.launch_speed.raise();
            }
            (Function::Help, State::Over) => self.help_when_over = !self.help_when_over,
            _ => self.state = self.state.after(function),
        }
    }

    /// The shape that a side would launch now.
    fn next_launch(&self, side: Side) -> Shape {
        Shape::at_launch(side, *self.next_pattern(side), self.launch_speed, &self.area)
    }
}
