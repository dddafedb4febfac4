//! The bot, at a board.

use bevy::prelude::*;
use walris_bot::Pace;
use walris_core::{PerSide, Shape, Side, State};

use crate::{Board, InputQueue};

/// On a [`Board`]: what the bot does there. Change it at any time.
///
/// Its moves give way to every press in the board's [`InputQueue`].
///
/// ```
/// # use bevy_walris::{Board, Bot, prelude::*};
/// # let mut world = bevy::prelude::World::new();
/// world.spawn((Board::default(), Bot::playing([Side::Right])));
/// ```
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[require(BotState)]
#[non_exhaustive]
pub struct Bot {
    /// The sides that it plays.
    pub seats: PerSide<bool>,
    /// How fast it plays them.
    pub pace: Pace,
    /// Whether the view shows where it would put the other sides' shapes.
    pub gives_hints: bool,
}

impl Bot {
    /// It plays these sides, at its usual pace.
    pub fn playing(sides: impl IntoIterator<Item = Side>) -> Self {
        let mut bot = Self::default();
        for side in sides {
            bot.seats[side] = true;
        }
        bot
    }

    fn has_work(self) -> bool {
        self.seats.left || self.seats.right || self.gives_hints
    }
}

/// The bot's plans, and the settings that they were made under.
#[derive(Component, Default, Reflect)]
#[reflect(Component)]
pub(crate) struct BotState(#[reflect(ignore)] Option<(Bot, walris_bot::Bot)>);

impl BotState {
    #[cfg_attr(not(feature = "view"), expect(dead_code))]
    pub fn hint(&self, side: Side) -> Option<Shape> {
        self.0.as_ref()?.1.hint(side)
    }
}

/// On a board whose bot does not think, because a lesson makes its moves for it.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(crate) struct Scripted;

pub(crate) fn think(
    mut boards: Query<(&Board, &Bot, &mut BotState, &mut InputQueue), Without<Scripted>>,
) {
    for (board, &bot, mut state, mut queue) in &mut boards {
        let is_live = !board.in_demo() && board.state() != State::Over && board.game().ticks() > 0;
        if !is_live || state.0.as_ref().is_some_and(|(made_for, _)| *made_for != bot) {
            state.0 = None;
        }
        if !is_live || !bot.has_work() || board.state() != State::Running {
            continue;
        }
        let (_, thinker) = state.0.get_or_insert_with(|| {
            let hints = PerSide::from_fn(|side| bot.gives_hints && !bot.seats[side]);
            (bot, walris_bot::Bot::new(bot.seats, bot.pace).with_hints(hints))
        });
        if let Some((side, steer)) = thinker.think(board.game()) {
            queue.offer(side, steer);
        }
    }
}

/// The sides of the game on screen that the bot plays. In a replay those are the ones that it played.
#[cfg(feature = "view")]
pub(crate) fn sides_played(board: &Board, bot: Option<&Bot>) -> PerSide<bool> {
    match (board.watched(), bot) {
        (Some(replay), _) => PerSide::from_fn(|side| replay.crew.has_bot(side)),
        (None, Some(bot)) if !board.in_demo() => bot.seats,
        (None, _) => PerSide::default(),
    }
}
