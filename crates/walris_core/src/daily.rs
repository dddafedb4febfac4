//! The daily game. What a date gives here must never change: people compare their scores.

mod game;

use std::fmt;
use std::str::FromStr;
use std::time::SystemTime;

use jiff::Span;
use jiff::civil::{Date, date};
use walris_text::tr;

const FIRST_DATE: Date = date(1970, 1, 1);

/// One UTC date, from 1970 to 9999, and its game: three minutes of Duet, the same for everybody.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Daily(Date);

impl Daily {
    /// The UTC date of `time`, clamped to the years 1970 to 9999.
    pub fn at(time: SystemTime) -> Self {
        let since_1970 = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        let days = i32::try_from(since_1970.as_secs() / (24 * 60 * 60)).unwrap_or(i32::MAX);
        Self(FIRST_DATE).days_later(days).unwrap_or(Self(Date::MAX))
    }

    /// The day so many days on, or back if negative. `None` outside the years 1970 to 9999.
    pub fn days_later(self, days: i32) -> Option<Self> {
        Self::new(self.0.checked_add(Span::new().try_days(days).ok()?).ok()?)
    }

    /// The first day of the month so many months on, or back if negative.
    pub fn month_start(self, months: i32) -> Option<Self> {
        Self::new(self.0.first_of_month().checked_add(Span::new().try_months(months).ok()?).ok()?)
    }

    fn new(date: Date) -> Option<Self> {
        if date >= FIRST_DATE { Some(Self(date)) } else { None }
    }

    /// The year, the month from 1, and the day of the month from 1.
    pub fn year_month_day(self) -> (u16, u8, u8) {
        (self.0.year() as u16, self.0.month() as u8, self.0.day() as u8)
    }

    /// From 0 for Monday to 6 for Sunday. Each weekday has its own patterns.
    pub fn weekday(self) -> usize {
        self.0.weekday().to_monday_zero_offset() as usize
    }

    /// The seed of its game, which is its date written as one number.
    pub fn seed(self) -> u64 {
        let (year, month, day) = self.year_month_day();
        u64::from(year) * 10_000 + u64::from(month) * 100 + u64::from(day)
    }
}

/// Such as `2026-12-26`.
impl fmt::Display for Daily {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Reads what `Display` writes.
impl FromStr for Daily {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let daily = text.parse().ok().and_then(Self::new);
        // The parser also takes a time after the date, which could mean another day in UTC.
        match daily {
            Some(daily) if daily.to_string() == text => Ok(daily),
            _ => Err(tr!("daily-bad-date")),
        }
    }
}
