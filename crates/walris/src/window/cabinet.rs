//! Cooperate or DreamKatz in the program: entering it, and its place in the menu.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use walris_kit::cabinet::{Ask, Cabinet, Playable};
use walris_kit::keeping;
use walris_session::{Replay, Request, Session, TICK, Table};
use walris_storage::Folder;

use super::clock::{self, Clocked, Flow};
use super::menu::{self, Listing};
use super::{Opening, log};
use crate::any_replay::AnyReplay;
use crate::game::Game;

/// `own` picks this game's replays out.
pub(super) fn add<R: Playable>(app: &mut App, game: Game, own: fn(AnyReplay) -> Option<Replay<R>>) {
    let enter = move |mut commands: Commands, mut opening: ResMut<Opening>| {
        let session = Session::<R>::new(default(), opening.take_seed());
        commands.spawn((Cabinet::from(session), DespawnOnExit(game)));
        if let Some(replay) = opening.replay.take().and_then(own) {
            commands.write_message(Ask(Request::Watch(Arc::new(replay))));
        }
    };
    app.add_plugins((
        clock::follow::<Cabinet<R>>,
        keeping::plugin::<Cabinet<R>>,
        log::cabinet::<R>,
    ))
    .add_systems(OnEnter(game), enter);
    let best = |folder: &Folder| menu::best_of(folder, Table::of(R::NAME));
    menu::list(app, Listing { game, title: R::TITLE, pitch: R::PITCH, picture: R::PICTURE, best });
}

impl<R: Playable> Clocked for Cabinet<R> {
    fn tick_length(&self) -> Duration {
        TICK
    }

    fn flow(&self) -> Flow {
        Flow::new(self.is_running(), self.watched().is_some())
    }
}
