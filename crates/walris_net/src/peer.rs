//! What a player or a watcher runs.

mod checkpoint;
mod checksums;
mod client;
mod failure;
mod feed;
mod game;
mod merge;
mod message;
mod own_presses;
mod packet;
mod player;
mod press;
mod rollback;
mod ticket;
mod watcher;

pub use client::{Client, Profile};
pub use failure::Failure;
pub use game::{Offer, OnlineGame};
pub use message::{Event, Signal};
pub use player::{Player, Status};
pub use press::Press;
pub use ticket::{Ticket, TicketSlot};
