//! What a game with `Rules` tells its runner.

use walris_core::{PerSide, Side};
use walris_input::{Action, PadButton};
use walris_session::{Rules, Tally};
use walris_text::tr;

use crate::{Sign, Term};

/// What a key can do in a game that has a runner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunnerInput<I> {
    /// One of the game's own inputs.
    Play(I),
    /// Begins, pauses or resumes.
    Pause,
    /// Opens or closes the help.
    Help,
    /// Throws away a game that is not running.
    Restart,
}

/// A bot at one side. It is asked once before each tick.
pub type Think<R> = Box<dyn FnMut(&R) -> Option<<R as Rules>::Input> + Send + Sync>;

/// An option that is on or off, chosen before a game.
pub struct Switch<O> {
    /// The label of its button.
    pub label: String,
    /// One line about what it does.
    pub meaning: String,
    /// Whether it is on now.
    pub is_on: bool,
    /// The options that choosing it leaves.
    pub toggled: O,
}

/// One of the front door's large buttons.
pub struct WayToPlay<O> {
    /// The button's id.
    pub id: &'static str,
    /// Its label.
    pub label: String,
    /// The options that it sets.
    pub options: O,
    /// Whether it starts the game, and does not first show who has which keys.
    pub starts_at_once: bool,
}

/// A set of keys for a game's [actions](RunnerGame::actions).
pub struct KeyPreset {
    pub(super) label: fn() -> String,
    pub(super) words: PerSide<&'static str>,
}

impl KeyPreset {
    /// Each side's keys are one for each action, spelled as in `keys.txt` and separated by spaces.
    pub fn new(label: fn() -> String, left: &'static str, right: &'static str) -> Self {
        Self { label, words: PerSide { left, right } }
    }
}

/// How a game is played, and what its panels say.
pub trait RunnerGame: Rules {
    /// The pad button that pauses. On the keyboard, `P` pauses, `H` helps and `R` restarts.
    const PAUSE_BUTTON: PadButton = PadButton::Start;
    /// The pad button that opens the help, if one can be spared.
    const HELP_BUTTON: Option<PadButton> = Some(PadButton::Select);

    /// The game's name.
    fn title() -> String;

    /// One short sentence about it.
    fn pitch() -> String;

    /// What the help explains.
    fn terms() -> Vec<Term>;

    /// One short sentence about a game that is paused or over.
    fn result(&self) -> String;

    /// A few figures about one side's part in a game.
    fn figures(tally: Tally) -> String {
        tr!("share-pieces", pieces = tally.pieces)
    }

    /// What the help shows and explains of the board.
    fn signs() -> Vec<Sign> {
        Vec::new()
    }

    /// The name of one of the game's [modes](Rules::MODES).
    fn mode_name(_id: &str) -> Option<String> {
        None
    }

    /// The front door's large buttons, if they are not Play together and Play with the bot.
    fn ways_to_play(_options: Self::Options) -> Vec<WayToPlay<Self::Options>> {
        Vec::new()
    }

    /// Each side's own actions. One that [lasts while held](Self::release) needs a repeat group to itself.
    fn actions() -> Vec<Action<RunnerInput<Self::Input>>>;

    /// The sets of keys that the controls panel offers, the default first.
    fn presets() -> Vec<KeyPreset>;

    /// What can be chosen before a game.
    fn switches(_options: Self::Options) -> Vec<Switch<Self::Options>> {
        Vec::new()
    }

    /// If an input lasts while its key is held: the input that ends it.
    fn release(_input: Self::Input) -> Option<Self::Input> {
        None
    }

    /// Whether an input also begins a game that is ready, and clears away one that is over.
    fn is_start(_input: Self::Input) -> bool {
        false
    }

    /// What an event feels like: whose pad shakes, or `None` for both, and how hard.
    fn rumble(_event: &Self::Event) -> Option<(Option<Side>, f32)> {
        None
    }

    /// A new bot for a side, if the game [has one](Rules::HAS_BOT).
    fn bot(_side: Side) -> Option<Think<Self>> {
        None
    }
}
