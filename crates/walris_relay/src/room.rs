//! One room: two seats, and watchers.

use axum::body::Bytes;
use walris_net::wire::{
    FromRelay, Hello, PerSeat, Refusal, RoomState, Seat, SeatKey, ToRelay, encode,
};

use crate::outbox::Outbox;

#[derive(Debug)]
pub(crate) struct Visitor {
    /// Unique among all connections that this relay has had.
    pub id: u64,
    pub outbox: Outbox,
}

#[derive(Debug)]
pub(crate) struct Room {
    rules: u32,
    keys: PerSeat<Option<SeatKey>>,
    players: PerSeat<Option<Visitor>>,
    watchers: Vec<Visitor>,
    pairing: u64,
    arrivals: u64,
}

impl Room {
    /// Opens a room with the seats that the visitor remembers, so that players keep theirs when the relay restarts.
    pub fn new(hello: &Hello) -> Self {
        Self {
            rules: hello.rules,
            keys: hello.keys,
            players: PerSeat::default(),
            watchers: Vec::new(),
            pairing: 0,
            arrivals: 0,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.players.host.is_none() && self.players.guest.is_none() && self.watchers.is_empty()
    }

    pub fn has_seat_taken(&self) -> bool {
        self.keys != PerSeat::default()
    }

    /// Gives the visitor its own seat, or else a free one, or else a place to watch.
    pub fn admit(
        &mut self,
        hello: &Hello,
        visitor: Visitor,
        most_watchers: usize,
    ) -> Result<(), Refusal> {
        if hello.rules != self.rules {
            return Err(Refusal::Rules(self.rules));
        }
        let key = Some(hello.secret.key());
        let seat_with = |key| Seat::BOTH.into_iter().find(|&seat| self.keys[seat] == key);
        if let Some(seat) = seat_with(key).or(seat_with(None)) {
            self.keys[seat] = key;
            // A reloaded page often comes back before its old connection is seen to be dead.
            if let Some(old) = self.players[seat].replace(visitor) {
                old.outbox.refuse(Refusal::Replaced);
            }
            self.pairing += 1;
        } else if self.watchers.len() < most_watchers {
            self.watchers.push(visitor);
            self.arrivals += 1;
        } else {
            return Err(Refusal::RoomFull);
        }
        self.announce();
        Ok(())
    }

    /// The visitor's connection has closed. A player keeps the seat.
    pub fn remove(&mut self, id: u64) {
        if let Some(seat) = self.seat_of(id) {
            self.players[seat] = None;
            self.pairing += 1;
        }
        self.watchers.retain(|watcher| watcher.id != id);
        self.announce();
    }

    pub fn handle(&mut self, id: u64, message: ToRelay) -> Result<(), Refusal> {
        let Some(visitor) = self.visitors().find(|visitor| visitor.id == id) else {
            // It has left or been replaced, and its connection is about to close.
            return Ok(());
        };
        match (message, self.seat_of(id)) {
            (ToRelay::Ping, _) => visitor.outbox.send(encode(&FromRelay::Pong).into()),
            (ToRelay::ToPartner(pairing, bytes), Some(seat)) => {
                if pairing == self.pairing
                    && let Some(partner) = &self.players[seat.other()]
                {
                    partner.outbox.send(encode(&FromRelay::Forwarded(seat, bytes)).into());
                }
            }
            (ToRelay::ToWatchers(bytes), Some(seat)) => {
                let bytes = Bytes::from(encode(&FromRelay::Forwarded(seat, bytes)));
                for watcher in &self.watchers {
                    watcher.outbox.send(bytes.clone());
                }
            }
            (ToRelay::FreePartnersSeat, Some(seat)) => {
                if self.players[seat.other()].is_none() {
                    self.keys[seat.other()] = None;
                    self.announce();
                }
            }
            (ToRelay::Leave, seat) => {
                if let Some(seat) = seat {
                    self.keys[seat] = None;
                }
                self.remove(id);
            }
            (_, None) => return Err(Refusal::NotAPlayer),
        }
        Ok(())
    }

    fn seat_of(&self, id: u64) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|&seat| self.players[seat].as_ref().is_some_and(|it| it.id == id))
    }

    fn visitors(&self) -> impl Iterator<Item = &Visitor> {
        self.players.host.iter().chain(&self.players.guest).chain(&self.watchers)
    }

    fn announce(&self) {
        for visitor in self.visitors() {
            let state = RoomState {
                your_seat: self.seat_of(visitor.id),
                keys: self.keys,
                is_present: PerSeat {
                    host: self.players.host.is_some(),
                    guest: self.players.guest.is_some(),
                },
                pairing: self.pairing,
                watchers: self.watchers.len() as u32,
                arrivals: self.arrivals,
            };
            visitor.outbox.send(encode(&FromRelay::Room(state)).into());
        }
    }
}
