//! A whole session for any game with [`Rules`]: starting, pausing, ending, continuing and watching.

use std::sync::Arc;
use std::time::Duration;

use walris_core::{Crew, PerSide, Side};

use crate::{
    Change, Cursor, Help, Phase, Playback, Replay, ReplaySummary, Rules, Run, RunCursor, SeededRng,
    Session, SessionCommand, TICK,
};

/// Anything that players can ask of a [`RulesSession`].
#[derive(Clone, Debug)]
pub enum RulesCommand<R: Rules> {
    /// An input for the next tick. It is dropped unless the live game is running.
    Play(R::Input),
    /// Sets the options of a game that has not begun, and of later games.
    Choose(R::Options),
    /// A command that every game understands.
    Session(SessionCommand<Replay<R>>),
}

impl<R: Rules> From<SessionCommand<Replay<R>>> for RulesCommand<R> {
    fn from(command: SessionCommand<Replay<R>>) -> Self {
        Self::Session(command)
    }
}

/// Whether the next ticks are played, in whichever game is on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Clock {
    Stopped,
    Running,
    /// One tick is played, and then the clock stops.
    Stepping,
}

/// The live game, and the replay that may be shown in its place.
#[derive(Clone, Debug)]
pub struct RulesSession<R: Rules> {
    live: Run<R>,
    watched: Option<RunCursor<R>>,
    /// Gives each restart its seed.
    seeds: SeededRng,
    clock: Clock,
    shows_help: bool,
    /// The inputs for the live game's next tick.
    inputs: Vec<R::Input>,
}

impl<R: Rules> RulesSession<R> {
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
        self.watched.as_ref().map_or(&self.live, |watched| &watched.run)
    }

    /// The live game, on screen or not.
    pub fn live(&self) -> &Run<R> {
        &self.live
    }

    /// Whether time passes in the game on screen.
    pub fn is_running(&self) -> bool {
        self.clock == Clock::Running
    }

    /// Carries out a command at once.
    pub fn command(&mut self, command: impl Into<RulesCommand<R>>) -> Option<Change> {
        match (command.into(), self.phase()) {
            (RulesCommand::Play(input), Phase::Running) => {
                self.inputs.push(input);
                None
            }
            (RulesCommand::Choose(options), Phase::Ready) => {
                self.live = Run::new(options, self.live.seed());
                Some(Change::Switched)
            }
            (RulesCommand::Session(command), _) => self.session_command(command),
            _ => None,
        }
    }

    fn session_command(&mut self, command: SessionCommand<Replay<R>>) -> Option<Change> {
        let phase = self.phase();
        match command {
            SessionCommand::TogglePause | SessionCommand::Interrupt if self.is_running() => {
                self.stop()
            }
            SessionCommand::TogglePause if phase != Phase::Over => self.start(),
            SessionCommand::ToggleHelp => {
                self.shows_help = !self.shows_help;
                self.stop()
            }
            SessionCommand::Restart if phase != Phase::Running => {
                let seed = self.seeds.seed();
                self.replace_live(Run::new(self.live.options(), seed))
            }
            SessionCommand::EndGame if phase.is_live() && self.summary().is_under_way() => {
                self.live.is_given_up = true;
                self.clock = Clock::Stopped;
                Some(Change::Ended)
            }
            SessionCommand::Continue(mut saved)
                if phase.is_live() && phase != Phase::Running && !saved.replay.outcome.is_over =>
            {
                saved.run_to(u64::MAX);
                self.play_on(saved.run, saved.replay.crew, saved.replay.is_taken_over)
            }
            SessionCommand::Watch(replay) if phase != Phase::Running => {
                self.watched = Some(RunCursor::new(replay));
                self.clock = Clock::Running;
                Some(Change::Switched)
            }
            SessionCommand::Seek(cursor) => self.seek(cursor),
            SessionCommand::Step if self.watched.is_some() => {
                self.clock = Clock::Stepping;
                None
            }
            SessionCommand::TakeOver => {
                let watched = self.watched.take_if(|watched| !watched.run.is_over())?;
                self.play_on(watched.run, watched.replay.crew, true)
            }
            SessionCommand::MarkSlowed if phase == Phase::Running => {
                self.live.is_slowed = true;
                None
            }
            SessionCommand::Leave if self.watched.is_some() => {
                self.watched = None;
                self.clock = Clock::Stopped;
                Some(Change::Switched)
            }
            _ => None,
        }
    }

    /// Plays one tick if time is passing. The bots' inputs come after the people's.
    pub fn tick(
        &mut self,
        bots: PerSide<Option<R::Input>>,
        events: &mut Vec<R::Event>,
    ) -> Option<Change> {
        match self.clock {
            Clock::Stopped => return None,
            Clock::Stepping => self.clock = Clock::Stopped,
            Clock::Running => {}
        }
        if let Some(watched) = &mut self.watched {
            watched.replay.advance(&mut watched.run, events);
            if watched.has_ended() {
                self.clock = Clock::Stopped;
            }
            return None;
        }

        for side in Side::BOTH {
            if let Some(input) = bots[side] {
                self.live.crew = self.live.crew.with_bot(side);
                self.inputs.push(input);
            }
        }
        self.live.tick(&self.inputs, events);
        self.inputs.clear();
        if !self.live.is_over() {
            return None;
        }
        self.clock = Clock::Stopped;
        Some(Change::Ended)
    }

    fn start(&mut self) -> Option<Change> {
        self.clock = Clock::Running;
        self.shows_help = false;
        match &self.watched {
            Some(watched) if watched.has_ended() => {
                self.seek(RunCursor::new(Arc::clone(&watched.replay)))
            }
            Some(_) => None,
            None => Some(Change::Started),
        }
    }

    fn stop(&mut self) -> Option<Change> {
        if !self.is_running() {
            return None;
        }
        self.clock = Clock::Stopped;
        if self.watched.is_some() { None } else { Some(Change::Stopped) }
    }

    fn seek(&mut self, cursor: RunCursor<R>) -> Option<Change> {
        let watched = self.watched.as_mut()?;
        if !Arc::ptr_eq(&watched.replay, &cursor.replay) {
            return None;
        }
        *watched = cursor;
        Some(Change::Switched)
    }

    fn play_on(&mut self, mut run: Run<R>, crew: Crew, is_taken_over: bool) -> Option<Change> {
        run.crew = crew;
        run.is_taken_over = is_taken_over;
        self.replace_live(run)
    }

    fn replace_live(&mut self, live: Run<R>) -> Option<Change> {
        *self = Self { seeds: self.seeds.clone(), ..Self::from(live) };
        Some(Change::Replaced)
    }
}

