//! Why a client has stopped, in words for a player.

use std::fmt;

use walris_core::Replay;
use walris_text::tr;

use crate::wire::{PROTOCOL, Refusal};

/// Why online play cannot go on. The confirmed game is still there to be saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// There was no connection, for this reason.
    Unreachable(String),
    /// The relay hung up.
    Refused(Refusal),
    /// The relay sent what no relay sends.
    BadRelay,
    /// A player sent what no honest one sends.
    BadPlayer,
    /// A player's replay does not give the result that it claims.
    PlaysDifferently,
    /// The game no longer fits in a message.
    GameTooLong,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Unreachable(cause) => tr!("online-unreachable", cause = cause.as_str()),
            Self::Refused(refusal) => wording(*refusal),
            Self::BadRelay => tr!("online-bad-relay"),
            Self::BadPlayer => tr!("online-bad-player"),
            Self::PlaysDifferently => tr!("online-plays-differently"),
            Self::GameTooLong => tr!("online-game-too-long"),
        })
    }
}

fn wording(refusal: Refusal) -> String {
    match refusal {
        Refusal::Protocol(theirs) => tr!("online-other-protocol", theirs = theirs, ours = PROTOCOL),
        Refusal::Rules(theirs) => tr!("online-other-rules", theirs = theirs, ours = Replay::RULES),
        Refusal::NoMoreRooms => tr!("online-no-more-rooms"),
        Refusal::RoomFull => tr!("online-room-full"),
        Refusal::Busy => tr!("online-busy"),
        Refusal::Replaced => tr!("online-replaced"),
        Refusal::TooLong => tr!("online-too-long"),
        Refusal::TooFast => tr!("online-too-fast"),
        Refusal::TooSlow => tr!("online-too-slow"),
        Refusal::Idle => tr!("online-idle"),
        Refusal::Malformed => tr!("online-not-understood"),
        Refusal::NotAPlayer => tr!("online-not-a-player"),
    }
}
