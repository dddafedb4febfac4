//! How files name a crew.

use serde::{Deserialize, Serialize};
use walris_core::{Crew, Side};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum CrewName {
    People,
    LeftBot,
    RightBot,
    Bots,
}

impl From<Crew> for CrewName {
    fn from(crew: Crew) -> Self {
        match Side::BOTH.map(|side| crew.has_bot(side)) {
            [false, false] => Self::People,
            [true, false] => Self::LeftBot,
            [false, true] => Self::RightBot,
            [true, true] => Self::Bots,
        }
    }
}

impl From<CrewName> for Crew {
    fn from(name: CrewName) -> Self {
        match name {
            CrewName::People => Self::People,
            CrewName::LeftBot => Self::WithBot(Side::Left),
            CrewName::RightBot => Self::WithBot(Side::Right),
            CrewName::Bots => Self::Bots,
        }
    }
}
