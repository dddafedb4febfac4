//! Clients and a relay in memory, joined by links that delay as TCP does: in order, and losing nothing.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use walris_core::{Setup, Side};
use walris_net::wire::{FromRelay, Refusal, encode};
use walris_net::{Client, Event, Offer, Player, Profile, Status, Ticket};
use walris_relay::{Inbox, Limits, Outbox, Rooms, Visit, outbox};

pub const HOST: usize = 0;
pub const GUEST: usize = 1;

/// Messages on their way, each with the tick that it arrives in.
type Pipe = VecDeque<(u64, Vec<u8>)>;

struct Link {
    /// The relay takes it with the first message.
    outbox: Option<Outbox>,
    inbox: Inbox,
    visit: Option<Visit>,
    up: Pipe,
    down: Pipe,
}

pub struct Visitor {
    pub client: Client,
    pub events: Vec<Event>,
    /// Until this tick its link carries nothing.
    pub stalled_until: u64,
    /// Until this tick its program does not run, as in a hidden tab.
    pub frozen_until: u64,
    /// With no link, it connects at this tick.
    returns_at: u64,
    link: Option<Link>,
}

pub struct Network {
    pub visitors: Vec<Visitor>,
    /// The ticks from one client to another.
    pub delay: u64,
    /// The most ticks that are added to that.
    pub jitter: u64,
    pub rng: Xoshiro256PlusPlus,
    /// In ticks of 10 ms.
    pub now: u64,
    setup: Setup,
    rooms: Rooms,
    start: Instant,
}

impl Network {
    /// With a host and a guest who have just come.
    pub fn new(seed: u64, setup: Setup) -> Self {
        let start = Instant::now();
        let mut network = Self {
            visitors: Vec::new(),
            delay: 0,
            jitter: 0,
            rng: SeedableRng::seed_from_u64(seed),
            now: 0,
            setup,
            rooms: Rooms::new(Limits::default(), start),
            start,
        };
        network.add("Ann");
        network.add("Bo");
        network
    }

    /// Brings in a visitor, and returns its index once the relay has answered.
    pub fn add(&mut self, name: &str) -> usize {
        let ticket = Ticket::new(self.rng.random());
        let client = self.new_client(name, ticket);
        let index = self.visitors.len();
        self.visitors.push(Visitor {
            client,
            events: Vec::new(),
            stalled_until: 0,
            frozen_until: 0,
            returns_at: 0,
            link: None,
        });
        self.until(|network| network.visitors[index].client.room().is_some());
        index
    }

    fn new_client(&mut self, name: &str, ticket: Ticket) -> Client {
        let offer =
            Offer { setup: self.setup.clone(), seed: self.rng.random(), host_side: Side::Left };
        Client::new(Profile { name: name.to_owned(), offer, entropy: self.rng.random() }, ticket)
    }

    pub fn player(&mut self, index: usize) -> &mut Player {
        self.visitors[index].client.player().expect("it has a seat")
    }

    pub fn both_are(&mut self, status: Status) -> bool {
        self.player(HOST).status() == status && self.player(GUEST).status() == status
    }

    /// Has both players say that they are ready, until their game runs.
    pub fn start_playing(&mut self) {
        self.until(|network| {
            for index in [HOST, GUEST] {
                if let Some(player) = network.visitors[index].client.player() {
                    player.set_ready(true);
                }
            }
            let are_seated = network.visitors[..2].iter().all(|it| it.client.room().is_some());
            are_seated && network.both_are(Status::Playing)
        });
    }

    /// Cuts a visitor's link, with all that is on it, for so many ticks.
    pub fn cut(&mut self, index: usize, ticks: u64) {
        let time = self.time();
        let visitor = &mut self.visitors[index];
        if let Some(visit) = visitor.link.take().and_then(|link| link.visit) {
            self.rooms.exit(visit, time);
        }
        visitor.client.disconnected();
        visitor.returns_at = self.now + ticks;
    }

