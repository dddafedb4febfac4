//! What players have achieved: the stars of stages, and the best game of each day.

use std::collections::BTreeMap;
use std::time::{Duration, SystemTime};

use walris_core::{Crew, Daily, Game, Stage, Stars};

/// A daily game that began before midnight still counts for its day if it ends within this time.
const GRACE: Duration = Duration::from_secs(60 * 60);
/// Winning a stage opens this many stages after it, so that one hard stage never stops a pair.
const OPENED_BY_A_WIN: usize = 2;

/// Stars and daily results. Nothing is ever taken out of it, so any two can be merged.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// By the stage's id.
    pub(crate) stars: BTreeMap<String, Stars>,
    pub(crate) days: BTreeMap<Daily, DayRecord>,
}

/// The best game of one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DayRecord {
    /// Its score.
    pub score: i64,
    /// Its walls.
    pub walls: u64,
    /// How many of those were shared.
    pub shared_walls: u64,
    /// Whether the bot played a side.
    pub is_with_bot: bool,
    /// Whether any game of this day was played on the day itself, as a streak needs.
    pub is_on_the_day: bool,
}

impl DayRecord {
    /// The record of a daily game that has just ended.
    pub fn new(game: &Game, crew: Crew, now: SystemTime) -> Self {
        let earlier = now.checked_sub(GRACE).unwrap_or(now);
        let day = game.setup().daily();
        Self {
            score: game.score(),
            walls: game.walls(),
            shared_walls: game.teamwork().shared_walls,
            is_with_bot: crew != Crew::People,
            is_on_the_day: day == Some(Daily::at(now)) || day == Some(Daily::at(earlier)),
        }
    }
}

impl Progress {
    /// The stars that a stage has earned in all its tries.
    pub fn stars(&self, stage: &Stage) -> Stars {
        self.stars.get(stage.id()).copied().unwrap_or_default()
    }

    /// Adds the stars of one try.
    pub fn add_stars(&mut self, id: &str, stars: Stars) {
        let kept = self.stars.entry(id.to_owned()).or_default();
        *kept = kept.merged(stars);
    }

    /// Whether the built-in stage with this index can be chosen on the map.
    pub fn is_open(&self, index: usize) -> bool {
        let itself_and_before = index.saturating_sub(OPENED_BY_A_WIN)..=index;
        let stages = Stage::built_in().get(itself_and_before).unwrap_or_default();
        index == 0 || stages.iter().any(|stage| self.stars(stage).goal)
    }

    /// The best game of a day, if it has been played.
    pub fn day(&self, day: Daily) -> Option<DayRecord> {
        self.days.get(&day).copied()
    }

    /// The latest day that has been played. After a wrong clock, that can be in the future.
    pub fn last_day(&self) -> Option<Daily> {
        self.days.keys().next_back().copied()
    }

    /// Adds a game of a day. The day keeps its best.
    pub fn add_day(&mut self, day: Daily, record: DayRecord) {
        let kept = self.days.entry(day).or_insert(record);
        let best = if record.score > kept.score { record } else { *kept };
        *kept = DayRecord { is_on_the_day: kept.is_on_the_day || record.is_on_the_day, ..best };
    }

    /// How many days in a row were played on the day, up to today, or to yesterday until today is played.
    ///
    /// It is counted afresh each time, so a clock that was wrong for a while leaves no mark on it.
    pub fn streak(&self, today: Daily) -> u32 {
        let counts = |day| self.day(day).is_some_and(|record| record.is_on_the_day);
        let mut next = if counts(today) { Some(today) } else { today.days_later(-1) };
        let mut streak = 0;
        while let Some(day) = next
            && counts(day)
        {
            streak += 1;
            next = day.days_later(-1);
        }
        streak
    }

    /// Adds `other`'s stars and days.
    pub fn merge(&mut self, other: &Self) {
        for (id, &stars) in &other.stars {
            self.add_stars(id, stars);
        }
        for (&day, &record) in &other.days {
            self.add_day(day, record);
        }
    }
}
