//! The five files: read at each new game, with a panel for the bad ones.

use bevy::prelude::*;
use bevy_walris::messages::GameReplaced;
use bevy_walris::{Board, InputQueue, Tutorial, WalrisSystems};
use walris_core::{Control, Function, Keys, Session};
use walris_kit::input::Bindings;
use walris_kit::panel::{
    Cell, KeysRebound, Layer, Notice, OfferPanels, OffersDemo, Panel, Tint, ViewerRequest,
};
use walris_kit::records::HighScores;
use walris_storage::{FileError, GameFiles};

use crate::failure::warn;
use crate::game::Game;
use crate::window::{Home, Store, tell_not_saved};

/// The terminal gets every problem. The panel has room for this many.
const MOST_SHOWN: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastRead>()
        .init_resource::<OffersDemo>()
        .add_message::<Answer>()
        .add_systems(FixedUpdate, read.after(WalrisSystems::Collapse).run_if(at_new_game))
        .add_systems(
            Update,
            (answer, save_demo, offer.in_set(OfferPanels)).chain().run_if(in_state(Game::Walris)),
        )
        .add_systems(
            Last,
            write_keys
                .in_set(Store)
                .run_if(on_message::<KeysRebound>.and_then(in_state(Game::Walris))),
        );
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
    home: Res<Home>,
    board: Single<(Entity, &Board, &mut InputQueue, &mut HighScores), Without<Tutorial>>,
    mut bindings: ResMut<Bindings<Function>>,
    mut last: ResMut<LastRead>,
) {
    let GameFiles { setup, keys, script, top_tens, errors } = home.read_game_files();
    let (entity, board, mut queue, mut scores) = board.into_inner();
    let mut session = Session::clone(board);
    session.reconfigure(setup.with_mode(board.setup().mode()), script);
    commands.entity(entity).insert(Board::from(session));
    top_tens.into_iter().for_each(|(table, top_ten)| scores.set_top_ten(table, top_ten));

    // Keys that were rebound but could not be written stay in force while the file is unchanged.
    if last.keys.replace(keys) != Some(keys) {
        bindings.keys = keys.iter().collect();
    }
    if last.errors != errors {
        errors.iter().for_each(warn);
        (last.errors, last.is_accepted) = (errors, false);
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

fn offer(mut commands: Commands, home: Res<Home>, last: Res<LastRead>) {
    if !last.awaits_answer() {
        return;
    }
    let problems = last
        .errors
        .iter()
        .flat_map(|error| error.reasons().iter().map(move |reason| (error, reason)));
    let unshown = problems.clone().count().saturating_sub(MOST_SHOWN);
    let problem = |(error, reason): (&FileError, &String)| {
        [Cell::strong(error.file_name()).tint(Tint::Danger), Cell::text(reason).weight(4.5)]
    };
    let title =
        if last.errors.len() == 1 { "A file needs mending" } else { "Some files need mending" };
    let panel = Panel::card("bad files", Layer::Alert, 720.0)
        .modal()
        .on_back(Answer::PlayOn)
        .row([Cell::title(title)])
        .rows(problems.take(MOST_SHOWN).map(problem))
        .rows(
            (unshown > 0)
                .then(|| [Cell::text(format!("And {unshown} more, listed on the terminal."))]),
        )
        .row([Cell::gap()])
        .row([Cell::note(format!(
            "Nothing has been changed. Your files are in {}",
            home.path().display()
        ))])
        .row([Cell::gap()])
        .row([
            Cell::button("Reload", Answer::Reload),
            Cell::button("Play with the default", Answer::PlayOn).hint("Esc"),
        ]);
    commands.write_message(panel);
}

fn write_keys(
    mut commands: Commands,
    home: Res<Home>,
    bindings: Res<Bindings<Function>>,
    mut last: ResMut<LastRead>,
) {
    let defaults = Keys::default();
    let keys =
        Function::ALL.map(|function| bindings.key(function).unwrap_or(defaults.key(function)));
    // The panel refuses conflicts, so these are fifteen different keys.
    let Ok(keys) = Keys::new(keys) else { return };
    match home.write_keys(&keys) {
        Ok(()) => last.keys = Some(keys),
        Err(error) => tell_not_saved(&mut commands, &error),
    }
}

fn save_demo(
    mut commands: Commands,
    mut requests: MessageReader<ViewerRequest>,
    home: Res<Home>,
    board: Single<&Board>,
) {
    let is_asked =
        requests.read().filter(|&&request| request == ViewerRequest::SaveAsDemo).count() > 0;
    let Some(replay) = board.watched().filter(|_| is_asked) else { return };
    match home.write_demo(&replay.script) {
        Ok(()) => {
            _ = commands
                .write_message(Notice { text: "Saved as demo.txt.".into(), tint: Tint::Accent })
        }
        Err(error) => tell_not_saved(&mut commands, &error),
    }
}
