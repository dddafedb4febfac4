//! What online play needs of a platform, which is a desktop or a page.
#![cfg_attr(
    not(any(feature = "cli", target_arch = "wasm32")),
    allow(dead_code, reason = "no platform")
)]

use bevy::prelude::*;
use walris_net::{Link, RoomCode, Transport};

use crate::game::random_bytes;

/// The platform's network. Without this resource, the front door offers no online play.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Network(pub Box<dyn Platform>);

/// A desktop's or a page's sockets. The window listens and connects only through this.
pub(crate) trait Platform: Send + Sync {
    /// Opens a room. The error is a sentence.
    ///
    /// `kept` are the rooms in which the player still has a seat. A host that was killed opens the same one again.
    fn host(&mut self, kept: &[Link]) -> Result<Room, String>;

    /// A transport to the room at this link.
    fn connect(&mut self, link: &Link) -> Box<dyn Transport>;

    /// The only relay that the platform can reach, if it is a page.
    fn own_relay(&self) -> Option<&str> {
        None
    }

    /// The games on the local network so far. The first call begins to look for them.
    fn search(&mut self) -> Vec<Nearby> {
        Vec::new()
    }

    /// Stops looking.
    fn stop_searching(&mut self) {}
}

/// A room to enter.
pub(crate) struct Room {
    pub link: Link,
    pub reach: Reach,
    /// The relay, if it runs in this program. It stops when this is dropped.
    pub hosting: Option<Box<dyn Hosting>>,
}

impl From<Link> for Room {
    fn from(link: Link) -> Self {
        Self { link, reach: Reach::Unknown, hosting: None }
    }
}

/// Who can follow a room's link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page runs no relay"))]
pub(crate) enum Reach {
    /// The relay is somebody else's.
    Unknown,
    /// The relay listens on loopback, or the computer is on no network.
    ThisComputer,
    /// The relay listens on this port of a network's address.
    LocalNetwork { port: u16 },
}

/// A relay that runs in this program.
pub(crate) trait Hosting: Send + Sync {
    /// Whether a browser can join through it.
    fn has_site(&self) -> bool;

    /// Lists the room on the local network under this name, if others can reach it.
    fn announce(&mut self, name: &str);
}

/// A game on the local network.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Nearby {
    /// The host's name, safe to show. It may be empty.
    pub name: String,
    pub link: Link,
}

/// A code that nobody can guess.
pub(crate) fn new_code() -> Result<RoomCode, String> {
    Ok(RoomCode::from_random(random_bytes()?))
}
