//! A visitor to a room, as its program sees it. `protocol` has what it says to the relay, and when.

mod protocol;

use std::time::Duration;

use walris_core::{Session, Side, TickEvent};

use super::failure::Failure;
use super::game::{Offer, OnlineGame};
use super::message::{Event, Message};
use super::player::Player;
use super::ticket::Ticket;
use super::watcher::Watcher;
use crate::wire::{PerSeat, RoomState, Seat, SeatKey, ToRelay, encode};

/// The most characters of a name that are shown.
pub const LONGEST_NAME: usize = 16;

/// Who a client is, and what it would host.
#[derive(Clone, Debug)]
pub struct Profile {
    /// Shown to the others in the room.
    pub name: String,
    /// The game, if this client turns out to be the host.
    pub offer: Offer,
    /// Any number that differs from one run of the program to the next.
    pub entropy: u64,
}

enum Role {
    /// The relay has not answered yet.
    Unknown,
    Player(Box<Player>),
    Watcher(Box<Watcher>),
}

/// A visitor to a room. It outlasts any one connection.
///
/// Its transport calls [`connected`](Self::connected), [`receive`](Self::receive) and
/// [`disconnected`](Self::disconnected), and sends what [`take_outgoing`](Self::take_outgoing) gives.
pub struct Client {
    profile: Profile,
    ticket: Ticket,
    role: Role,
    /// `None` with no connection.
    room: Option<RoomState>,
    /// The last partner's key. If somebody else takes that seat, a new game begins.
    partners_key: Option<SeatKey>,
    names: PerSeat<String>,
    round_trip: Option<Duration>,
    /// The sum of the lengths of all ticks so far. The client reads no other clock.
    clock: Duration,
    last_ping: Duration,
    last_heard: Duration,
    has_new_watcher: bool,
    outgoing: Vec<Vec<u8>>,
    events: Vec<Event>,
    failure: Option<Failure>,
}

impl Client {
    /// A client that has not connected yet.
    pub fn new(profile: Profile, ticket: Ticket) -> Self {
        Self {
            profile,
            ticket,
            role: Role::Unknown,
            room: None,
            partners_key: None,
            names: PerSeat::default(),
            round_trip: None,
            clock: Duration::ZERO,
            last_ping: Duration::ZERO,
            last_heard: Duration::ZERO,
            has_new_watcher: false,
            outgoing: Vec::new(),
            events: Vec::new(),
            failure: None,
        }
    }

    /// The client as a player, if it has a seat.
    pub fn player(&mut self) -> Option<&mut Player> {
        match &mut self.role {
            Role::Player(player) => Some(player),
            Role::Unknown | Role::Watcher(_) => None,
        }
    }

    /// As [`player`](Self::player), but read-only.
    pub fn as_player(&self) -> Option<&Player> {
        match &self.role {
            Role::Player(player) => Some(player),
            Role::Unknown | Role::Watcher(_) => None,
        }
    }

    /// The game to show, to a player or to a watcher.
    pub fn shown(&self) -> Option<&Session> {
        self.shown_game().map(OnlineGame::session)
    }

    fn shown_game(&self) -> Option<&OnlineGame> {
        match &self.role {
            Role::Unknown => None,
            Role::Player(player) => Some(player.shown_game()),
            Role::Watcher(watcher) => watcher.game(),
        }
    }

    /// What has happened in the shown game since the last call.
    pub fn take_news(&mut self) -> Vec<TickEvent> {
        match &mut self.role {
            Role::Unknown => Vec::new(),
            Role::Player(player) => player.news.take(),
            Role::Watcher(watcher) => watcher.news.take(),
        }
    }

    /// The seat that steers a side of the shown game.
    pub fn seat_at(&self, side: Side) -> Seat {
        let host_side = self.shown_game().map_or(Side::Left, |game| game.host_side);
        if side == host_side { Seat::Host } else { Seat::Guest }
    }

    /// Whether a seat has an owner, connected or away, as far as the client knows.
    pub fn is_taken(&self, seat: Seat) -> bool {
        self.ticket.keys[seat].is_some()
    }

    /// Whether the host has given its seat up. If its program ran the relay, the room has gone too.
    pub fn has_host_left(&self) -> bool {
        self.is_taken(Seat::Guest) && !self.is_taken(Seat::Host)
    }

    /// Who is in the room, while there is a connection.
    pub fn room(&self) -> Option<&RoomState> {
        self.room.as_ref()
    }

    /// The name of a seat's player, safe to show anywhere. It may be empty.
    pub fn name_of(&self, seat: Seat) -> &str {
        let is_own = self.as_player().is_some_and(|player| player.seat() == seat);
        if is_own { &self.profile.name } else { &self.names[seat] }
    }

    /// Goes by this name from now on.
    pub fn rename(&mut self, name: &str) {
        if self.profile.name != name {
            self.profile.name = name.to_owned();
            if self.as_player().is_some() {
                self.send_to_partner(&Message::Name(name.to_owned()));
                self.send_to_watchers(&Message::Name(name.to_owned()));
            }
        }
    }

    /// How long a message takes to the partner and back.
    pub fn round_trip(&self) -> Option<Duration> {
        self.round_trip
    }

    /// The ticket that takes this seat back after a restart. Store it again whenever it changes.
    pub fn ticket(&self) -> &Ticket {
        &self.ticket
    }

    /// Why the client has stopped for good, if it has.
    pub fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    /// How often to call [`tick`](Self::tick). The host's configuration decides it.
    pub fn tick_length(&self) -> Duration {
        match self.shown() {
            Some(session) => session.game().tick_length(),
            None => self.profile.offer.setup.config().tick(),
        }
    }

    /// The signals, desyncs and ended games since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        self.collect_events();
        std::mem::take(&mut self.events)
    }

    /// Lets anyone take the seat of a partner who is away.
    pub fn free_partners_seat(&mut self) {
        if self.player().is_some() {
            self.send(&ToRelay::FreePartnersSeat);
        }
    }

    /// Whether it has a seat in a game that has begun and is not over.
    pub fn has_game_under_way(&self) -> bool {
        self.as_player().is_some_and(Player::has_game_under_way)
    }

    /// Gives the seat up for good.
    pub fn leave(&mut self) {
        self.send(&ToRelay::Leave);
    }

    fn collect_events(&mut self) {
        if let Role::Player(player) = &mut self.role {
            self.events.append(&mut player.events);
        }
    }

    fn send_to_partner(&mut self, message: &Message) {
        if let Some(RoomState { your_seat: Some(_), pairing, .. }) = self.room {
            self.send(&ToRelay::ToPartner(pairing, &encode(message)));
        }
    }

    fn send_to_watchers(&mut self, message: &Message) {
        if self.room.as_ref().is_some_and(|room| room.watchers > 0) {
            self.send(&ToRelay::ToWatchers(&encode(message)));
        }
    }

    fn send(&mut self, message: &ToRelay) {
        if self.room.is_some() {
            self.outgoing.push(encode(message));
        }
    }
}
