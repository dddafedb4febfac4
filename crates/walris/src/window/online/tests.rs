//! The whole program with no window, against a relay and other visitors in memory.

mod absence;
mod lobby;
mod play;
mod rollback;
mod screens;
pub mod wire;

use bevy::prelude::*;
use bevy_walris::{Board, Remote};
use tempfile::TempDir;
use walris_core::{Replay, Session, State};
use walris_net::{Event, Link, Player};
use walris_storage::DataDir;
use walris_test_utils::TestApp;
use wire::{Other, Others, Wire};

use super::Visit;
use crate::window::games::tests::open;

/// What the online tests add to an app.
trait Online {
    fn session(&self) -> &Session;
    fn remote(&self) -> &Remote;
    fn link(&self) -> Link;
    fn wire(&self) -> Wire;
    /// The first visitor that was [added](Self::add_visitor).
    fn partner(&mut self) -> &mut Other;
    fn partners_player(&mut self) -> &mut Player;
    /// Brings another visitor into the app's room.
    fn add_visitor(&mut self, name: &str) -> &mut Self;
    /// Waits for a panel, and then until it takes keys.
    fn reach(&mut self, panel: &str) -> &mut Self;
    /// From the front door to the lobby, with a partner.
    fn host(&mut self) -> &mut Self;
    /// From the lobby, until the game runs.
    fn start(&mut self) -> &mut Self;
    /// Waits until the partner is told that the game is over.
    fn partners_replay(&mut self) -> Replay;
}

fn only<C: Component>(test: &TestApp) -> &C {
    let world = test.app.world();
    world.try_query::<&C>().unwrap().single(world).unwrap()
}

impl Online for TestApp {
    fn session(&self) -> &Session {
        only::<Board>(self)
    }

    fn remote(&self) -> &Remote {
        only(self)
    }

    fn link(&self) -> Link {
        self.app.world().resource::<Visit>().room.link.clone()
    }

    fn wire(&self) -> Wire {
        self.app.world().resource::<Wire>().clone()
    }

    fn partner(&mut self) -> &mut Other {
        &mut self.app.world_mut().resource_mut::<Others>().into_inner().0[0]
    }

    fn partners_player(&mut self) -> &mut Player {
        self.partner().client.player().unwrap()
    }

    fn add_visitor(&mut self, name: &str) -> &mut Self {
        let link = self.link();
        wire::add_visitor(self, name, &link);
        self
    }

    #[track_caller]
    fn reach(&mut self, panel: &str) -> &mut Self {
        for _ in 0..3000 {
            if self.panel() == Some(panel) {
                return self.frames(55);
            }
            self.frames(1);
        }
        panic!("the panel is {:?}, and not {panel}", self.panel());
    }

    fn host(&mut self) -> &mut Self {
        self.choose("Online").choose("Host").reach("invitation").add_visitor("Bo").reach("lobby")
    }

    fn start(&mut self) -> &mut Self {
        self.partner().is_ready = true;
        self.tap("p").until(|test| test.session().state() == State::Running);
        self.partner().is_ready = false;
        self
    }

    fn partners_replay(&mut self) -> Replay {
        for _ in 0..3000 {
            if let Some(Event::Finished(replay)) = self.frames(1).partner().events.pop() {
                return replay;
            }
        }
        panic!("the game never ended");
    }
}

/// Upright pairs on a small area: every landing is a wall, and no game ends by itself.
fn easy_home() -> TempDir {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("config.txt"), "10 20 2 20 5").unwrap();
    std::fs::write(home.path().join("shapes.txt"), "0 0  0 1").unwrap();
    home
}

/// The replays of the finished games, the latest first.
fn recent_replays(home: &TempDir) -> Vec<Replay> {
    let dir = DataDir::on_disk(home.path());
    let recent = dir.recent_replays::<Replay>();
    recent.iter().map(|stored| dir.read_replay(&stored.name).unwrap()).collect()
}

fn saved_game(home: &TempDir) -> Replay {
    DataDir::on_disk(home.path()).read_replay("saved.ron").unwrap()
}
