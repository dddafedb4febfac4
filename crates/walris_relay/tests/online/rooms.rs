//! Seats and limits, with no socket.

use std::time::{Duration, Instant};

use walris_net::wire::{
    FromRelay, Hello, PROTOCOL, PerSeat, Refusal, RoomState, Seat, Secret, ToRelay, decode, encode,
};
use walris_relay::{Inbox, Limits, Rate, Rooms, Visit, outbox};

const CODE: &str = "TESTROOM";

pub fn hello(person: u8) -> Hello {
    Hello { protocol: PROTOCOL, rules: 1, secret: Secret([person; 16]), keys: PerSeat::default() }
}

struct Relay {
    rooms: Rooms,
    limits: Limits,
    now: Instant,
}

struct Guest {
    visit: Visit,
    inbox: Inbox,
    room: RoomState,
}

impl Guest {
    /// Reads all that waits, and returns what was forwarded.
    fn read(&mut self) -> Vec<Vec<u8>> {
        let mut forwarded = Vec::new();
        while let Some(bytes) = self.inbox.try_next() {
            match decode(&bytes).unwrap() {
                FromRelay::Room(room) => self.room = room,
                FromRelay::Forwarded(_, bytes) => forwarded.push(bytes.to_vec()),
                _ => {}
            }
        }
        forwarded
    }

    fn refusal(&self) -> Option<Refusal> {
        self.inbox.refusal().get().copied()
    }
}

impl Relay {
    fn new(limits: Limits) -> Self {
        let now = Instant::now();
        Self { rooms: Rooms::new(limits, now), limits, now }
    }

    fn try_enter(&mut self, code: &str, hello: &Hello) -> Result<Guest, Refusal> {
        let (outbox, mut inbox) = outbox(self.limits.queued_bytes);
        let visit = self.rooms.enter(code.parse().unwrap(), &encode(hello), outbox, self.now)?;
        let bytes = inbox.try_next().unwrap();
        let Some(FromRelay::Room(room)) = decode(&bytes) else { panic!("no room came first") };
        Ok(Guest { visit, inbox, room })
    }

    fn enter(&mut self, person: u8) -> Guest {
        self.try_enter(CODE, &hello(person)).unwrap()
    }

    fn send(&mut self, from: &mut Guest, message: ToRelay) -> Result<(), Refusal> {
        self.rooms.handle(&mut from.visit, &encode(&message), self.now)
    }

    fn exit(&mut self, guest: Guest) {
        self.rooms.exit(guest.visit, self.now);
    }
}

#[test]
fn a_seat_is_taken_back_only_with_its_secret() {
    let mut relay = Relay::new(Limits::default());
    let [host, guest] = [1, 2].map(|person| relay.enter(person));
    let keys = guest.room.keys;
    relay.exit(host);

    // Every visitor is told the keys, and they are of no use.
    let thief = relay.try_enter(
        CODE,
        &Hello { keys: PerSeat { host: Some(hello(3).secret.key()), ..keys }, ..hello(3) },
    );
    assert_eq!(thief.unwrap().room.your_seat, None);
    assert_eq!(relay.enter(1).room.your_seat, Some(Seat::Host));
    assert_eq!(relay.enter(2).room.your_seat, Some(Seat::Guest));
    assert_eq!(guest.refusal(), Some(Refusal::Replaced));

    // After a restart, even a watcher who is back first keeps the seats for their players.
    let mut relay = Relay::new(Limits::default());
    assert_eq!(relay.try_enter(CODE, &Hello { keys, ..hello(3) }).unwrap().room.your_seat, None);
    assert_eq!(relay.enter(2).room.your_seat, Some(Seat::Guest));
}

#[test]
fn a_seat_is_free_once_it_is_left_but_a_present_partner_cannot_be_put_out() {
    let mut relay = Relay::new(Limits::default());
    let [mut host, mut guest] = [1, 2].map(|person| relay.enter(person));
    relay.send(&mut guest, ToRelay::FreePartnersSeat).unwrap();
    assert_eq!(relay.enter(3).room.your_seat, None);
    relay.send(&mut host, ToRelay::Leave).unwrap();
    assert_eq!(relay.enter(4).room.your_seat, Some(Seat::Host));
}

