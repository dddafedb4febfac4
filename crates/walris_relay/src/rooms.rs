//! All of a relay's rooms, with no socket: bytes come in, and go out by each client's [`Outbox`].

use std::collections::HashMap;
use std::time::Instant;

use walris_net::RoomCode;
use walris_net::wire::{Hello, Refusal, decode};

use crate::limits::{Limits, TokenBucket};
use crate::outbox::Outbox;
use crate::room::{Room, Visitor};

/// One connection's stay in a room.
#[derive(Debug)]
pub struct Visit {
    code: RoomCode,
    id: u64,
    messages: TokenBucket,
    bytes: TokenBucket,
}

#[derive(Debug)]
struct OpenRoom {
    room: Room,
    last_exit: Instant,
}

/// The rooms, by their codes.
#[derive(Debug)]
pub struct Rooms {
    limits: Limits,
    rooms: HashMap<RoomCode, OpenRoom>,
    joins: TokenBucket,
    last_id: u64,
}

impl Rooms {
    /// No room is open.
    pub fn new(limits: Limits, now: Instant) -> Self {
        Self {
            limits,
            rooms: HashMap::new(),
            joins: TokenBucket::new(limits.joins, now),
            last_id: 0,
        }
    }

    /// Takes a client's first message. The first to come opens the room.
    pub fn enter(
        &mut self,
        code: RoomCode,
        hello: &[u8],
        outbox: Outbox,
        now: Instant,
    ) -> Result<Visit, Refusal> {
        if !self.joins.take(1, now) {
            return Err(Refusal::Busy);
        }
        let hello = Hello::decode(hello)?;
        let empty_time = self.limits.empty_time;
        self.rooms.retain(|_, open| !open.room.is_empty() || now - open.last_exit < empty_time);
        if !self.rooms.contains_key(&code) {
            self.make_space()?;
        }

        self.last_id += 1;
        let open = self.rooms.entry(code.clone());
        let open = open.or_insert_with(|| OpenRoom { room: Room::new(&hello), last_exit: now });
        open.room.admit(&hello, Visitor { id: self.last_id, outbox }, self.limits.watchers)?;
        Ok(Visit {
            code,
            id: self.last_id,
            messages: TokenBucket::new(self.limits.messages, now),
            bytes: TokenBucket::new(self.limits.bytes, now),
        })
    }

    /// Takes one of a client's later messages. After an error its connection must close.
    pub fn handle(&mut self, visit: &mut Visit, bytes: &[u8], now: Instant) -> Result<(), Refusal> {
        visit.count(bytes.len(), now)?;
        let message = decode(bytes).ok_or(Refusal::Malformed)?;
        match self.rooms.get_mut(&visit.code) {
            Some(open) => open.room.handle(visit.id, message),
            None => Ok(()),
        }
    }

    /// A client's connection has closed.
    pub fn exit(&mut self, visit: Visit, now: Instant) {
        let Some(open) = self.rooms.get_mut(&visit.code) else { return };
        open.room.remove(visit.id);
        open.last_exit = now;
        if open.room.is_empty() && !open.room.has_seat_taken() {
            self.rooms.remove(&visit.code);
        }
    }

    /// At the limit, closes the room that has been empty the longest.
    fn make_space(&mut self) -> Result<(), Refusal> {
        if self.rooms.len() >= self.limits.rooms {
            let empty = self.rooms.iter().filter(|(_, open)| open.room.is_empty());
            let (code, _) =
                empty.min_by_key(|(_, open)| open.last_exit).ok_or(Refusal::NoMoreRooms)?;
            self.rooms.remove(&code.clone());
        }
        Ok(())
    }
}

impl Visit {
    /// Counts a message of this length against the client's rates.
    pub(crate) fn count(&mut self, length: usize, now: Instant) -> Result<(), Refusal> {
        if self.messages.take(1, now) && self.bytes.take(length, now) {
            Ok(())
        } else {
            Err(Refusal::TooFast)
        }
    }
}
