//! A game with a runner in the program: entering it, saving it, and its place in the menu.

use std::sync::Arc;

use bevy::prelude::*;
use walris_session::{Replay, RulesSession, SessionCommand};
use walris_shell::persistence::PersistencePlugin;
use walris_shell::runner::{GameRunner, RunnerGame, RunnerQueue};
use walris_ui::Scene;

use super::menu::{self, Listing};
use super::{Opening, clock, log};
use crate::Game;
use crate::any_replay::AnyReplay;

/// Adds a game to the program. `own_replay` unwraps an [`AnyReplay`] if it is of this game.
pub(super) fn add<R: RunnerGame>(
    app: &mut App,
    game: Game,
    scene: &'static Scene,
    own_replay: fn(AnyReplay) -> Option<Replay<R>>,
) {
    let enter = move |mut commands: Commands, mut opening: ResMut<Opening>| {
        let session = RulesSession::<R>::new(default(), opening.take_seed());
        let mut queue = RunnerQueue::<R>::default();
        if let Some(replay) = opening.replay.take().and_then(own_replay) {
            queue.push(SessionCommand::Watch(Arc::new(replay)));
        }
        commands.spawn((GameRunner::from(session), queue, DespawnOnExit(game)));
    };
    app.add_plugins((
        clock::follow::<GameRunner<R>>,
        super::assist::plugin::<GameRunner<R>>,
        PersistencePlugin::<GameRunner<R>>::default(),
        log::runner_plugin::<R>,
    ))
    .add_systems(OnEnter(game), enter);
    menu::list(
        app,
        Listing {
            game,
            title: R::title,
            pitch: R::pitch,
            scene,
            best: menu::best_score::<Replay<R>>,
        },
    );
}
