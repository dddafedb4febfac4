//! One game: what it holds, and the order of a tick.

mod casting;
mod drawing;
mod falling;
mod lines;
mod steering;

use std::fmt;

pub use drawing::BoardError;
use walris_core::{PerSide, Side};
use walris_session::{Rules, SeededRng, Tally};

use super::{Action, Block, Change, Event, Input, Options, Pile, Spell, dealer};

/// A game of DreamKatz. It is played through [`Rules`], and has its first block from the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    options: Options,
    rng: SeededRng,
    pile: Pile,
    players: PerSide<Player>,
    /// New blocks whose place is not free yet, oldest first.
    waiting: Vec<(Side, Block)>,
    lines: u64,
    mana: u32,
    is_frozen: bool,
    is_over: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Player {
    block: Option<Block>,
    /// The ticks for which the block has been in its row.
    ticks_in_row: u32,
    is_falling_fast: bool,
}

impl Game {
    /// The score for a line.
    pub const LINE_SCORE: i64 = 100;
    /// The id of the Arcade preset's top ten. It must never change.
    pub const ARCADE_MODE: &str = "dreamkatz-arcade";

    /// The mana for a line.
    pub fn line_mana(&self) -> u32 {
        if self.options.arcade { 25 } else { 10 }
    }

    /// The block that will be dealt next, to whichever side first needs one.
    pub fn next_block(&self) -> Block {
        dealer::deal(&mut self.rng.clone(), self.options)
    }

    /// The options that the game began with.
    pub fn options(&self) -> Options {
        self.options
    }

    /// The settled cells.
    pub fn pile(&self) -> &Pile {
        &self.pile
    }

    /// A side's falling block.
    pub fn block(&self, side: Side) -> Option<Block> {
        self.players[side].block
    }

    /// A side's new block, while the other block is in its place.
    pub fn waiting_block(&self, side: Side) -> Option<Block> {
        self.waiting.iter().find(|(owner, _)| *owner == side).map(|&(_, block)| block)
    }

    /// The mana, which two players share.
    pub fn mana(&self) -> u32 {
        self.mana
    }

    /// Whether Freeze is in effect.
    pub fn is_frozen(&self) -> bool {
        self.is_frozen
    }

    /// Whether a side's last [`Action::FastFall`] turned fast falling on.
    pub fn is_falling_fast(&self, side: Side) -> bool {
        self.players[side].is_falling_fast
    }

    fn empty(options: Options, seed: u64) -> Self {
        Self {
            options,
            rng: SeededRng::new(seed),
            pile: Pile::default(),
            players: PerSide::default(),
            waiting: Vec::new(),
            lines: 0,
            // An Arcade game can afford any one spell from the start.
            mana: if options.arcade { Spell::VerticalCompress.cost() } else { 0 },
            is_frozen: false,
            is_over: false,
        }
    }

    fn is_playing(&self, side: Side) -> bool {
        !self.is_over && self.options.players().contains(&side)
    }

    fn act(&mut self, Input { side, action }: Input, events: &mut Vec<Event>) {
        match action {
            Action::Left => self.slide(side, -1, events),
            Action::Right => self.slide(side, 1, events),
            Action::Rotate => self.rotate(side, events),
            Action::FastFall(is_on) => self.players[side].is_falling_fast = is_on,
            Action::Cast(spell) => self.cast(side, spell, events),
        }
    }
}

impl Rules for Game {
    const ID: &'static str = "dreamkatz";
    const VERSION: u32 = 1;
    const MODES: &'static [&'static str] = &[Self::ID, Self::ARCADE_MODE];
    const INPUTS: &'static [Input] = &Input::ALL;

    type Options = Options;
    type Input = Input;
    type Event = Event;

    fn new(options: Options, seed: u64) -> Self {
        let mut game = Self::empty(options, seed);
        game.bring_in_blocks(&mut Vec::new());
        game
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        if self.is_over {
            return;
        }
        self.pass_time();
        for &input in inputs {
            if self.is_playing(input.side) {
                self.act(input, events);
                self.bring_in_blocks(events);
            }
        }
        self.fall(events);
        self.bring_in_blocks(events);
    }

    fn is_over(&self) -> bool {
        self.is_over
    }

    fn score(&self) -> i64 {
        self.lines as i64 * Self::LINE_SCORE
    }

    fn lines(&self) -> u64 {
        self.lines
    }

    fn mode(options: Options) -> &'static str {
        if options.arcade { Self::ARCADE_MODE } else { Self::ID }
    }

    fn sides(options: Options) -> &'static [Side] {
        options.players()
    }

    /// A side's feats are its spells.
    fn credit(event: &Event, tallies: &mut PerSide<Tally>) {
        match *event {
            Event::Block { side, change: Change::Landed, .. } => tallies[side].pieces += 1,
            Event::Cast { side, .. } => tallies[side].feats += 1,
            _ => {}
        }
    }
}

/// Draws the [`Pile`].
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pile.fmt(f)
    }
}
