//! Which top ten a game belongs in.

use std::fmt;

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

    /// Its name in file names and on the command line, such as `with-bot`.
    pub fn slug(self) -> String {
        self.to_string().to_lowercase().replace(' ', "-")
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

/// Reads a [`slug`](Players::slug).
impl std::str::FromStr for Players {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let players =
            Self::ALL.into_iter().find(|players| players.slug().eq_ignore_ascii_case(word));
        players.ok_or_else(|| format!("expected {}", Self::ALL.map(Self::slug).join(", ")))
    }
}

impl fmt::Display for Players {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::People => "People",
            Self::WithBot => "With bot",
            Self::Bots => "Bots",
        })
    }
}

/// One top ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    /// The game's name in file names.
    pub game: &'static str,
    /// Only Walris has modes.
    pub mode: Option<Mode>,
    /// Who played.
    pub players: Players,
}

impl Table {
    /// People's top ten in a game that has no modes.
    pub fn of(game: &'static str) -> Self {
        Self { game, mode: None, players: Players::People }
    }

    /// The same game and mode, for other players.
    #[must_use]
    pub fn for_players(self, players: impl Into<Players>) -> Self {
        Self { players: players.into(), ..self }
    }

    /// Its name in file names.
    ///
    /// ```
    /// use walris_arcade::{Players, Table};
    /// use walris_core::Mode;
    ///
    /// assert_eq!(Table::of("cooperate").slug(), "cooperate");
    /// assert_eq!(Table::from(Mode::Marathon).for_players(Players::WithBot).slug(), "marathon-with-bot");
    /// ```
    pub fn slug(self) -> String {
        let contest = self.mode.map_or_else(|| self.game.to_owned(), Mode::slug);
        match self.players {
            Players::People => contest,
            players => format!("{contest}-{}", players.slug()),
        }
    }
}

/// People's top ten in a mode of Walris.
impl From<Mode> for Table {
    fn from(mode: Mode) -> Self {
        Self { mode: Some(mode), ..Self::of(<walris_core::Replay as crate::Recording>::GAME) }
    }
}