/// A session with this as its live game, which is not running.
impl<R: Rules> From<Run<R>> for RulesSession<R> {
    fn from(live: Run<R>) -> Self {
        Self {
            seeds: SeededRng::new(live.seed()),
            live,
            watched: None,
            clock: Clock::Stopped,
            shows_help: false,
            inputs: Vec::new(),
        }
    }
}

impl<R: Rules> Session for RulesSession<R> {
    type Replay = Replay<R>;

    fn phase(&self) -> Phase {
        match &self.watched {
            Some(_) if self.is_running() => Phase::Replay(Playback::Playing),
            Some(watched) if watched.has_ended() => Phase::Replay(Playback::Ended),
            Some(_) => Phase::Replay(Playback::Held),
            None if self.live.is_over() => Phase::Over,
            None if self.is_running() => Phase::Running,
            None if self.live.ticks() == 0 && !self.live.is_taken_over => Phase::Ready,
            None => Phase::Paused,
        }
    }

    fn help(&self) -> Help {
        if self.shows_help { Help::Open } else { Help::Closed }
    }

    fn tick_length(&self) -> Duration {
        TICK
    }

    fn summary(&self) -> ReplaySummary {
        self.on_screen().summary()
    }

    fn score_history(&self) -> Vec<[f64; 2]> {
        self.on_screen().score_history()
    }

    fn live_replay(&self) -> Replay<R> {
        self.live.replay()
    }

    fn watched(&self) -> Option<&Arc<Replay<R>>> {
        self.watched.as_ref().map(|watched| &watched.replay)
    }
}
