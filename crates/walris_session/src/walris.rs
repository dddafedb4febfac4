//! Walris's own session and replay, as the shell sees them.

use std::sync::Arc;
use std::time::Duration;

use walris_core::{Crew, Mode, Replay, ReplayCursor, Setup, State};

use crate::{Cursor, Help, Phase, Playback, Players, Recording, ReplaySummary, Session, Table};

/// The [`Table::mode`] of every stage's replay. File names hold it, so it must never change.
pub const STAGE_MODE: &str = "stage";
/// As [`STAGE_MODE`], for a daily game.
pub const DAILY_MODE: &str = "daily";

fn table_of(setup: &Setup) -> Table {
    if setup.stage().is_some() {
        Table::of(STAGE_MODE)
    } else if setup.daily().is_some() {
        Table::of(DAILY_MODE)
    } else {
        setup.mode().into()
    }
}

impl Session for walris_core::Session {
    type Replay = Replay;

    fn phase(&self) -> Phase {
        if self.watched().is_some() {
            return Phase::Replay(playback(self));
        }
        if self.in_demo() {
            return Phase::Demo(playback(self));
        }
        match self.state() {
            State::Running => Phase::Running,
            State::Over => Phase::Over,
            _ if self.game().ticks() == 0 && !self.is_taken_over() => Phase::Ready,
            State::Paused | State::Help => Phase::Paused,
        }
    }

    fn help(&self) -> Help {
        let viewer_opened_it = self.demo_is_held() && self.state() == State::Help;
        if !self.shows_help() {
            Help::Closed
        } else if self.in_demo() && !viewer_opened_it {
            Help::Scripted
        } else {
            Help::Open
        }
    }

    fn tick_length(&self) -> Duration {
        let game = self.game();
        // Until its first tick, a live game copies the app's timestep. Reporting that copy back
        // would keep an app at whatever timestep it had, so report the configured one.
        if game.ticks() == 0 && !self.in_demo() {
            game.setup().config().tick()
        } else {
            game.tick_length()
        }
    }

    fn summary(&self) -> ReplaySummary {
        let game = self.game();
        let crew = self.watched().map_or(self.crew(), |replay| replay.crew);
        ReplaySummary {
            table: table_of(game.setup()).for_players(crew),
            score: game.score(),
            ticks: game.ticks(),
            is_over: game.state() == State::Over,
            is_taken_over: !self.in_demo() && self.is_taken_over(),
            is_slowed: match self.watched() {
                Some(replay) => replay.is_slowed,
                None => !self.in_demo() && self.is_slowed(),
            },
        }
    }

    fn score_history(&self) -> Vec<[f64; 2]> {
        self.game()
            .score_history()
            .map(|(time, score)| [time.as_secs_f64(), score as f64])
            .collect()
    }

    fn live_replay(&self) -> Replay {
        self.replay()
    }

    fn watched(&self) -> Option<&Arc<Replay>> {
        walris_core::Session::watched(self)
    }
}

fn playback(session: &walris_core::Session) -> Playback {
    if session.demo_has_ended() {
        Playback::Ended
    } else if session.demo_is_held() {
        Playback::Held
    } else {
        Playback::Playing
    }
}

impl Recording for Replay {
    const GAME_ID: &'static str = "walris";

    type Cursor = ReplayCursor;

    fn tables() -> Vec<Table> {
        let mut tables = Vec::new();
        for players in Players::ALL {
            for &mode in Mode::ALL {
                tables.push(Table::from(mode).for_players(players));
            }
        }
        tables
    }

    fn unranked_tables() -> Vec<Table> {
        let mut tables = Vec::new();
        for players in Players::ALL {
            tables.extend([STAGE_MODE, DAILY_MODE].map(|it| Table::of(it).for_players(players)));
        }
        tables
    }

    fn summary(&self) -> ReplaySummary {
        ReplaySummary {
            table: table_of(&self.setup).for_players(self.crew),
            score: self.outcome.score,
            ticks: self.outcome.ticks,
            is_over: self.outcome.ending.is_some(),
            is_taken_over: self.is_taken_over,
            is_slowed: self.is_slowed,
        }
    }

    fn crew(&self) -> Crew {
        self.crew
    }

    fn shares_start_with(&self, later: &Self) -> bool {
        // The last function is left out: it may be only the pause at which the game was saved.
        let events = &self.script.events;
        let played = &events[..events.len().saturating_sub(1)];
        // All stages have one seed.
        self.script.seed == later.script.seed
            && self.setup.stage() == later.setup.stage()
            && later.script.events.starts_with(played)
    }
}

impl Cursor for ReplayCursor {
    type Replay = Replay;

    fn new(replay: Arc<Replay>) -> Self {
        ReplayCursor::new(replay)
    }

    fn replay(&self) -> &Arc<Replay> {
        ReplayCursor::replay(self)
    }

    fn advance(&mut self, to_tick: u64, most_steps: u32) -> bool {
        ReplayCursor::advance(self, to_tick, most_steps)
    }

    fn ticks(&self) -> u64 {
        self.game().ticks()
    }

    fn highlights(&self) -> u64 {
        self.game().walls()
    }

    fn matches_outcome(&self) -> bool {
        self.outcome() == ReplayCursor::replay(self).outcome
    }
}
