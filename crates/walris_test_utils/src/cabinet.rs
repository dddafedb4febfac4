//! A couch in front of a cabinet.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use walris_core::{Cell, Side};
use walris_kit::cabinet::{Ask, Cabinet, Piece, PieceCell, Playable, Tile};
use walris_session::{Request, Session};

use crate::Couch;

impl Couch {
    pub fn at_cabinet<R: Playable>(plugin: impl Plugin, session: impl Into<Session<R>>) -> Self {
        Self::with(|app| {
            app.add_plugins(plugin).world_mut().spawn(Cabinet::from(session.into())).id()
        })
    }

    pub fn cabinet<R: Playable>(&self) -> &Cabinet<R> {
        self.app.world().get(self.board).unwrap()
    }

    pub fn ask<R: Playable>(&mut self, request: Request<R>) -> &mut Self {
        self.send(Ask(request))
    }

    /// Checks that the entities are exactly the game's cells and pieces.
    #[track_caller]
    pub fn assert_mirrors<R: Playable>(&mut self) {
        let world = self.app.world_mut();
        let mut tiles =
            Vec::from_iter(world.query::<&Tile>().iter(world).map(|tile| (tile.cell, tile.tint)));
        tiles.sort_by_key(|(cell, _)| *cell);
        let parts = Vec::from_iter(world.query::<(&PieceCell, &ChildOf)>().iter(world).map(
            |(part, parent)| {
                let Piece { side, corner } = *world.get(parent.parent()).unwrap();
                (side, Cell::new(corner.x + part.cell.x, corner.y + part.cell.y))
            },
        ));

        let game = self.cabinet::<R>().game();
        assert_eq!(tiles, Vec::from_iter(BTreeMap::from_iter(game.tiles())), "\n{game}");
        for side in Side::BOTH {
            let shown = parts.iter().filter(|(of, _)| *of == side).map(|(_, cell)| *cell);
            let cells = game.piece(side).into_iter().flat_map(|(cells, _)| cells);
            assert_eq!(BTreeSet::from_iter(shown), BTreeSet::from_iter(cells));
        }
    }
}
