//! Helpers for a game with a runner.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use walris_blocks::{BlockGame, Piece, PieceCell, Tile};
use walris_core::{Cell, Side};
use walris_session::{RulesCommand, RulesSession};
use walris_shell::runner::{GameRunner, RunnerGame, RunnerQueue};

use crate::TestApp;

impl TestApp {
    pub fn with_runner<R: RunnerGame>(
        plugin: impl Plugin,
        session: impl Into<RulesSession<R>>,
    ) -> Self {
        Self::with(|app| {
            app.add_plugins(plugin).world_mut().spawn(GameRunner::from(session.into())).id()
        })
    }

    pub fn runner<R: RunnerGame>(&self) -> &GameRunner<R> {
        self.app.world().get(self.board).unwrap()
    }

    pub fn command<R: RunnerGame>(&mut self, command: impl Into<RulesCommand<R>>) -> &mut Self {
        self.app.world_mut().get_mut::<RunnerQueue<R>>(self.board).unwrap().push(command);
        self
    }

    /// Checks that the entities are exactly the game's cells and pieces.
    #[track_caller]
    pub fn assert_mirrors<R: BlockGame>(&mut self) {
        let world = self.app.world_mut();
        let mut tiles =
            Vec::from_iter(world.query::<&Tile>().iter(world).map(|tile| (tile.cell, tile.look)));
        tiles.sort_by_key(|(cell, _)| *cell);
        let parts = Vec::from_iter(world.query::<(&PieceCell, &ChildOf)>().iter(world).map(
            |(part, parent)| {
                let Piece { side, corner } = *world.get(parent.parent()).unwrap();
                (side, Cell::new(corner.x + part.cell.x, corner.y + part.cell.y))
            },
        ));

        let game = self.runner::<R>().game();
        assert_eq!(tiles, Vec::from_iter(BTreeMap::from_iter(game.tiles())), "\n{game}");
        for side in Side::BOTH {
            let shown = parts.iter().filter(|(of, _)| *of == side).map(|(_, cell)| *cell);
            let cells = game.piece(side).into_iter().flat_map(|(cells, _)| cells);
            assert_eq!(BTreeSet::from_iter(shown), BTreeSet::from_iter(cells));
        }
    }
}