#[test]
fn a_message_reaches_only_the_connection_that_it_was_meant_for() {
    let mut relay = Relay::new(Limits::default());
    let [mut host, mut guest, mut watcher] = [1, 2, 3].map(|person| relay.enter(person));
    let mut elsewhere = relay.try_enter("OTHERROOM", &hello(2)).unwrap();
    let pairing = guest.room.pairing;
    relay.send(&mut host, ToRelay::ToPartner(pairing, b"a")).unwrap();
    relay.send(&mut host, ToRelay::ToWatchers(b"b")).unwrap();
    assert_eq!([guest.read(), watcher.read()], [[b"a"], [b"b"]]);

    let mut reloaded = relay.enter(2);
    relay.send(&mut host, ToRelay::ToPartner(pairing, b"stale")).unwrap();
    relay.send(&mut guest, ToRelay::ToPartner(reloaded.room.pairing, b"replaced")).unwrap();
    assert!(reloaded.read().is_empty() && host.read().is_empty() && elsewhere.read().is_empty());
}

#[test]
fn a_watcher_can_send_nothing() {
    let mut relay = Relay::new(Limits::default());
    let [_host, _guest, mut watcher] = [1, 2, 3].map(|person| relay.enter(person));
    for message in
        [ToRelay::ToPartner(2, b"a"), ToRelay::ToWatchers(b"a"), ToRelay::FreePartnersSeat]
    {
        assert_eq!(relay.send(&mut watcher, message), Err(Refusal::NotAPlayer));
    }
}

#[test]
fn other_versions_are_refused_by_name() {
    let mut relay = Relay::new(Limits::default());
    relay.enter(1);
    assert_eq!(
        relay.try_enter(CODE, &Hello { rules: 2, ..hello(2) }).err(),
        Some(Refusal::Rules(1))
    );
    let newer = Hello { protocol: PROTOCOL + 1, ..hello(2) };
    assert_eq!(relay.try_enter(CODE, &newer).err(), Some(Refusal::Protocol(PROTOCOL)));
}

#[test]
fn rooms_and_watchers_have_limits_and_an_empty_room_gives_way() {
    let mut relay = Relay::new(Limits { rooms: 1, watchers: 1, ..Limits::default() });
    let visitors = [1, 2, 3].map(|person| relay.enter(person));
    assert_eq!(relay.try_enter(CODE, &hello(4)).err(), Some(Refusal::RoomFull));
    assert_eq!(relay.try_enter("OTHERROOM", &hello(4)).err(), Some(Refusal::NoMoreRooms));
    for visitor in visitors {
        relay.exit(visitor);
    }
    assert!(relay.try_enter("OTHERROOM", &hello(4)).is_ok());
}

#[test]
fn an_empty_room_keeps_its_seats_for_a_while() {
    for (seconds, seat) in [(599, Seat::Guest), (600, Seat::Host)] {
        let mut relay = Relay::new(Limits::default());
        let host = relay.enter(1);
        relay.exit(host);
        relay.now += Duration::from_secs(seconds);
        assert_eq!(relay.enter(2).room.your_seat, Some(seat));
    }
}

#[test]
fn joins_messages_and_bytes_each_have_a_rate() {
    let two = Rate { per_second: 1, burst: 2 };
    let mut relay = Relay::new(Limits { joins: two, messages: two, ..Limits::default() });
    let [mut host, _guest] = [1, 2].map(|person| relay.enter(person));
    assert_eq!(relay.try_enter("AGUESSED", &hello(3)).err(), Some(Refusal::Busy));
    assert_eq!(
        [(); 3].map(|()| relay.send(&mut host, ToRelay::Ping)),
        [Ok(()), Ok(()), Err(Refusal::TooFast)]
    );

    let mut relay = Relay::new(Limits::default());
    let mut host = relay.enter(1);
    let long = vec![0; 500_000];
    let sent = [(); 5].map(|()| relay.send(&mut host, ToRelay::ToWatchers(&long)));
    assert_eq!(sent[3..], [Ok(()), Err(Refusal::TooFast)]);
}

#[test]
fn a_slow_reader_is_put_out_and_the_others_miss_nothing() {
    let mut relay = Relay::new(Limits { queued_bytes: 10_000, ..Limits::default() });
    let [mut host, _guest, mut slow, mut quick] = [1, 2, 3, 4].map(|person| relay.enter(person));
    for _ in 0..1000 {
        relay.send(&mut host, ToRelay::ToWatchers(b"")).unwrap();
        assert_eq!(quick.read().len(), 1);
    }
    assert_eq!([slow.refusal(), quick.refusal()], [Some(Refusal::TooSlow), None]);
    assert!(slow.read().len() < 100);
}
