//! The serde types of a stage's file. They mirror the rules' types, so that those can change while
//! the file format stays the same.

use std::fmt;
use std::ops::RangeInclusive;

use ron::value::RawValue;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::{Feat, Goal, StageLimit};

/// What any number in a goal, a limit or a feat may be.
const NUMBERS: RangeInclusive<u32> = 1..=1_000_000;

/// Just enough of any version's file to tell which version it is.
#[derive(Deserialize)]
#[serde(rename = "Stage")]
pub(super) struct Header<'a> {
    #[serde(borrow)]
    pub version: &'a RawValue,
}

/// Each field as it is written, so that a problem can point at it.
#[derive(Deserialize)]
#[serde(rename = "Stage", deny_unknown_fields)]
pub(super) struct StageFile<'a> {
    #[serde(rename = "version")]
    _version: u32,
    #[serde(borrow)]
    pub name: &'a RawValue,
    #[serde(default, deserialize_with = "present")]
    pub idea: Option<&'a RawValue>,
    pub speed: &'a RawValue,
    pub patterns: &'a RawValue,
    pub left: &'a RawValue,
    pub right: &'a RawValue,
    pub tiles: &'a RawValue,
    pub goal: &'a RawValue,
    #[serde(default, deserialize_with = "present")]
    pub limit: Option<&'a RawValue>,
    pub feats: &'a RawValue,
    #[serde(default, deserialize_with = "present")]
    pub solution: Option<&'a RawValue>,
}

/// Reads a field that may be left out, and that needs no `Some(…)` around it if it is there.
fn present<'de, D: Deserializer<'de>>(field: D) -> Result<Option<&'de RawValue>, D::Error> {
    Deserialize::deserialize(field).map(Some)
}

/// Each pattern's letter and rows. A map type would hide a letter that is given twice.
pub(super) struct Drawings<'a>(pub Vec<(char, &'a RawValue)>);

impl<'de> Deserialize<'de> for Drawings<'de> {
    fn deserialize<D: Deserializer<'de>>(map: D) -> Result<Self, D::Error> {
        map.deserialize_map(Drawings(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Drawings<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a map")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}

#[derive(Deserialize)]
pub(super) enum GoalName {
    FreeFish,
    Walls(u32),
    Score(u32),
}

impl GoalName {
    pub fn is_in_range(&self) -> bool {
        match self {
            Self::FreeFish => true,
            Self::Walls(number) | Self::Score(number) => NUMBERS.contains(number),
        }
    }
}

impl From<GoalName> for Goal {
    fn from(name: GoalName) -> Self {
        match name {
            GoalName::FreeFish => Self::FreeFish,
            GoalName::Walls(number) => Self::Walls(number),
            GoalName::Score(number) => Self::Score(number),
        }
    }
}

#[derive(Deserialize)]
pub(super) enum LimitName {
    None,
    Shapes(u32),
    Seconds(u32),
}

impl LimitName {
    pub fn is_in_range(&self) -> bool {
        match self {
            Self::None => true,
            Self::Shapes(number) | Self::Seconds(number) => NUMBERS.contains(number),
        }
    }
}

impl From<LimitName> for Option<StageLimit> {
    fn from(name: LimitName) -> Self {
        match name {
            LimitName::None => None,
            LimitName::Shapes(number) => Some(StageLimit::Shapes(number)),
            LimitName::Seconds(number) => Some(StageLimit::Seconds(number)),
        }
    }
}

#[derive(Deserialize)]
pub(super) enum FeatName {
    NoMiss,
    Shapes(u32),
    Seconds(u32),
    Score(u32),
    WallsAtOnce(u32),
    Catches(u32),
    Pushes(u32),
    SharedWalls(u32),
}

impl FeatName {
    pub fn is_in_range(&self) -> bool {
        match self {
            Self::NoMiss => true,
            Self::Shapes(number)
            | Self::Seconds(number)
            | Self::Score(number)
            | Self::WallsAtOnce(number)
            | Self::Catches(number)
            | Self::Pushes(number)
            | Self::SharedWalls(number) => NUMBERS.contains(number),
        }
    }
}

impl From<FeatName> for Feat {
    fn from(name: FeatName) -> Self {
        match name {
            FeatName::NoMiss => Self::NoMiss,
            FeatName::Shapes(number) => Self::Shapes(number),
            FeatName::Seconds(number) => Self::Seconds(number),
            FeatName::Score(number) => Self::Score(number),
            FeatName::WallsAtOnce(number) => Self::WallsAtOnce(number),
            FeatName::Catches(number) => Self::Catches(number),
            FeatName::Pushes(number) => Self::Pushes(number),
            FeatName::SharedWalls(number) => Self::SharedWalls(number),
        }
    }
}
