//! The relay, and whole games through it.

mod games;
mod lobby;
mod network;
mod rooms;
mod sockets;
mod tickets;
