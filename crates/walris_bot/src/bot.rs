//! [`Bot`], the public type, which a program calls once before each tick.

use walris_core::{Game, PerSide, Shape, Side, State, Steer};

use crate::adviser::Adviser;
use crate::aim::Aim;
use crate::budget::Budget;
use crate::observation::Observation;
use crate::piece::Pose;
use crate::pilot::Pilot;
use crate::{Pace, Weights};

/// A player for either seat or both, and a source of hints for the people in the others.
///
/// The same games, shown in the same order, get the same moves.
#[derive(Clone, Debug)]
pub struct Bot {
    pace: Pace,
    weights: Weights,
    /// Whether the bot plays every game as Classic, ignoring Duet's bonuses and a stage's goal.
    ignores_aim: bool,
    observation: Option<Observation>,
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
            ignores_aim: false,
            observation: None,
            pilot: Pilot::new(seats, pace),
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

    /// Sets how the bot judges an area.
    // For trying in real play what `examples/tune.rs` finds.
    #[doc(hidden)]
    #[must_use]
    pub fn with_weights(self, weights: Weights) -> Self {
        Self { weights, ..self }
    }

    /// Makes the bot play as it does in Classic, even in Duet or a stage.
    // For measuring what playing for shared walls or for a goal is worth.
    #[doc(hidden)]
    #[must_use]
    pub fn playing_as_in_classic(self) -> Self {
        Self { ignores_aim: true, ..self }
    }

    /// The sides that the bot steers.
    pub fn seats(&self) -> PerSide<bool> {
        self.pilot.seats()
    }

    /// How quickly the bot presses.
    pub fn pace(&self) -> Pace {
        self.pace
    }

    /// Looks at the game, thinks for one tick, and returns the move to
    /// [`offer`](walris_core::Queue::offer), if any. Call it once before each tick.
    ///
    /// The move need not be played, and the next call may show another game altogether. The work
    /// of one call is bounded, so a long search is spread over several ticks.
    pub fn think(&mut self, game: &Game) -> Option<(Side, Steer)> {
        let mut observation = match self.observation.take() {
            Some(mut observation) if observation.is_same_game(game) => {
                observation.update(game, self.pace);
                observation
            }
            _ => {
                self.reset_plans();
                Observation::new(game, self.pace)
            }
        };
        if self.ignores_aim {
            observation.aim = Aim::Survival;
        }
        let mut budget = Budget::new(Self::BUDGET);
        self.pilot.think(&observation, &self.weights, &mut budget);
        for side in Side::BOTH {
            self.hints[side] = self.advise(side, &observation, &mut budget, game);
        }
        self.positions = budget.weighed();
        let press =
            if game.state() == State::Running { self.pilot.press(&observation) } else { None };
        self.observation = Some(observation);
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
    /// let mut session = Session::new(setup, 7);
    /// let mut queue = Queue::default();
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

    /// Drops every plan and hint, because the game is not the one that they were made for.
    fn reset_plans(&mut self) {
        self.pilot = Pilot::new(self.seats(), self.pace);
        for side in Side::BOTH {
            if let Some(adviser) = &mut self.advisers[side] {
                *adviser = Adviser::default();
            }
        }
    }

    /// Runs a side's adviser, if it has one, and returns its hint.
    fn advise(
        &mut self,
        side: Side,
        observation: &Observation,
        budget: &mut Budget,
        game: &Game,
    ) -> Option<Shape> {
        let other_landing = self.expected_landing(side.other(), observation);
        let adviser = self.advisers[side].as_mut()?;
        adviser.think(side, observation, other_landing, &self.weights, budget);
        if game.state() == State::Over {
            return None;
        }
        let landing = adviser.landing()?;
        let piece = &observation.flyers[side].as_ref()?.piece;
        Some(
            game.shape(side)?
                .placed(piece.orientations[landing.orientation].pattern, piece.corner(landing)),
        )
    }

    /// Where the bot's plan or its hint lands a side's shape. A new shape has neither yet.
    fn expected_landing(&self, side: Side, observation: &Observation) -> Option<Pose> {
        if observation.is_new[side] {
            return None;
        }
        let hint = self.advisers[side].as_ref().and_then(Adviser::landing);
        self.pilot.landing(side).or(hint)
    }
}
