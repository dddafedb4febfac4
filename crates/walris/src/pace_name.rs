//! The bot's paces, as the command line and `settings.ron` name them.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use walris_bot::Pace;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
pub enum PaceName {
    Relaxed,
    #[default]
    Steady,
    FlatOut,
}

impl From<PaceName> for Pace {
    fn from(name: PaceName) -> Self {
        match name {
            PaceName::Relaxed => Self::Relaxed,
            PaceName::Steady => Self::Steady,
            PaceName::FlatOut => Self::FlatOut,
        }
    }
}

impl From<Pace> for PaceName {
    fn from(pace: Pace) -> Self {
        let mut names = Self::value_variants().iter().copied();
        names.find(|&name| pace == name.into()).unwrap_or_default()
    }
}