    /// A visitor's program is killed, and starts again with only its ticket.
    pub fn restart(&mut self, index: usize, ticks: u64) {
        self.cut(index, ticks);
        let ticket = self.visitors[index].client.ticket().clone();
        self.visitors[index].client = self.new_client("Again", ticket);
    }

    /// The relay is killed, and each visitor finds the new one within a second.
    pub fn restart_relay(&mut self) {
        for index in 0..self.visitors.len() {
            let ticks = self.rng.random_range(1..100);
            self.cut(index, ticks);
        }
        self.rooms = Rooms::new(Limits::default(), self.time());
    }

    #[track_caller]
    pub fn until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        for _ in 0..100_000 {
            if is_done(self) {
                return;
            }
            self.ticks(1);
        }
        panic!("it never happened");
    }

    /// No client may fail.
    #[track_caller]
    pub fn ticks(&mut self, count: u64) {
        for _ in 0..count {
            self.tick_with(|_| {});
            for visitor in &self.visitors {
                assert_eq!(visitor.client.failure(), None);
            }
        }
    }

    /// `tamper` may change each message, on its way to the relay or from it.
    pub fn tick_with(&mut self, mut tamper: impl FnMut(&mut Vec<u8>)) {
        self.now += 1;
        for index in 0..self.visitors.len() {
            self.run_client(index, &mut tamper);
            if let Err(refusal) = self.run_relay(index, &mut tamper) {
                self.visitors[index].client.receive(&encode(&FromRelay::Refused(refusal)));
                self.cut(index, 50);
            }
        }
    }

    fn time(&self) -> Instant {
        self.start + Duration::from_millis(10 * self.now)
    }

    fn run_client(&mut self, index: usize, tamper: &mut impl FnMut(&mut Vec<u8>)) {
        let arrival = self.now + self.delay / 2 + self.rng.random_range(0..=self.jitter);
        let visitor = &mut self.visitors[index];
        if self.now < visitor.frozen_until {
            return;
        }
        if visitor.link.is_none()
            && self.now >= visitor.returns_at
            && visitor.client.failure().is_none()
        {
            let (outbox, inbox) = outbox(Limits::default().queued_bytes);
            visitor.link = Some(Link {
                outbox: Some(outbox),
                inbox,
                visit: None,
                up: Pipe::new(),
                down: Pipe::new(),
            });
            visitor.client.connected();
        }
        while self.now >= visitor.stalled_until
            && let Some(link) = &mut visitor.link
            && let Some((_, mut bytes)) = link.down.pop_front_if(|(due, _)| *due <= self.now)
        {
            tamper(&mut bytes);
            visitor.client.receive(&bytes);
        }
        visitor.client.tick();
        visitor.events.append(&mut visitor.client.take_events());
        if let Some(link) = &mut visitor.link {
            link.up
                .extend(visitor.client.take_outgoing().into_iter().map(|bytes| (arrival, bytes)));
        }
    }

    fn run_relay(
        &mut self,
        index: usize,
        tamper: &mut impl FnMut(&mut Vec<u8>),
    ) -> Result<(), Refusal> {
        let time = self.time();
        let visitor = &mut self.visitors[index];
        let Some(link) = &mut visitor.link else { return Ok(()) };
        while self.now >= visitor.stalled_until
            && let Some((_, mut bytes)) = link.up.pop_front_if(|(due, _)| *due <= self.now)
        {
            tamper(&mut bytes);
            if let Some(outbox) = link.outbox.take() {
                link.visit =
                    Some(self.rooms.enter("TESTROOM".parse().unwrap(), &bytes, outbox, time)?);
            } else if let Some(visit) = &mut link.visit {
                self.rooms.handle(visit, &bytes, time)?;
            }
        }
        while let Some(bytes) = link.inbox.try_next() {
            link.down.push_back((self.now + self.delay.div_ceil(2), bytes.to_vec()));
        }
        link.inbox.refusal().get().map_or(Ok(()), |refusal| Err(*refusal))
    }
}
