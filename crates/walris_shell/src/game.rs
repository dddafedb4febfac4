//! What a game's board tells the shell.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use walris_core::Side;
use walris_input::{Controls, GameInput, InputTarget};
use walris_render::{Drawing, Tint, art};
use walris_session::{BotSeats, Session, SessionCommand};
use walris_storage::Stored;
use walris_text::tr;
use walris_ui::{Button, Illustration, Widget};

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

    /// Each side's part in the game on screen.
    fn shares(&self) -> Vec<Share>;

    /// What the help shows and explains of the board.
    fn signs() -> Vec<Sign> {
        Vec::new()
    }

    /// Throws away a game that is over, and starts another like it.
    fn play_again(&self, queue: &mut Self::Queue) {
        self.send(queue, SessionCommand::Restart);
        self.send(queue, SessionCommand::TogglePause);
    }

    /// Whether the live game is of a kind, such as a stage, that offers its own panels in place of
    /// the front door, the pause panel and the ending.
    fn has_own_panels(&self) -> bool {
        false
    }

    /// What this game adds to the front door and its pages just now.
    fn choices(&self, _controls: &Controls<Self::Input>) -> Choices {
        Choices::default()
    }
}

/// Matches the one board that keys, pads and panels act on.
pub type Active<G> = With<InputTarget<<G as ShellGame>::Input>>;

/// On a board whose game is only a lesson, or only a prediction. It is neither saved nor scored, and
/// has no front door, pause panel or ending.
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

/// Something on a board, as the help shows it.
#[derive(Clone, Debug)]
pub struct Sign {
    pub(crate) picture: Illustration,
    pub(crate) meaning: String,
}

impl Sign {
    /// A part of the `SIGNS` art, and one line about it.
    pub fn new(part: &'static str, meaning: String) -> Self {
        Self::drawn(Drawing::new(art::SIGNS, part, Tint::Text), Vec2::new(90.0, 50.0), meaning)
    }

    /// Any drawing, at this size, and one line about it.
    pub fn drawn(drawing: Drawing, size: Vec2, meaning: String) -> Self {
        Self { picture: Illustration { drawing, size, is_centred: false }, meaning }
    }
}

/// One side's part in a game.
#[derive(Clone, Debug)]
pub struct Share {
    /// Whose.
    pub side: Side,
    /// How much it built, in any unit that is the same for both sides.
    pub weight: u64,
    /// A few figures, on one short line.
    pub figures: String,
}

/// What can be chosen before a game, apart from who plays.
#[derive(Default)]
pub struct Choices {
    /// The front door's large buttons, if they are not Play together and Play with the bot.
    pub play: Vec<Button>,
    /// A few words for the front door about the game that would start.
    pub summary: Option<String>,
    /// The cap of the key that starts the game, if players know it by another than the pause key.
    pub start_cap: Option<String>,
    /// The button that starts a tutorial. The front door offers it to newcomers.
    pub tutorial: Option<Button>,
    /// The rows of the Modes page: each a button and what it means.
    pub modes: Vec<(Button, String)>,
    /// The buttons under those rows.
    pub others: Vec<Button>,
    /// A row of the Players page, just above Start.
    pub before_start: Vec<Widget>,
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
