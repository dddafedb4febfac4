//! What a player or a watcher runs.

mod checkpoint;
mod checksums;
mod client;
mod failure;
mod feed;
mod game;
mod merge;
mod message;
mod news;
mod own_presses;
mod packet;
mod player;
mod press;
mod rollback;
mod ticket;
mod transport;
mod watcher;

pub use client::{Client, LONGEST_NAME, Profile};
pub use failure::Failure;
pub use game::{Offer, OnlineGame};
pub use message::Event;
pub use news::News;
pub use player::{Player, Status};
pub use press::Press;
pub use ticket::{Ticket, TicketSlot};
pub use transport::Transport;
