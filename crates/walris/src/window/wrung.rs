//! WRUNG in the program: entering it, saving it on the way out, and its place in the menu.

use bevy::prelude::*;
use walris_ecs::GameSystems;
use walris_shell::persistence::{EmergencySave, ExitErrors, Storage};
use walris_shell::{Consequence, ShellSystems, report_error};
use wrung::plugin::{Console, SCENE, WrungPlugin, pitch, title};
use wrung::rules::Size;
use wrung::session::{Key, Session};

use super::Opening;
use super::menu::{self, Bests, Listing};
use crate::Game;

/// A session that waits for the players: one to resume, or one that could not be saved as they left.
#[derive(Resource)]
struct PendingSession(Option<Session>);

pub(super) fn plugin(app: &mut App) {
    let resumed = app.world_mut().resource_mut::<Opening>().wrung.take();
    let persist = (prepare_emergency_save, quit.run_if(on_message::<AppExit>)).chain();
    super::language::on_change(app, |mut console: Single<&mut Console>| console.redraw());
    app.add_plugins(WrungPlugin)
        .insert_resource(PendingSession(resumed))
        .add_observer(leave)
        .add_systems(OnEnter(Game::Wrung), enter)
        .add_systems(Last, persist.in_set(ShellSystems::Persist).in_set(GameSystems::of::<Key>()));
    menu::list(
        app,
        Listing {
            game: Game::Wrung,
            title,
            pitch,
            scene: &SCENE,
            best: |dir| Bests { people: wrung::files::best_score(dir), with_bot: None },
        },
    );
}

fn enter(
    mut commands: Commands,
    storage: Res<Storage>,
    mut opening: ResMut<Opening>,
    mut pending: ResMut<PendingSession>,
) {
    let seed = opening.take_seed();
    let session =
        pending.0.take().unwrap_or_else(|| Session::new(storage.0.clone(), Size::DEFAULT, seed));
    commands.spawn((Console::from(session), DespawnOnExit(Game::Wrung)));
}

fn prepare_emergency_save(
    console: Single<&Console, Changed<Console>>,
    emergency_save: Res<EmergencySave>,
) {
    let mut session = console.session().clone();
    emergency_save.set(Game::Wrung.id(), move || {
        session.autosave();
        Ok(())
    });
}

fn leave(
    _: On<Despawn, Console>,
    mut commands: Commands,
    mut console: Single<&mut Console>,
    emergency_save: Res<EmergencySave>,
    mut pending: ResMut<PendingSession>,
) {
    emergency_save.clear(Game::Wrung.id());
    let unsaved = console.session().clone();
    if let Err(error) = console.quit() {
        report_error(&mut commands, Consequence::NotSaved, error);
        pending.0 = Some(unsaved);
    }
}

fn quit(
    mut consoles: Query<&mut Console>,
    mut pending: ResMut<PendingSession>,
    emergency_save: Res<EmergencySave>,
    exit_errors: Res<ExitErrors>,
) {
    emergency_save.clear(Game::Wrung.id());
    for mut console in &mut consoles {
        if let Err(error) = console.quit() {
            exit_errors.add(error);
        }
    }
    if let Some(session) = &mut pending.0
        && let Err(error) = session.quit()
    {
        exit_errors.add(error);
    }
}
