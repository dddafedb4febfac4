//! One game after another: starting, pausing, ending, continuing, and watching replays.

use std::sync::Arc;

use walris_core::{Crew, PerSide};

use crate::{Chance, Replay, Rules, Run};

/// What is on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A game that has not begun. Its options can be chosen.
    Ready,
    /// A live game in which time passes.
    Running,
    /// One in which it does not.
    Paused,
    /// One that has ended.
    Over,
    /// A replay, over a suspended live game.
    Watching,
}

/// Something that the players ask for. One that does not apply does nothing.
#[derive(Clone, Debug)]
pub enum Request<R: Rules> {
    /// An input for the next tick of a running game.
    Play(R::Input),
    /// Pauses or resumes the game or the replay.
    Pause,
    /// Pauses, and never resumes.
    Interrupt,
    /// Opens the help, which pauses, or closes it.
    Help,
    /// Throws away a game that is not running, for one with a fresh seed.
    Restart,
    /// Ends a game that has begun. Its score stands.
    GiveUp,
    /// Sets the options of a game that has not begun, and of later ones.
    Choose(R::Options),
    /// Makes an unfinished game the live one, paused where it was left.
    Continue(Arc<Replay<R>>),
    /// Suspends the live game and shows a replay from its start.
    Watch(Arc<Replay<R>>),
    /// Moves the replay to just after this many ticks.
    Seek(u64),
    /// Plays one tick of the replay, and holds it there.
    Step,
    /// Makes the replay the live game, paused, unless it is over. It enters no top ten.
    TakeOver,
    /// Returns from a replay to the live game.
    Leave,
}

/// What a request or a tick did to the session as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The live game began or resumed.
    Started,
    /// It was paused.
    Stopped,
    /// It ended.
    Ended,
    /// Another live game took its place.
    Replaced,
    /// Another game, or another moment of one, is on screen, and no live game was lost.
    Switched,
}

/// The live game, and the replay that may suspend it.
#[derive(Clone, Debug)]
pub struct Session<R: Rules> {
    live: Run<R>,
    watched: Option<(Arc<Replay<R>>, Run<R>)>,
    seeds: Chance,
    /// Of whichever game is on screen.
    is_running: bool,
    is_stepping: bool,
    shows_help: bool,
    inputs: Vec<R::Input>,
}

impl<R: Rules> Session<R> {
    /// A game that is ready. The seeds of later games follow from this one.
    pub fn new(options: R::Options, seed: u64) -> Self {
        Self::from(Run::new(options, seed))
    }

    /// The game on screen.
    pub fn game(&self) -> &R {
        self.on_screen().game()
    }

    /// The game on screen, with its recording.
    pub fn on_screen(&self) -> &Run<R> {
        self.watched.as_ref().map_or(&self.live, |(_, run)| run)
    }

    /// The live game, on screen or not.
    pub fn live(&self) -> &Run<R> {
        &self.live
    }

    /// The replay on screen.
    pub fn watched(&self) -> Option<&Arc<Replay<R>>> {
        self.watched.as_ref().map(|(replay, _)| replay)
    }

    /// What is on screen.
    pub fn phase(&self) -> Phase {
        match self.watched {
            Some(_) => Phase::Watching,
            None if self.live.is_over() => Phase::Over,
            None if self.is_running => Phase::Running,
            None if self.live.ticks() == 0 && !self.live.is_taken_over => Phase::Ready,
            None => Phase::Paused,
        }
    }

    /// Whether time passes in the game on screen.
    pub fn is_running(&self) -> bool {
        self.is_running
    }

    /// Whether the help is showing.
    pub fn shows_help(&self) -> bool {
        self.shows_help
    }

