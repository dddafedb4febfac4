//! A test app with every plugin and one board.

use bevy::prelude::*;
use bevy_walris::messages::Steered;
use bevy_walris::prelude::*;
use bevy_walris::rules::{Session, Setup, text};
pub use walris_test_utils::TestApp;

/// Wide enough that no shape lands during a test, and tall enough for long moves.
pub fn roomy() -> Setup {
    setup("10 200 64 4 1", "0 0  1 0  2 0  2 1")
}

/// Single tiles that end the game within a second.
pub fn cramped() -> Setup {
    setup("10 4 2 20 10", "0 0")
}

pub fn setup(config: &str, shapes: &str) -> Setup {
    let config = text::read_config(config).unwrap();
    Setup::new(config, text::read_shapes(shapes, config).unwrap()).unwrap()
}

/// Each steering function that acted, with the number of its tick.
#[derive(Resource, Default)]
struct Steering(Vec<(u64, Side, Steer)>);

fn note_steering(
    mut steered: MessageReader<Steered>,
    boards: Query<&Board>,
    mut log: ResMut<Steering>,
) {
    let tick = |board| boards.get(board).unwrap().game().ticks();
    log.0.extend(steered.read().map(|steered| (tick(steered.board), steered.side, steered.steer)));
}

pub trait AtBoard {
    /// A paused game.
    fn new(setup: Setup) -> Self;
    fn running(setup: Setup) -> Self;
    fn session(&self) -> &Session;
    fn queue(&mut self, function: Function) -> &mut Self;
    /// Takes the steering since the last call.
    fn steering(&mut self) -> Vec<(u64, Side, Steer)>;
    /// The same, without the ticks.
    fn steers(&mut self) -> Vec<(Side, Steer)>;
}

impl AtBoard for TestApp {
    fn new(setup: Setup) -> Self {
        Self::with(|app| {
            app.add_plugins(WalrisPlugins)
                .init_resource::<Steering>()
                .add_systems(FixedPostUpdate, note_steering);
            app.world_mut().spawn(Board::from(Session::new(setup, 1))).id()
        })
    }

    fn running(setup: Setup) -> Self {
        let mut test = Self::new(setup);
        test.tap("p");
        test
    }

    fn session(&self) -> &Session {
        self.app.world().get::<Board>(self.board).unwrap()
    }

    fn queue(&mut self, function: Function) -> &mut Self {
        self.app.world_mut().get_mut::<InputQueue>(self.board).unwrap().press(function);
        self
    }

    fn steering(&mut self) -> Vec<(u64, Side, Steer)> {
        std::mem::take(&mut self.app.world_mut().resource_mut::<Steering>().0)
    }

    fn steers(&mut self) -> Vec<(Side, Steer)> {
        self.steering().into_iter().map(|(_, side, steer)| (side, steer)).collect()
    }
}
