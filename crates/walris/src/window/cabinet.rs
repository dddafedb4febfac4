//! Cooperate or DreamKatz in the program: entering it, its top tens, and its place in the menu.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use walris_arcade::{Recording, Replay, Request, Session, TICK, Table};
use walris_kit::cabinet::{Ask, Cabinet, Playable};
use walris_kit::records::HighScores;

use super::clock::{self, Clocked, Flow};
use super::keeping::{self, Kept};
use super::menu::{self, Listing};
use super::{Home, Opening, log, tell};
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
    .add_systems(OnEnter(game), (enter, keeping::recall::<Cabinet<R>>, read_top_tens::<R>).chain());
    let best = |folder: &walris_store::Folder| {
        folder.read_top_ten(Table::of(R::NAME)).0.entries().first().map(walris_core::Entry::score)
    };
    menu::list(app, Listing { game, title: R::TITLE, pitch: R::PITCH, picture: R::PICTURE, best });
}

fn read_top_tens<R: Playable>(
    mut commands: Commands,
    home: Res<Home>,
    mut scores: Single<&mut HighScores<Replay<R>>>,
) {
    for table in Replay::<R>::tables() {
        let (top_ten, error) = home.read_top_ten(table);
        scores.set_top_ten(table, top_ten);
        error
            .into_iter()
            .for_each(|error| tell(&mut commands, "Some scores are left out.", &error));
    }
}

impl<R: Playable> Kept for Cabinet<R> {
    type Replay = Replay<R>;
    type Live = ();

    fn live_game(&self) -> Replay<R> {
        self.live().replay()
    }

    fn watch(mut board: EntityCommands, replay: Arc<Replay<R>>) {
        board.commands().write_message(Ask(Request::Watch(replay)));
    }
}

impl<R: Playable> Clocked for Cabinet<R> {
    fn tick_length(&self) -> Duration {
        TICK
    }

    fn flow(&self) -> Flow {
        Flow::new(self.is_running(), self.watched().is_some())
    }
}
