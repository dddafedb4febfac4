//! A game together with all that was done in it.

use std::sync::Arc;

use walris_core::{Crew, PerSide, Side};

use crate::{Cursor, Players, Recording, ReplaySummary, Rules, TICK, Table, Tally};

/// The most points in a plot of the score.
const MOST_PLOTTED: usize = 256;

/// Where a game stood when it ended or was put aside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Whether the rules or the players have ended it.
    pub is_over: bool,
    /// The ticks that were played.
    pub ticks: u64,
    /// The score.
    pub score: i64,
    /// The lines that were cleared.
    pub lines: u64,
    /// The settled cells, as the game draws them, with a line end after each row.
    pub cells: String,
}

/// All that it takes to play a game again. A saved game is an unfinished one.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay<R: Rules> {
    /// What was chosen before it began.
    pub options: R::Options,
    /// Its seed.
    pub seed: u64,
    /// Each input with its tick, counted from 1, in order.
    pub inputs: Vec<(u64, R::Input)>,
    /// Who played it.
    pub crew: Crew,
    /// Whether it branched off another replay, and so enters no top ten.
    pub is_taken_over: bool,
    /// Whether some of it was played at less than full speed, so that it enters no top ten.
    pub is_slowed: bool,
    /// Whether the players ended it.
    pub is_given_up: bool,
    /// What playing it gives.
    pub outcome: Outcome,
}

impl<R: Rules> Replay<R> {
    /// The game as it was after so many ticks, or at its end.
    pub fn run_to(&self, tick: u64) -> Run<R> {
        let mut run = Run::new(self.options, self.seed);
        run.is_slowed = self.is_slowed;
        let mut events = Vec::new();
        while run.ticks < tick && self.advance(&mut run, &mut events) {
            events.clear();
        }
        run
    }

    /// Plays it, and gives what [`outcome`](Self::outcome) should be.
    pub fn play(&self) -> Outcome {
        self.run_to(u64::MAX).outcome()
    }

    /// Plays the next tick of a run that has followed this replay so far, if there is one.
    pub fn advance(&self, run: &mut Run<R>, events: &mut Vec<R::Event>) -> bool {
        if run.is_over() || run.ticks >= self.outcome.ticks {
            return false;
        }
        let later = self.inputs.iter().skip(run.inputs.len());
        let due = later.take_while(|(tick, _)| *tick <= run.ticks + 1);
        run.tick(&due.map(|&(_, input)| input).collect::<Vec<_>>(), events);
        run.is_given_up = self.is_given_up && run.ticks == self.outcome.ticks;
        true
    }
}

impl<R: Rules> Recording for Replay<R> {
    const GAME_ID: &'static str = R::ID;

    type Cursor = RunCursor<R>;

    fn tables() -> Vec<Table> {
        let all_players: &[Players] = if R::HAS_BOT { &Players::ALL } else { &[Players::People] };
        let mut tables = Vec::new();
        for &players in all_players {
            for mode in R::MODES {
                tables.push(Table::of(mode).for_players(players));
            }
        }
        tables
    }

    fn summary(&self) -> ReplaySummary {
        ReplaySummary {
            table: Table::of(R::mode(self.options)).for_players(self.crew),
            score: self.outcome.score,
            ticks: self.outcome.ticks,
            is_over: self.outcome.is_over,
            is_taken_over: self.is_taken_over,
            is_slowed: self.is_slowed,
        }
    }

    fn crew(&self) -> Crew {
        self.crew
    }

    fn sides(&self) -> &'static [Side] {
        R::sides(self.options)
    }

    fn shares_start_with(&self, later: &Self) -> bool {
        self.seed == later.seed && later.inputs.starts_with(&self.inputs)
    }
}

/// A position in a [`Replay`].
#[derive(Clone, Debug)]
pub struct RunCursor<R: Rules> {
    pub(crate) replay: Arc<Replay<R>>,
    pub(crate) run: Run<R>,
}

impl<R: Rules> RunCursor<R> {
    /// Where the game stands at the cursor.
    pub fn outcome(&self) -> Outcome {
        self.run.outcome()
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.run.is_over() || self.run.ticks >= self.replay.outcome.ticks
    }
}

impl<R: Rules> Cursor for RunCursor<R> {
    type Replay = Replay<R>;

    fn new(replay: Arc<Replay<R>>) -> Self {
        Self { run: replay.run_to(0), replay }
    }

    fn replay(&self) -> &Arc<Replay<R>> {
        &self.replay
    }

    fn advance(&mut self, to_tick: u64, most_steps: u32) -> bool {
        if self.run.ticks > to_tick {
            self.run = self.replay.run_to(0);
        }
        let mut events = Vec::new();
        for _ in 0..most_steps {
            if self.run.ticks == to_tick || !self.replay.advance(&mut self.run, &mut events) {
                return true;
            }
            events.clear();
        }
        self.run.ticks == to_tick || self.has_ended()
    }

