//! The bot's paces, as the command line and `settings.ron` name them.

use serde::{Deserialize, Serialize};
use walris_bot::Pace;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum PaceName {
    #[default]
    Sharing,
    Relaxed,
    Steady,
    FlatOut,
}

impl From<PaceName> for Pace {
    fn from(name: PaceName) -> Self {
        match name {
            PaceName::Sharing => Self::Sharing,
            PaceName::Relaxed => Self::Relaxed,
            PaceName::Steady => Self::Steady,
            PaceName::FlatOut => Self::FlatOut,
        }
    }
}

impl From<Pace> for PaceName {
    fn from(pace: Pace) -> Self {
        match pace {
            Pace::Relaxed => Self::Relaxed,
            Pace::FlatOut => Self::FlatOut,
            Pace::Steady => Self::Steady,
            _ => Self::Sharing,
        }
    }
}
