//! The relay of online play: it serves the site, pairs players in rooms and forwards their messages.
//!
//! It knows nothing of the game and stores nothing. Its clients can rebuild any room, so a restart
//! costs them only a pause. [`Rooms`] holds the rules and has no socket, and [`Relay`] puts it on one.
//!
//! This crate may use `walris_net`, and no engine. It serves the Walris program alone and promises
//! no stable interface.

mod limits;
mod outbox;
mod room;
mod rooms;
mod server;
mod site;
mod socket;

pub use limits::{Limits, Rate};
pub use outbox::{Inbox, Outbox, outbox};
pub use rooms::{Rooms, Visit};
pub use server::Relay;
pub use site::Site;
