//! The rooms that Join knows of, and what a typed code or link leads to.

use bevy::prelude::*;
use walris_net::{Link, RoomCode};
use walris_text::tr;

use super::network::Nearby;

/// The rooms that a code can lead to, while Join is open.
#[derive(Resource, Default)]
pub(super) struct KnownRooms {
    pub is_searching: bool,
    pub own_relay: Option<String>,
    pub nearby: Vec<Nearby>,
    /// The rooms in which the player still has a seat.
    pub kept: Vec<Link>,
}

impl KnownRooms {
    /// The room that a typed code or link stands for. The error is a sentence.
    pub fn link_for(&self, text: &str) -> Result<Link, String> {
        let text = text.trim();
        let link = text.parse::<Link>().or_else(|_| format!("http://{text}").parse());
        let code = text.replace([' ', '-'], "").parse::<RoomCode>();
        match (link, code, &self.own_relay) {
            (Ok(link), _, None) => Ok(link),
            (_, Ok(code), Some(relay)) => Link::new(relay, &code).or(Err(tr!("online-no-relay"))),
            (_, _, Some(_)) => Err(tr!("join-bad-code")),
            (_, Ok(code), None) => {
                let mut known = self.nearby.iter().map(|game| &game.link).chain(&self.kept);
                known.find(|link| *link.code() == code).cloned().ok_or(tr!("join-unknown-code"))
            }
            (Err(_), Err(_), None) => Err(tr!("join-bad-link")),
        }
    }
}
