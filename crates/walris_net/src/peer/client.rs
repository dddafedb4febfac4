//! One visitor's side of the talk with a relay.

use std::time::Duration;

use walris_core::text::printable;
use walris_core::{Replay, Session, Side, TickEvent};

use super::failure::Failure;
use super::game::{Offer, OnlineGame};
use super::message::{Event, Message};
use super::player::Player;
use super::ticket::Ticket;
use super::watcher::Watcher;
use crate::wire::{
    FromRelay, Hello, LONGEST_MESSAGE, PROTOCOL, PerSeat, Refusal, RoomState, Seat, SeatKey,
    ToRelay, decode, encode,
};

/// The most characters of a name that are shown.
pub const LONGEST_NAME: usize = 16;
/// How often the relay and the partner are pinged, and the most often that watchers are sent the whole game.
const PING_INTERVAL: Duration = Duration::from_secs(1);
/// A relay that has not answered for this long is gone.
const LONGEST_SILENCE: Duration = Duration::from_secs(15);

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
    /// The last partner's key. A game goes on with nobody else.
    partners_key: Option<SeatKey>,
    names: PerSeat<String>,
    round_trip: Option<Duration>,
    /// The time that its ticks have stood for.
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

    /// The client as a player, to read.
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

    /// Whether a seat was somebody's when the client last heard, be they there or away.
    pub fn is_taken(&self, seat: Seat) -> bool {
        self.ticket.keys[seat].is_some()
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

    /// What to keep in order to return. It changes as players come and go.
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

    /// What has happened since the last call.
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

    /// A new connection is open.
    pub fn connected(&mut self) {
        let Ticket { secret, keys } = self.ticket;
        self.outgoing =
            vec![encode(&Hello { protocol: PROTOCOL, rules: Replay::RULES, secret, keys })];
        self.last_heard = self.clock;
    }

    /// No connection could be opened. That is final only for a client that was never in the room, whose link may well be wrong.
    pub fn could_not_connect(&mut self, cause: &str) {
        if self.ticket.keys == PerSeat::default() {
            self.fail(Failure::Unreachable(printable(cause, 200)));
        }
    }

    /// The connection is closed.
    pub fn disconnected(&mut self) {
        self.room = None;
        self.round_trip = None;
        self.outgoing.clear();
        if let Some(player) = self.player() {
            player.partner_left();
        }
    }

    /// Whether the relay has been silent for so long that the transport should connect anew.
    pub fn has_lost_relay(&self) -> bool {
        self.clock - self.last_heard > LONGEST_SILENCE
    }

    /// Stops for good.
    fn fail(&mut self, failure: Failure) {
        self.disconnected();
        self.failure.get_or_insert(failure);
    }

    /// Takes one message from the relay.
    pub fn receive(&mut self, bytes: &[u8]) {
        self.last_heard = self.clock;
        if self.failure.is_none()
            && let Err(failure) = self.handle(bytes)
        {
            self.fail(failure);
        }
    }

    /// Lets one tick pass.
    pub fn tick(&mut self) {
        self.clock += self.tick_length();
        let result = match &mut self.role {
            Role::Unknown => Ok(()),
            Role::Player(player) => player.tick(),
            Role::Watcher(watcher) => watcher.tick(),
        };
        if self.clock - self.last_ping >= PING_INTERVAL {
            self.last_ping = self.clock;
            self.ping();
            self.greet_new_watchers();
        }
        if let Err(failure) = result.and_then(|()| self.send_players_messages()) {
            self.fail(failure);
        }
    }

    /// The messages to send to the relay, in order.
    pub fn take_outgoing(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.outgoing)
    }

    fn handle(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        match decode(bytes).ok_or(Failure::BadRelay)? {
            // These pass, so the transport connects again.
            FromRelay::Refused(Refusal::Busy | Refusal::Idle | Refusal::TooSlow) => {
                self.disconnected()
            }
            FromRelay::Refused(refusal) => return Err(Failure::Refused(refusal)),
            FromRelay::Room(room) => self.enter(room)?,
            FromRelay::Forwarded(from, bytes) => {
                self.hear(from, decode(bytes).ok_or(Failure::BadPlayer)?)?;
            }
            FromRelay::Pong => {}
        }
        Ok(())
    }

    fn enter(&mut self, room: RoomState) -> Result<(), Failure> {
        let before = self.room.replace(room.clone());
        self.take_role(room.your_seat);
        self.ticket.keys = room.keys;
        self.has_new_watcher |= before.as_ref().is_none_or(|it| it.arrivals != room.arrivals);
        let Role::Player(player) = &mut self.role else { return Ok(()) };
        if before.is_some_and(|it| it.pairing == room.pairing) {
            return Ok(());
        }

        player.partner_left();
        self.round_trip = None;
        let partner = player.seat().other();
        if room.is_present[partner] {
            if self.partners_key.is_some() && self.partners_key != room.keys[partner] {
                player.begin_anew();
            }
            self.partners_key = room.keys[partner];
            player.partner_came()?;
            self.send_to_partner(&Message::Name(self.profile.name.clone()));
            self.ping();
        }
        Ok(())
    }

    /// A role changes only if the room was lost, and somebody else was first to open it again.
    fn take_role(&mut self, seat: Option<Seat>) {
        match (&mut self.role, seat) {
            (Role::Player(player), Some(seat)) if player.seat() == seat => return,
            (Role::Watcher(_), None) => return,
            (Role::Player(player), _) => player.begin_anew(),
            (Role::Unknown | Role::Watcher(_), _) => {}
        }
        self.collect_events();
        self.partners_key = None;
        let Some(seat) = seat else {
            self.role = Role::Watcher(Box::default());
            return;
        };
        let Ticket { secret, keys } = self.ticket;
        let is_returning = keys[seat] == Some(secret.key());
        if is_returning {
            self.partners_key = keys[seat.other()];
        }
        let Profile { offer, entropy, .. } = self.profile.clone();
        self.role = Role::Player(Box::new(Player::new(seat, offer, entropy, is_returning)));
    }

    fn hear(&mut self, from: Seat, message: Message) -> Result<(), Failure> {
        match (message, &mut self.role) {
            (Message::Name(name), _) => self.names[from] = printable(&name, LONGEST_NAME),
            (Message::Ping(sent), Role::Player(_)) => self.send_to_partner(&Message::Pong(sent)),
            (Message::Pong(sent), _) => {
                self.round_trip = self.clock.checked_sub(Duration::from_millis(sent))
            }
            (Message::Partner(message), Role::Player(player)) => player.receive(message)?,
            (Message::Watchers(message), Role::Watcher(watcher)) if from == Seat::Host => {
                watcher.receive(message)?
            }
            _ => return Err(Failure::BadPlayer),
        }
        Ok(())
    }

    fn ping(&mut self) {
        self.send(&ToRelay::Ping);
        self.send_to_partner(&Message::Ping(self.clock.as_millis() as u64));
    }

    fn greet_new_watchers(&mut self) {
        if std::mem::take(&mut self.has_new_watcher)
            && let Some(player) = self.player()
        {
            if let Some(feed) = &mut player.feed {
                feed.rewind();
            }
            self.send_to_watchers(&Message::Name(self.profile.name.clone()));
        }
    }

    fn send_players_messages(&mut self) -> Result<(), Failure> {
        let Some(player) = self.player() else { return Ok(()) };
        for message in std::mem::take(&mut player.outbox) {
            self.send_to_partner(&Message::Partner(message));
        }
        if self.outgoing.iter().any(|bytes| bytes.len() > LONGEST_MESSAGE) {
            return Err(Failure::GameTooLong);
        }
        while let Some(message) = self.player().and_then(|it| it.feed.as_mut()?.next_message()) {
            self.send_to_watchers(&Message::Watchers(message));
        }
        Ok(())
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