    /// Carries out a request at once.
    pub fn request(&mut self, request: Request<R>) -> Option<Change> {
        use Phase::*;
        match (request, self.phase()) {
            (Request::Play(input), Running) => self.inputs.push(input),
            (Request::Pause | Request::Interrupt, _) if self.is_running => return self.stop(),
            (Request::Pause, Ready | Paused | Watching) => return self.start(),
            (Request::Help, _) => {
                self.shows_help ^= true;
                return self.stop();
            }
            (Request::Restart, Ready | Paused | Over | Watching) => {
                let seed = self.seeds.seed();
                return self.replace(Run::new(self.live.options(), seed));
            }
            (Request::GiveUp, Running | Paused) if self.live.ticks() > 0 => {
                (self.live.is_given_up, self.is_running) = (true, false);
                return Some(Change::Ended);
            }
            (Request::Choose(options), Ready) => {
                self.live = Run::new(options, self.live.seed());
                return Some(Change::Switched);
            }
            (Request::Continue(saved), Ready | Paused | Over) if !saved.outcome.is_over => {
                return self.play_on(saved.run_to(u64::MAX), saved.crew, saved.is_taken_over);
            }
            (Request::Watch(replay), Ready | Paused | Over | Watching) => {
                let run = replay.run_to(0);
                (self.watched, self.is_running) = (Some((replay, run)), true);
                return Some(Change::Switched);
            }
            (Request::Seek(tick), _) => return self.seek(tick),
            (Request::Step, Watching) => (self.is_running, self.is_stepping) = (false, true),
            (Request::TakeOver, _) => {
                let (replay, run) = self.watched.take_if(|(_, run)| !run.is_over())?;
                return self.play_on(run, replay.crew, true);
            }
            (Request::Leave, Watching) => {
                (self.watched, self.is_running) = (None, false);
                return Some(Change::Switched);
            }
            _ => {}
        }
        None
    }

    /// Plays one tick if time is passing. The bots' inputs come after the people's.
    pub fn tick(
        &mut self,
        bots: PerSide<Option<R::Input>>,
        events: &mut Vec<R::Event>,
    ) -> Option<Change> {
        if !(self.is_running | std::mem::take(&mut self.is_stepping)) {
            return None;
        }
        if let Some((replay, run)) = &mut self.watched {
            self.is_running &= replay.advance(run, events);
            return None;
        }
        for (side, input) in bots.iter().filter_map(|(side, input)| Some((side, (*input)?))) {
            self.live.crew = self.live.crew.with_bot(side);
            self.inputs.push(input);
        }
        self.live.tick(&self.inputs, events);
        self.inputs.clear();
        self.is_running = !self.live.is_over();
        self.live.is_over().then_some(Change::Ended)
    }

    fn start(&mut self) -> Option<Change> {
        (self.is_running, self.shows_help) = (true, false);
        match &self.watched {
            Some((replay, run)) if run.is_over() || run.ticks() >= replay.outcome.ticks => {
                self.seek(0)
            }
            Some(_) => None,
            None => Some(Change::Started),
        }
    }

    fn stop(&mut self) -> Option<Change> {
        (std::mem::take(&mut self.is_running) && self.watched.is_none()).then_some(Change::Stopped)
    }

    fn seek(&mut self, tick: u64) -> Option<Change> {
        let (replay, run) = self.watched.as_mut()?;
        *run = replay.run_to(tick);
        Some(Change::Switched)
    }

    fn play_on(&mut self, mut run: Run<R>, crew: Crew, is_taken_over: bool) -> Option<Change> {
        (run.crew, run.is_taken_over) = (crew, is_taken_over);
        self.replace(run)
    }

    fn replace(&mut self, live: Run<R>) -> Option<Change> {
        *self = Self { seeds: self.seeds.clone(), ..Self::from(live) };
        Some(Change::Replaced)
    }
}

/// With this as its live game, which is not running.
impl<R: Rules> From<Run<R>> for Session<R> {
    fn from(live: Run<R>) -> Self {
        Self {
            seeds: Chance::new(live.seed()),
            live,
            watched: None,
            is_running: false,
            is_stepping: false,
            shows_help: false,
            inputs: Vec::new(),
        }
    }
}
