//! What a game's board tells the shell.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use walris_input::{Controls, GameInput, InputTarget};
use walris_render::Tint;
use walris_session::{BotSeats, Session, SessionCommand};
use walris_storage::Stored;
use walris_text::tr;
use walris_ui::Widget;

/// The component that holds a game, as the shell sees it.
pub trait ShellGame: Component + Sized {
    /// The game's replays. A saved game is an unfinished replay.
    type Replay: Stored;
    /// What its keys are bound to.
    type Input: GameInput;
    /// The component beside this one in which commands wait for their tick.
    type Queue: Component<Mutability = Mutable>;
    /// The component beside this one that says what the bot does.
    type Bot: BotSeating;

    /// Whether the panels offer the bot.
    const HAS_BOT: bool;
    /// Whether the game has a tutorial, for the first panel to point newcomers to.
    const HAS_TUTORIAL: bool = false;
    /// The input that pauses and resumes. Buttons that do the same show its key.
    const PAUSE: Self::Input;
    /// The input that opens and closes the help.
    const HELP: Self::Input;
    /// The input that starts a new game.
    const RESTART: Self::Input;

    /// The live game, and the replay or demo that may be shown in its place.
    fn session(&self) -> &impl Session<Replay = Self::Replay>;

    /// Has a command carried out at a coming tick, after whatever is in the queue already.
    fn send(&self, queue: &mut Self::Queue, command: SessionCommand<Self::Replay>);

    /// The game's name.
    fn title() -> String;

    /// One short sentence for a game that has not begun.
    fn tagline() -> String;

    /// What the help explains.
    fn terms() -> Vec<Term>;

    /// The name of a mode, from its id in a `Table`, if the game has modes.
    fn mode_name(_id: &str) -> Option<String> {
        None
    }

    /// A heading for the way that the game on screen ended.
    fn headline(&self) -> String {
        tr!("game-over")
    }

    /// One short sentence about a game that is paused or over.
    fn result(&self) -> String;

    /// What this game adds to the pause panel just now.
    fn extra_buttons(&self, _controls: &Controls<Self::Input>) -> ExtraButtons {
        ExtraButtons::default()
    }
}

/// Matches the one board that keys, pads and panels act on.
pub type Active<G> = With<InputTarget<<G as ShellGame>::Input>>;

/// On a board whose game is only a lesson. It is neither saved nor scored.
#[derive(Component, Reflect, Clone, Copy, Debug, Default)]
#[reflect(Component)]
pub struct Practice;

/// A word of a game, as the help explains it.
#[derive(Clone, Debug)]
pub struct Term {
    pub(crate) word: String,
    pub(crate) tint: Tint,
    pub(crate) meaning: String,
}

impl Term {
    /// A word, its colour, and one line about it.
    pub fn new(word: String, tint: Tint, meaning: String) -> Self {
        Self { word, tint, meaning }
    }
}

/// A game's own parts of the pause panel.
#[derive(Default)]
pub struct ExtraButtons {
    /// After Play, Resume or New game.
    pub main: Vec<Widget>,
    /// A row of its own, for what is chosen before a game.
    pub options: Vec<Widget>,
    /// In the last row, after Help.
    pub pages: Vec<Widget>,
}

/// The component that says which sides the bot plays.
pub trait BotSeating: Component<Mutability = Mutable> + Clone {
    /// The sides that it plays.
    fn seats(&self) -> BotSeats;

    /// The same bot at these sides.
    fn with_seats(&self, seats: BotSeats) -> Self;

    /// A row for the bot's other settings, whose buttons send [`SetBot`].
    fn settings_row(&self) -> Vec<Widget> {
        Vec::new()
    }
}

/// Gives the active board this bot.
#[derive(Message, Clone, Debug)]
pub struct SetBot<B: BotSeating>(pub B);
