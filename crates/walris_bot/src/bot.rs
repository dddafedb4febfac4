//! The bot, as a host sees it.

use walris_core::{Game, PerSide, Shape, Side, State, Steer};

use crate::adviser::Adviser;
use crate::budget::Budget;
use crate::pilot::Pilot;
use crate::sight::Sight;
use crate::{Pace, Weights};

/// A player for either seat or both, and a source of hints for the people in the others.
///
/// The same games, shown in the same order, get the same moves.
#[derive(Clone, Debug)]
pub struct Bot {
    pace: Pace,
    weights: Weights,
    sight: Option<Sight>,
    pilot: Pilot,
    advisers: PerSide<Option<Adviser>>,
    hints: PerSide<Option<Shape>>,
    positions: u32,
}

impl Bot {
    /// The most positions that one call of [`think`](Self::think) weighs, on any area.
    // For the tests and `examples/targets.rs`.
    #[doc(hidden)]
    pub const BUDGET: u32 = 4000;

    /// A bot that steers the sides marked in `seats`. With none, it can still give hints.
    pub fn new(seats: PerSide<bool>, pace: Pace) -> Self {
        Self {
            pace,
            weights: Weights::default(),
            sight: None,
            pilot: Pilot::new(seats),
            advisers: PerSide::default(),
            hints: PerSide::default(),
            positions: 0,
        }
    }

    /// Sets the sides that get a [`hint`](Self::hint). The bot's own seats never do.
    #[must_use]
    pub fn with_hints(self, sides: PerSide<bool>) -> Self {
        let seats = self.seats();
        let advisers =
            PerSide::from_fn(|side| (sides[side] && !seats[side]).then(Adviser::default));
        Self { advisers, hints: PerSide::default(), ..self }
    }

    /// Sets how it judges an area.
    // For trying in real play what `examples/tune.rs` finds.
    #[doc(hidden)]
    #[must_use]
    pub fn with_weights(self, weights: Weights) -> Self {
        Self { weights, ..self }
    }

    /// The sides that it steers.
    pub fn seats(&self) -> PerSide<bool> {
        self.pilot.seats()
    }

    /// How quickly it presses.
    pub fn pace(&self) -> Pace {
        self.pace
    }

    /// Looks at the game, thinks for one tick, and returns the move to
    /// [`offer`](walris_core::Queue::offer), if any. Call it once before each tick.
    ///
    /// The move need not be played, and the next call may show another game altogether. The work
    /// of one call is bounded, so a long search is spread over several ticks.
    pub fn think(&mut self, game: &Game) -> Option<(Side, Steer)> {
        let sight = match self.sight.take().filter(|sight| sight.leads_to(game)) {
            Some(mut sight) => {
                sight.look(game, self.pace);
                sight
            }
            None => {
                self.forget();
                Sight::new(game, self.pace)
            }
        };
        let mut budget = Budget::new(Self::BUDGET);
        self.pilot.think(&sight, &self.weights, &mut budget);
        for side in Side::BOTH {
            self.hints[side] = self.advise(side, &sight, &mut budget, game);
        }
        self.positions = budget.weighed();
        let press = (game.state() == State::Running).then(|| self.pilot.press(&sight)).flatten();
        self.sight = Some(sight);
        press
    }

    /// Where the bot would land a person's shape, as of the last [`think`](Self::think).
    ///
    /// The shape can still get there. `None` while it has no tile to land on, or the game is over.
    ///
    /// ```
    /// use walris_bot::{Bot, Pace};
    /// use walris_core::{Config, Function, PerSide, Queue, Session, Setup, Side, text};
    ///
    /// // Single tiles, and a column that lacks only its top one.
    /// let config = Config::new(10, 8, 3, 20, 1)?;
    /// let setup = Setup::new(config, text::read_shapes("0 0", config)?)?
    ///     .with_first_tiles(text::read_board("....1...\n...1....\n...1....", config)?)?;
    /// let (mut session, mut queue) = (Session::new(setup, 7), Queue::default());
    /// queue.press(Function::Pause);
    ///
    /// let left = PerSide { left: true, right: false };
    /// let mut bot = Bot::new(PerSide::default(), Pace::Steady).with_hints(left);
    /// for _ in 0..10 {
    ///     bot.think(session.game());
    ///     session.tick(&mut queue);
    /// }
    /// let hint = bot.hint(Side::Left).unwrap();
    /// assert!(hint.cells().all(|cell| session.game().area().tile(cell).is_none()));
    /// assert_eq!(bot.hint(Side::Right), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&self, side: Side) -> Option<Shape> {
        self.hints[side]
    }

    /// How many positions the last [`think`](Self::think) weighed.
    // For the tests and `examples/targets.rs`.
    #[doc(hidden)]
    pub fn positions(&self) -> u32 {
        self.positions
    }

    fn forget(&mut self) {
        self.pilot = Pilot::new(self.seats());
        for side in Side::BOTH {
            self.advisers[side] = self.advisers[side].take().map(|_| Adviser::default());
        }
    }

    fn advise(
        &mut self,
        side: Side,
        sight: &Sight,
        budget: &mut Budget,
        game: &Game,
    ) -> Option<Shape> {
        let other_hint = self.advisers[side.other()].as_ref().and_then(Adviser::landing);
        let claim = self.pilot.landing(side.other()).or(other_hint);
        let adviser = self.advisers[side].as_mut()?;
        adviser.think(
            side,
            sight,
            claim.filter(|_| !sight.is_new[side.other()]),
            &self.weights,
            budget,
        );
        let (landing, piece) = (adviser.landing()?, &sight.flyers[side].as_ref()?.piece);
        let shape = game.shape(side).filter(|_| game.state() != State::Over)?;
        Some(shape.placed(piece.turns[landing.turn].pattern, piece.corner(landing)))
    }
}
