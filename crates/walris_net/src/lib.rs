//! Online play: the protocol, and rollback. No engine, and outside `connection` no socket or clock.
//!
//! Two *players* and any *watchers* meet in a *room* of a *relay*, which only forwards their messages.
//! Each runs a [`Client`], which takes bytes, gives bytes and is told when a tick has passed.
//!
//! A [`Player`] has the game twice. The *confirmed* game has played only presses that both sides
//! know, and is the only one to store. The *predicted* game runs ahead of it, on the guess that the
//! partner has pressed nothing. When that proves wrong, `ggrs` rolls it back and plays it again.
//!
//! A *frame* is a tick of `ggrs`, and carries at most one [`Press`] of each player. A *round* is a
//! stretch of play on one `ggrs` session. A drop, a stall, a desync and the end of the game all end
//! the round, and all lead on in one way:
//!
//! ```text
//! Alone ──► Agreeing ──► Loading ──► Lobby ──► Playing
//!              ▲                                  │
//!              └──────────────────────────────────┘
//! ```
//!
//! The guest sends its confirmed game to the host, which sends back the one to go on from. Both
//! load that by playing its replay, and the next round starts when both are ready.
//!
//! # Features
//!
//! With no feature there are only [`wire`] and [`Link`], which is all that a relay needs. `peer`, on by
//! default, adds the client. `socket` adds a desktop's WebSocket.
//!
//! This crate serves the Walris program alone and promises no stable interface.

mod link;
pub mod wire;

pub use link::{BadLink, Link, RoomCode};

#[cfg(feature = "socket")]
mod connection;
#[cfg(feature = "socket")]
pub use connection::Connection;

#[cfg(feature = "peer")]
mod peer;
#[cfg(feature = "peer")]
pub use peer::*;