    fn ticks(&self) -> u64 {
        self.run.ticks
    }

    fn highlights(&self) -> u64 {
        self.run.game.lines()
    }

    /// Each keyframe copies the inputs so far, so a long replay gets fewer: four million inputs in all.
    fn most_copies(&self) -> u64 {
        (4_000_000 / (self.replay.inputs.len() as u64 + 1)).min(64)
    }

    fn matches_outcome(&self) -> bool {
        self.outcome() == self.replay.outcome
    }
}

/// A game that records itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Run<R: Rules> {
    game: R,
    options: R::Options,
    seed: u64,
    ticks: u64,
    inputs: Vec<(u64, R::Input)>,
    /// Each tick in which the score changed, with the new score.
    scores: Vec<(u64, i64)>,
    tallies: PerSide<Tally>,
    pub(crate) crew: Crew,
    pub(crate) is_taken_over: bool,
    pub(crate) is_slowed: bool,
    pub(crate) is_given_up: bool,
}

impl<R: Rules> Run<R> {
    /// A game that has not played a tick.
    pub fn new(options: R::Options, seed: u64) -> Self {
        Self {
            game: R::new(options, seed),
            options,
            seed,
            ticks: 0,
            inputs: Vec::new(),
            scores: vec![(0, 0)],
            tallies: PerSide::default(),
            crew: Crew::People,
            is_taken_over: false,
            is_slowed: false,
            is_given_up: false,
        }
    }

    /// A prepared game, for tests. Its replay starts from the seed, and so will not match.
    pub fn prepared(options: R::Options, game: R) -> Self {
        Self { game, ..Self::new(options, 0) }
    }

    /// Plays and records one tick, unless the game is over.
    pub fn tick(&mut self, inputs: &[R::Input], events: &mut Vec<R::Event>) {
        if self.is_over() {
            return;
        }
        self.ticks += 1;
        self.inputs.extend(inputs.iter().map(|&input| (self.ticks, input)));
        let old_score = self.game.score();
        let old_events = events.len();
        self.game.tick(inputs, events);

        for event in &events[old_events..] {
            R::credit(event, &mut self.tallies);
        }
        if self.game.score() != old_score {
            self.scores.push((self.ticks, self.game.score()));
        }
    }

    /// What a side has done so far.
    pub fn tally(&self, side: Side) -> Tally {
        self.tallies[side]
    }

    /// The score from the start until now, as pairs of seconds and points.
    pub(crate) fn score_history(&self) -> Vec<[f64; 2]> {
        let samples = self.scores.iter().step_by(self.scores.len().div_ceil(MOST_PLOTTED));
        let mut points = Vec::new();
        let mut last_score = 0;
        for &(tick, score) in samples.chain([&(self.ticks, self.game.score())]) {
            // Two points at one time make a step.
            let seconds = tick as f64 * TICK.as_secs_f64();
            points.extend([[seconds, last_score as f64], [seconds, score as f64]]);
            last_score = score;
        }
        points
    }

    /// The game as it is now.
    pub fn game(&self) -> &R {
        &self.game
    }

    /// What was chosen before it began.
    pub fn options(&self) -> R::Options {
        self.options
    }

    /// Its seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Who has played it.
    pub fn crew(&self) -> Crew {
        self.crew
    }

    /// Whether it branched off a replay, and so enters no top ten.
    pub fn is_taken_over(&self) -> bool {
        self.is_taken_over
    }

    /// How many ticks have been played.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Whether the rules or the players have ended it.
    pub fn is_over(&self) -> bool {
        self.is_given_up || self.game.is_over()
    }

    /// The game so far, to watch later or to continue.
    pub fn replay(&self) -> Replay<R> {
        Replay {
            options: self.options,
            seed: self.seed,
            inputs: self.inputs.clone(),
            crew: self.crew,
            is_taken_over: self.is_taken_over,
            is_slowed: self.is_slowed,
            is_given_up: self.is_given_up,
            outcome: self.outcome(),
        }
    }

    /// The score, length and top ten of the game so far.
    pub(crate) fn summary(&self) -> ReplaySummary {
        ReplaySummary {
            table: Table::of(R::mode(self.options)).for_players(self.crew),
            score: self.game.score(),
            ticks: self.ticks,
            is_over: self.is_over(),
            is_taken_over: self.is_taken_over,
            is_slowed: self.is_slowed,
        }
    }

    fn outcome(&self) -> Outcome {
        Outcome {
            is_over: self.is_over(),
            ticks: self.ticks,
            score: self.game.score(),
            lines: self.game.lines(),
            cells: self.game.to_string().lines().map(|row| format!("{row}\n")).collect(),
        }
    }
}
