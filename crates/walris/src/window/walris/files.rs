//! Walris's five text files (config, keys, shapes, demo and scores): read at each new game, with a panel for the bad ones.

use bevy::prelude::*;
use bevy_walris::messages::GameReplaced;
use bevy_walris::{Board, BoundInput, InputQueue, Tutorial};
use walris_core::{Control, Function, Keys, Replay, Session};
use walris_ecs::{GameSystems, TickSystems};
use walris_input::{Bindings, InputSettings};

use walris_shell::persistence::Storage;
use walris_shell::{Consequence, HighScores, KeysRebound, ShellSystems, report_error};
use walris_storage::{FileError, WalrisFiles};
use walris_text::tr;
use walris_ui::{Button, OfferPanels, widgets};

use crate::window::IS_BROWSER;
use crate::window::fault_panel::fault_panel;
use crate::{Game, stderr};

pub(super) fn plugin(app: &mut App) {
    let game = GameSystems::of::<BoundInput>();
    let is_on_screen = in_state(Game::Walris);
    let write_keys = write_keys.run_if(on_message::<KeysRebound>.and_then(is_on_screen.clone()));
    app.init_resource::<LastRead>()
        .add_message::<Answer>()
        .add_systems(FixedUpdate, read.run_if(at_new_game).after(TickSystems::React).in_set(game))
        .add_systems(
            Update,
            (answer.before(OfferPanels), offer.in_set(OfferPanels)).run_if(is_on_screen),
        )
        .add_systems(Last, write_keys.in_set(ShellSystems::Persist).in_set(game));
}

#[derive(Resource, Default)]
pub(super) struct LastRead {
    keys: Option<Keys>,
    errors: Vec<FileError>,
    /// The players chose to play on. They are asked again only about different errors.
    is_accepted: bool,
}

impl LastRead {
    fn awaits_answer(&self) -> bool {
        !self.errors.is_empty() && !self.is_accepted
    }
}

#[derive(Message, Clone, Copy)]
enum Answer {
    Reload,
    PlayOn,
}

fn at_new_game(mut replaced: MessageReader<GameReplaced>) -> bool {
    replaced
        .read()
        .filter(|new| matches!(new.cause, Control::Restarted | Control::DemoStarted))
        .count()
        > 0
}

pub(super) fn read(
    mut commands: Commands,
    storage: Res<Storage>,
    board: Single<(Entity, &Board, &mut InputQueue), Without<Tutorial>>,
    settings: Res<InputSettings>,
    mut scores: ResMut<HighScores<Replay>>,
    mut bindings: ResMut<Bindings<BoundInput>>,
    mut last: ResMut<LastRead>,
) {
    let WalrisFiles { setup, keys, script, top_tens, errors } = storage.read_walris_files();
    let (entity, board, mut queue) = board.into_inner();
    let mut session = Session::clone(board);
    session.reconfigure(setup.with_mode(board.setup().mode()), script);
    commands.entity(entity).insert(Board::from(session));
    for (table, top_ten) in top_tens {
        scores.set_top_ten(table, top_ten);
    }

    // Keys that were rebound but could not be written stay in force while the file is unchanged.
    if last.keys != Some(keys) {
        last.keys = Some(keys);
        let dash_keys = settings.keys.get(bindings.game_id);
        bindings.set_required_keys(BoundInput::pair_with(&keys), dash_keys);
    }
    if last.errors != errors {
        for error in &errors {
            stderr::warn(error);
        }
        last.errors = errors;
        last.is_accepted = false;
    }
    if last.awaits_answer() {
        queue.interrupt();
    }
}

fn answer(mut commands: Commands, mut answers: MessageReader<Answer>, mut last: ResMut<LastRead>) {
    for answer in answers.read() {
        match answer {
            Answer::Reload => commands.run_system_cached(read),
            Answer::PlayOn => last.is_accepted = true,
        }
    }
}

fn offer(mut commands: Commands, storage: Res<Storage>, last: Res<LastRead>) {
    if !last.awaits_answer() {
        return;
    }
    let title = tr!("bad-files-title", files = last.errors.len());
    let remark = if IS_BROWSER {
        tr!("bad-files-remark-in-browser")
    } else {
        tr!("bad-files-remark", folder = storage.location().display().to_string())
    };
    let panel = fault_panel("bad files", title, &last.errors, remark);
    let panel = panel.on_back(Answer::PlayOn).row(widgets![
        Button::new("reload", tr!("button-reload"), Answer::Reload),
        Button::new("play-with-default", tr!("button-play-with-default"), Answer::PlayOn)
            .hint_escape(),
    ]);
    commands.write_message(panel);
}

fn write_keys(
    mut commands: Commands,
    storage: Res<Storage>,
    bindings: Res<Bindings<BoundInput>>,
    mut settings: ResMut<InputSettings>,
    mut last: ResMut<LastRead>,
) {
    // `keys.txt` has room for the fifteen functions alone.
    settings.keys.insert(bindings.game_id.to_owned(), bindings.saved_optional_keys());
    let defaults = Keys::default();
    let keys = Function::ALL
        .map(|function| bindings.key(function.into()).unwrap_or(defaults.key(function)));
    // The panel refuses conflicts, so these are fifteen different keys.
    let Ok(keys) = Keys::new(keys) else { return };
    match storage.write_keys(&keys) {
        Ok(()) => last.keys = Some(keys),
        Err(error) => report_error(&mut commands, Consequence::NotSaved, error),
    }
}
