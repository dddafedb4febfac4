//! WRUNG in the program: entering it, saving it on the way out, and its place in the menu.

use bevy::prelude::*;
use wrung::plugin::{Console, PICTURE, PITCH, TITLE, WrungPlugin};
use wrung::rules::Size;
use wrung::session::Session;

use super::menu::{self, Listing};
use super::{Home, Lost, Opening, Store, tell_not_saved};
use crate::game::Game;

/// A sitting that waits for the players: one to resume, or one that could not be saved as they left.
#[derive(Resource)]
struct Waiting(Option<Session>);

pub(super) fn plugin(app: &mut App) {
    let resumed = app.world_mut().resource_mut::<Opening>().wrung.take();
    app.add_plugins(WrungPlugin)
        .insert_resource(Waiting(resumed))
        .add_observer(leave)
        .add_systems(OnEnter(Game::Wrung), enter)
        .add_systems(Last, quit.in_set(Store).run_if(on_message::<AppExit>));
    let best = wrung::files::best_score;
    menu::list(
        app,
        Listing { game: Game::Wrung, title: TITLE, pitch: PITCH, picture: &PICTURE, best },
    );
}

fn enter(
    mut commands: Commands,
    home: Res<Home>,
    mut opening: ResMut<Opening>,
    mut waiting: ResMut<Waiting>,
) {
    let seed = opening.take_seed();
    let session =
        waiting.0.take().unwrap_or_else(|| Session::new(home.0.clone(), Size::DEFAULT, seed));
    commands.spawn((Console::from(session), DespawnOnExit(Game::Wrung)));
}

fn leave(
    _: On<Despawn, Console>,
    mut commands: Commands,
    console: Single<&Console>,
    mut waiting: ResMut<Waiting>,
) {
    if let Err(error) = console.session().clone().quit() {
        tell_not_saved(&mut commands, &error);
        waiting.0 = Some(console.session().clone());
    }
}

fn quit(consoles: Query<&Console>, waiting: Res<Waiting>, lost: Res<Lost>) {
    for session in consoles.iter().map(Console::session).chain(&waiting.0) {
        session.clone().quit().unwrap_or_else(|error| lost.add(error));
    }
}
