//! Which top ten a game belongs in.

use walris_core::{Crew, Mode, Side};

/// Who a top ten is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Players {
    /// People alone.
    #[default]
    People,
    /// One person and the bot, on either side.
    WithBot,
    /// The bot on both sides.
    Bots,
}

impl Players {
    /// All three.
    pub const ALL: [Self; 3] = [Self::People, Self::WithBot, Self::Bots];

    /// The id in file names and on the command line. It must never change.
    pub fn id(self) -> &'static str {
        match self {
            Self::People => "people",
            Self::WithBot => "with-bot",
            Self::Bots => "bots",
        }
    }
}

impl From<Crew> for Players {
    fn from(crew: Crew) -> Self {
        match Side::BOTH.map(|side| crew.has_bot(side)) {
            [false, false] => Self::People,
            [true, false] | [false, true] => Self::WithBot,
            [true, true] => Self::Bots,
        }
    }
}

/// Reads an [`id`](Players::id), in either case, for the command line.
impl std::str::FromStr for Players {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let players = Self::ALL.into_iter().find(|players| players.id().eq_ignore_ascii_case(word));
        players.ok_or_else(|| format!("expected {}", Self::ALL.map(Self::id).join(", ")))
    }
}

/// Names one top ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    /// The id of the mode that was played, or of the game if it has no modes.
    pub mode: &'static str,
    /// Who played.
    pub players: Players,
}

impl Table {
    /// People's top ten in the mode, or the game, with this id.
    pub fn of(mode: &'static str) -> Self {
        Self { mode, players: Players::People }
    }

    /// The same mode's top ten for other players.
    #[must_use]
    pub fn for_players(self, players: impl Into<Players>) -> Self {
        Self { players: players.into(), ..self }
    }

    /// The id in file names. It must never change.
    ///
    /// ```
    /// use walris_core::Mode;
    /// use walris_session::{Players, Table};
    ///
    /// assert_eq!(Table::of("cooperate").id(), "cooperate");
    /// assert_eq!(Table::from(Mode::Marathon).for_players(Players::WithBot).id(), "marathon-with-bot");
    /// ```
    pub fn id(self) -> String {
        match self.players {
            Players::People => self.mode.to_owned(),
            players => format!("{}-{}", self.mode, players.id()),
        }
    }
}

/// People's top ten in a mode of Walris.
impl From<Mode> for Table {
    fn from(mode: Mode) -> Self {
        Self::of(mode.id())
    }
}
