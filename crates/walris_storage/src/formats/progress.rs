//! The format of `progress.ron`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use walris_core::{Stars, text};
use walris_text::tr;

use crate::{DayRecord, LoadError, Progress, Versioned, versioned};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ProgressFile {
    version: u32,
    /// By the stage's id: its goal's star, and each feat's.
    stars: BTreeMap<String, [bool; 3]>,
    /// By the date.
    days: BTreeMap<String, DayFile>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DayFile {
    score: i64,
    walls: u64,
    shared_walls: u64,
    with_bot: bool,
    on_the_day: bool,
}

impl Versioned for ProgressFile {
    const VERSION: u32 = 1;
    const LINE_DEPTH: usize = 2;
}

impl Progress {
    pub(crate) fn parse(text: &str) -> Result<Self, LoadError> {
        let file: ProgressFile = versioned::parse(text)?;
        let mut progress = Self::default();
        for (id, stars) in file.stars {
            progress.stars.insert(id, Stars::from_array(stars));
        }
        for (date, DayFile { score, walls, shared_walls, with_bot, on_the_day }) in file.days {
            let Ok(day) = date.parse() else {
                let found = text::printable(&date, 20);
                return Err(LoadError::Damaged(tr!("progress-bad-date", found = found)));
            };
            let record = DayRecord {
                score,
                walls,
                shared_walls,
                is_with_bot: with_bot,
                is_on_the_day: on_the_day,
            };
            progress.days.insert(day, record);
        }
        Ok(progress)
    }

    pub(crate) fn to_file(&self) -> ProgressFile {
        let mut file = ProgressFile {
            version: ProgressFile::VERSION,
            stars: BTreeMap::new(),
            days: BTreeMap::new(),
        };
        for (id, stars) in &self.stars {
            file.stars.insert(id.clone(), stars.to_array());
        }
        for (day, record) in &self.days {
            let DayRecord { score, walls, shared_walls, is_with_bot, is_on_the_day } = *record;
            let day_file = DayFile {
                score,
                walls,
                shared_walls,
                with_bot: is_with_bot,
                on_the_day: is_on_the_day,
            };
            file.days.insert(day.to_string(), day_file);
        }
        file
    }
}
