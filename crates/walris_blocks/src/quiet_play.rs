//! The game that plays itself behind the front door.

use std::time::Duration;

use bevy::prelude::*;
use walris_core::{Cell, PerSide, Side};
use walris_render::Theme;
use walris_render::sprites::{QuietGame, QuietPlay};
use walris_shell::runner::{GameRunner, Think};

use crate::BlockGame;

/// How much of the game is played before it shows, so that it does not begin empty.
const HEAD_START: Duration = Duration::from_secs(12);

struct BotGame<R: BlockGame> {
    game: R,
    seed: u64,
    players: PerSide<Option<Think<R>>>,
}

impl<R: BlockGame> BotGame<R> {
    fn new(seed: u64) -> Self {
        Self { game: R::new(default(), seed), seed, players: PerSide::from_fn(R::quiet_player) }
    }
}

impl<R: BlockGame> QuietGame for BotGame<R> {
    fn tick(&mut self) {
        if self.game.is_over() {
            *self = Self::new(self.seed + 1);
        }
        let mut inputs = Vec::new();
        for side in Side::BOTH {
            if let Some(think) = &mut self.players[side] {
                inputs.extend(think(&self.game));
            }
        }
        self.game.tick(&inputs, &mut Vec::new());
    }

    fn cells(&self, theme: &Theme) -> Vec<(Cell, Color)> {
        let mut cells =
            Vec::from_iter(self.game.tiles().map(|(cell, look)| (cell, theme.tint(look.tint))));
        for (piece, look) in Side::BOTH.into_iter().filter_map(|side| self.game.piece(side)) {
            cells.extend(piece.into_iter().map(|cell| (cell, theme.tint(look.tint))));
        }
        cells
    }

    fn clears(&self) -> u64 {
        self.game.lines()
    }
}

pub(crate) fn provide<R: BlockGame>(
    mut commands: Commands,
    board: Single<Entity, (With<GameRunner<R>>, Without<QuietPlay>)>,
) {
    commands.entity(*board).insert(QuietPlay::new(BotGame::<R>::new(1), HEAD_START));
}
