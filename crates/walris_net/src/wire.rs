//! What a client and a relay say to each other. Each is one binary WebSocket message, in `postcard`.
//!
//! A client sends a [`Hello`], and after that [`ToRelay`]. The relay sends [`FromRelay`].

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The protocol's version. Raise it with any change to a message, be it the relay's or one that it forwards.
pub const PROTOCOL: u32 = 2;
/// The most bytes in a message to a relay.
pub const LONGEST_MESSAGE: usize = 512 << 10;

/// The bytes of a message.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    // Only a sequence of unknown length can fail, and no message has one.
    postcard::to_allocvec(message).unwrap_or_default()
}

/// The message that is exactly these bytes.
pub fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<T> {
    let (message, rest) = postcard::take_from_bytes(bytes).ok()?;
    rest.is_empty().then_some(message)
}

/// A player's place in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    /// Chooses the game.
    Host,
    /// The second to come.
    Guest,
}

impl Seat {
    /// In the order in which they are given out.
    pub const BOTH: [Self; 2] = [Self::Host, Self::Guest];

    /// The partner's seat.
    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

/// One value for each [`Seat`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PerSeat<T> {
    /// The host's.
    pub host: T,
    /// The guest's.
    pub guest: T,
}

impl<T> Index<Seat> for PerSeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        match seat {
            Seat::Host => &self.host,
            Seat::Guest => &self.guest,
        }
    }
}

impl<T> IndexMut<Seat> for PerSeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        match seat {
            Seat::Host => &mut self.host,
            Seat::Guest => &mut self.guest,
        }
    }
}

/// Random bytes that a client makes up, and shows only to the relay, to take its seat back.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(pub [u8; 16]);

/// The hash of a [`Secret`]. The whole room knows it, so anyone can tell a restarted relay whose the seats were.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatKey([u8; 32]);

impl Secret {
    /// The key of the seat that this secret takes.
    pub fn key(&self) -> SeatKey {
        SeatKey(Sha256::digest(self.0).into())
    }
}

/// A secret stays out of every log.
impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}

/// A client's first message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    /// [`PROTOCOL`]. It stays the first field in every version.
    pub protocol: u32,
    /// The version of the game's rules, which all in a room must share.
    pub rules: u32,
    /// Takes back the seat that has its key, or else a free one.
    pub secret: Secret,
    /// The seats' keys as the client last knew them. A relay that has lost the room rebuilds it from these.
    pub keys: PerSeat<Option<SeatKey>>,
}

impl Hello {
    /// Reads the version first, since the rest of another version's message would look malformed.
    pub fn decode(bytes: &[u8]) -> Result<Self, Refusal> {
        let (protocol, _) = postcard::take_from_bytes::<u32>(bytes).or(Err(Refusal::Malformed))?;
        if protocol != PROTOCOL {
            return Err(Refusal::Protocol(PROTOCOL));
        }
        decode(bytes).ok_or(Refusal::Malformed)
    }
}

/// A client's later messages. A watcher may send only `Ping` and `Leave`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToRelay<'a> {
    /// Bytes for the partner. The relay drops them unless the number is still the room's [`pairing`](RoomState::pairing).
    ToPartner(u64, &'a [u8]),
    /// For all of the watchers.
    ToWatchers(&'a [u8]),
    /// Asks for a [`FromRelay::Pong`], which shows both ends that the connection lives.
    Ping,
    /// Gives the client's own seat up for good.
    Leave,
    /// Lets anyone take the partner's seat, if the partner is away.
    FreePartnersSeat,
}

/// The relay's messages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FromRelay<'a> {
    /// The last message before the relay hangs up. It stays the first variant in every version.
    Refused(Refusal),
    /// Sent on joining, and whenever anyone comes or goes.
    Room(RoomState),
    /// What a player sent.
    Forwarded(Seat, &'a [u8]),
    /// The answer to a ping.
    Pong,
}

/// Who is in a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomState {
    /// The seat of the client that is told. A watcher has none.
    pub your_seat: Option<Seat>,
    /// Whose each seat is. A player who is away keeps theirs.
    pub keys: PerSeat<Option<SeatKey>>,
    /// Whether each player is connected.
    pub is_present: PerSeat<bool>,
    /// Changes whenever a player comes or goes, so that no message reaches a connection that it was not meant for.
    pub pairing: u64,
    /// How many are watching.
    pub watchers: u32,
    /// How many watchers have ever come. When it changes, the host sends the round again from its start.
    pub arrivals: u64,
}

/// Why a relay hangs up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// The relay has this other version of the protocol. It stays the first variant in every version.
    Protocol(u32),
    /// The room has this other version of the rules.
    Rules(u32),
    /// No more rooms can be opened.
    NoMoreRooms,
    /// The room can take no more watchers.
    RoomFull,
    /// Too many are joining at once.
    Busy,
    /// Another connection took the seat, with its secret.
    Replaced,
    /// A message was longer than [`LONGEST_MESSAGE`].
    TooLong,
    /// The client sent too many messages or bytes in a second.
    TooFast,
    /// The client did not read what was sent to it.
    TooSlow,
    /// The client sent nothing for too long.
    Idle,
    /// A message could not be read.
    Malformed,
    /// A watcher sent a player's message.
    NotAPlayer,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_two_versions_can_tell_each_other_apart() {
        assert_eq!(Hello::decode(&[99, 0xFF, 0xFF]), Err(Refusal::Protocol(PROTOCOL)));
        assert_eq!(encode(&FromRelay::Refused(Refusal::Protocol(7))), [0, 0, 7]);
    }
}
