//! The game that the bot plays behind the front door.

use std::time::Duration;

use bevy::prelude::*;
use walris_bot::{Bot, Pace};
use walris_core::{Cell, Function, Mode, PerSide, Queue, Session, Setup, Side, State};
use walris_render::Theme;
use walris_render::sprites::{Layout, QuietGame, QuietPlay};

use crate::Board;

/// On a larger area the tiles would be specks, and the bot slow.
const MOST_CELLS: i32 = 2_000;
const HEAD_START: Duration = Duration::from_secs(20);

/// On a board: the setup that its [`QuietPlay`] was made for.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct PlayedFor(Setup);

struct BotGame {
    session: Session,
    queue: Queue,
    bot: Bot,
}

impl BotGame {
    fn new(setup: Setup, seed: u64) -> Self {
        let mut queue = Queue::default();
        queue.press(Function::Pause);
        let bot = Bot::new(PerSide::from_fn(|_| true), Pace::Steady);
        Self { session: Session::new(setup, seed), queue, bot }
    }
}

impl QuietGame for BotGame {
    fn tick(&mut self) {
        if self.session.state() == State::Over {
            *self = Self::new(self.session.setup().clone(), self.session.game().seed() + 1);
        }
        if self.session.state() == State::Running
            && let Some((side, steer)) = self.bot.think(self.session.game())
        {
            self.queue.offer(side, steer);
        }
        self.session.tick(&mut self.queue);
    }

    fn cells(&self, theme: &Theme) -> Vec<(Cell, Color)> {
        let game = self.session.game();
        let area = game.area();
        let mut cells = Vec::new();
        for (cell, speed) in area.tiles() {
            // The bot's tiles are all of top speed, and would be too pale to tell apart when dimmed.
            let color = area.builder(cell).map_or(theme.tile(None, speed), |side| theme.side(side));
            cells.push((cell, color));
        }
        for shape in Side::BOTH.into_iter().filter_map(|side| game.shape(side)) {
            let inside = shape.cells().filter(|&cell| area.contains(cell));
            cells.extend(inside.map(|cell| (cell, theme.side(shape.side()))));
        }
        cells
    }

    fn clears(&self) -> u64 {
        self.session.game().walls()
    }
}

pub(super) fn provide(
    mut commands: Commands,
    boards: Query<(Entity, &Board, &Layout, Option<&PlayedFor>)>,
) {
    for (entity, board, layout, played_for) in &boards {
        if !layout.is_front_door() {
            continue;
        }
        let setup = board.game().setup().clone().with_mode(Mode::Classic);
        let config = setup.config();
        if played_for.is_some_and(|played_for| played_for.0 == setup) {
            continue;
        }
        // A game that begins with tiles shows those in its area.
        let is_empty = board.game().area().tiles().next().is_none();
        let play = if is_empty && config.width() * config.height() <= MOST_CELLS {
            QuietPlay::new(BotGame::new(setup.clone(), 1), HEAD_START)
        } else {
            QuietPlay::default()
        };
        commands.entity(entity).try_insert((play, PlayedFor(setup)));
    }
}
