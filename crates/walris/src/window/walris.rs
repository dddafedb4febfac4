//! Walris in the program: entering it, its files, and its place in the menu.

mod demo;
mod files;

use std::sync::Arc;

use bevy::prelude::*;
use bevy_walris::{Board, Bot, InputQueue, WalrisPlugins};
use walris_core::{Replay, Session, Side};
use walris_render::Tint;
use walris_shell::ShellGame;
use walris_shell::persistence::{PersistencePlugin, Storage};
use walris_text::tr;
use walris_ui::{OfferPanels, Scene};

use super::menu::{self, Listing};
use super::{Opening, clock, online};
use crate::Game;
use crate::any_replay::AnyReplay;

const SCENE: Scene = Scene {
    rows: &[
        "......LR......",
        ".....LLR......",
        "L.....LRR.....",
        "LLL..L.R......",
        ".....LL.....RR",
        "....LLRR...RR.",
        "......RRR.....",
        ".....LLR......",
        "......LR......",
    ],
    colours: &[('L', Tint::Side(Side::Left)), ('R', Tint::Side(Side::Right))],
    is_text: false,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((WalrisPlugins, PersistencePlugin::<Board>::default()))
        .add_plugins((
            clock::follow::<Board>,
            super::assist::plugin::<Board>,
            files::plugin,
            online::plugin,
        ))
        .add_message::<demo::SaveAsDemo>()
        .add_systems(OnEnter(Game::Walris), (enter, files::read, online::begin).chain())
        .add_systems(Update, (demo::offer_button, demo::save).before(OfferPanels));
    let pitch = || tr!("walris-pitch");
    menu::list(
        app,
        Listing {
            game: Game::Walris,
            title: Board::title,
            pitch,
            scene: &SCENE,
            best: menu::best_score::<Replay>,
        },
    );
}

/// Has the next reading of the files put all of them in force, changed or not.
pub(super) fn forget_files(world: &mut World) {
    world.insert_resource(files::LastRead::default());
}

fn enter(mut commands: Commands, storage: Res<Storage>, mut opening: ResMut<Opening>) {
    let mut session = Session::new(storage.read_setup().0, opening.take_seed());
    if std::mem::take(&mut opening.demo) {
        session.start_demo();
    }
    let mut queue = InputQueue::default();
    if let Some(AnyReplay::Walris(replay)) = opening.replay.take() {
        queue.watch(Arc::new(replay));
    }
    if let Some(stage) = opening.stage.take() {
        queue.open_stage(&stage);
    }
    if let Some(daily) = opening.daily.take() {
        queue.open_daily(daily);
    }
    let mut bot = Bot::default();
    if let Some((game, side)) = opening.beside_bot.take() {
        queue.resume(game);
        bot.seats[side] = true;
    }
    commands.spawn((Board::from(session), queue, bot, DespawnOnExit(Game::Walris)));
}
