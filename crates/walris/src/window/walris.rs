//! Walris in the program: entering it, its files, and its place in the menu.

mod files;
mod recording;

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy_walris::{Board, InputQueue, WalrisPlugins, WalrisStorePlugin};
use walris_core::{Mode, Session, Side, State};
use walris_kit::panel::{Picture, Tint};
use walris_storage::Folder;

use super::clock::{self, Clocked, Flow};
use super::menu::{self, Listing};
use super::{Home, Opening};
use crate::any_replay::AnyReplay;
use crate::game::Game;

const PICTURE: Picture = Picture {
    rows: &[
        "......49......",
        ".....249......",
        "L.....692.....",
        "LLL..4.6......",
        ".....46.....RR",
        "....2499...RR.",
        "......692.....",
        ".....466......",
        "......92......",
    ],
    inks: &[
        ('L', Tint::Side(Side::Left)),
        ('R', Tint::Side(Side::Right)),
        ('2', Tint::Speed(2)),
        ('4', Tint::Speed(4)),
        ('6', Tint::Speed(6)),
        ('9', Tint::Speed(9)),
    ],
    is_text: false,
};

pub(super) fn plugin(app: &mut App) {
    let store = WalrisStorePlugin::new(app.world().resource::<Home>().path());
    app.add_plugins((WalrisPlugins, store))
        .add_plugins((clock::follow::<Board>, files::plugin))
        .add_systems(OnEnter(Game::Walris), (enter, files::read).chain());
    if let Some(path) = app.world_mut().resource_mut::<Opening>().record.take() {
        app.add_plugins(recording::RecordingPlugin(path));
    }
    let best = |folder: &Folder| menu::best_of(folder, Mode::Classic.into());
    let pitch = "Shapes fly in from both sides. Build walls together.";
    menu::list(
        app,
        Listing { game: Game::Walris, title: "Walris", pitch, picture: &PICTURE, best },
    );
}

fn enter(mut commands: Commands, home: Res<Home>, mut opening: ResMut<Opening>) {
    let mut session = Session::new(home.read_setup().0, opening.take_seed());
    if std::mem::take(&mut opening.demo) {
        session.start_demo();
    }
    let mut queue = InputQueue::default();
    if let Some(AnyReplay::Walris(replay)) = opening.replay.take() {
        queue.watch(Arc::new(replay));
    }
    commands.spawn((Board::from(session), queue, DespawnOnExit(Game::Walris)));
}

impl Clocked for Board {
    fn tick_length(&self) -> Duration {
        let game = self.game();
        // A live game that has not begun takes its tick from the clock, so it cannot be asked.
        let is_new = game.ticks() == 0 && !self.in_demo();
        if is_new { game.setup().config().tick() } else { game.tick_length() }
    }

    fn flow(&self) -> Flow {
        // A script's own pauses are part of the show.
        let is_moving = match self.in_demo() {
            true => !self.demo_is_held() && !self.demo_has_ended(),
            false => self.state() == State::Running,
        };
        Flow::new(is_moving, self.watched().is_some())
    }
}
