//! What the relay forwards between clients, and what a client tells its own program.

use serde::{Deserialize, Serialize};
use walris_core::{Replay, Signal};

use super::checkpoint::Checkpoint;
use super::packet::Packet;
use super::press::Press;

/// Something that a player's program should show or keep.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The partner gave a signal.
    Signal(Signal),
    /// The two games differed. This is the player's own, from before it went back to where they agreed.
    Desync(Replay),
    /// Another game took the place of this unfinished one.
    Abandoned(Replay),
    /// The game is over for certain.
    Finished(Replay),
}

/// A message from a player.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Message {
    Name(String),
    /// The sender's own clock, in milliseconds. `Pong` returns it, which measures the round trip.
    Ping(u64),
    Pong(u64),
    Partner(ToPartner),
    Watchers(ToWatchers),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum ToPartner {
    /// The host asks the guest to stop.
    Stop {
        is_desync: bool,
    },
    /// The guest has stopped, at this game. It sends one of these for each answer.
    Stopped {
        is_desync: bool,
        game: Checkpoint,
    },
    /// The host's answer: the game to go on from.
    Agreed(Checkpoint),
    Ready(bool),
    /// The host begins a round.
    Start,
    Packets(Vec<Packet>),
    Checksum(u64),
    Signal(Signal),
    /// Sent instead of `Agreed` to a guest who missed the end of their game, if the host has a new one by now.
    Ended(Checkpoint),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum ToWatchers {
    /// The game at the start of a round. A watcher who has this round already ignores it.
    Round { round: u64, game: Checkpoint },
    /// The round now has `count` confirmed frames. `presses` are only those since the last such message.
    Frames { round: u64, count: u32, presses: Vec<FramePresses> },
}

/// A frame of a round in which somebody pressed something.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct FramePresses {
    pub frame: u32,
    pub left: Press,
    pub right: Press,
}
