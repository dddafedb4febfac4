//! A relay in memory, and the other visitors of its rooms. All of them tick along with the app.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Instant;

use bevy::prelude::*;
use walris_core::{Setup, Side};
use walris_net::{Client, Event, Link, Offer, Player, Profile, Ticket, Transport};
use walris_relay::{Inbox, Limits, Outbox, Rooms, Visit, outbox};
use walris_test_utils::{TICK, TestApp};

use crate::window::online::{Nearby, Network, Platform, Reach, Room};

pub const LINK: &str = "http://192.168.1.5:8918/r/ABCDE23456";

pub struct Relay {
    /// The ticks from one client to another.
    pub delay: u32,
    /// It takes no new connection.
    pub is_down: bool,
    pub nearby: Vec<Nearby>,
    /// How many things the app has asked of the network.
    pub requests: usize,
    pub is_searched: bool,
    rooms: Rooms,
    now: Instant,
}

#[derive(Resource, Clone)]
pub struct Wire(Arc<Mutex<Relay>>);

impl Wire {
    pub fn relay(&self) -> MutexGuard<'_, Relay> {
        self.0.lock().unwrap()
    }

    fn line_to(&self, link: &Link) -> Line {
        Line { wire: self.clone(), link: link.clone(), connection: None }
    }
}

impl Platform for Wire {
    fn host(&mut self, _kept: &[Link]) -> Result<Room, String> {
        self.relay().requests += 1;
        let reach = Reach::LocalNetwork { port: 8918 };
        Ok(Room { link: LINK.parse().unwrap(), reach, hosting: None })
    }

    fn connect(&mut self, link: &Link) -> Box<dyn Transport> {
        self.relay().requests += 1;
        Box::new(self.line_to(link))
    }

    fn search(&mut self) -> Vec<Nearby> {
        let mut relay = self.relay();
        relay.requests += 1;
        relay.is_searched = true;
        relay.nearby.clone()
    }

    fn stop_searching(&mut self) {
        self.relay().is_searched = false;
    }
}

struct Connection {
    /// The relay takes it with the first message.
    outbox: Option<Outbox>,
    inbox: Inbox,
    visit: Option<Visit>,
    /// Messages on their way to the client, each with the time that it arrives.
    arriving: VecDeque<(Instant, Vec<u8>)>,
}

struct Line {
    wire: Wire,
    link: Link,
    connection: Option<Connection>,
}

impl Line {
    fn hang_up(&mut self) {
        if let Some(visit) = self.connection.take().and_then(|connection| connection.visit) {
            let Relay { rooms, now, .. } = &mut *self.wire.relay();
            rooms.exit(visit, *now);
        }
    }
}

impl Transport for Line {
    fn exchange(&mut self, client: &mut Client) {
        if self.wire.relay().is_down || client.failure().is_some() {
            match self.connection {
                Some(_) => client.disconnected(),
                None => client.could_not_connect("it is down"),
            }
            return self.hang_up();
        }
        let Relay { rooms, now, delay, .. } = &mut *self.wire.relay();
        let connection = self.connection.get_or_insert_with(|| {
            client.connected();
            let (outbox, inbox) = outbox(Limits::default().queued_bytes);
            Connection { outbox: Some(outbox), inbox, visit: None, arriving: VecDeque::new() }
        });
        while let Some(bytes) = connection.inbox.try_next() {
            connection.arriving.push_back((*now + *delay * TICK, bytes.to_vec()));
        }
        while let Some((_, bytes)) = connection.arriving.pop_front_if(|(due, _)| due <= now) {
            client.receive(&bytes);
        }
        for bytes in client.take_outgoing() {
            if let Some(outbox) = connection.outbox.take() {
                let code = self.link.code().clone();
                connection.visit = Some(rooms.enter(code, &bytes, outbox, *now).unwrap());
            } else {
                // Only leaving is refused, which is how the relay hangs up.
                _ = rooms.handle(connection.visit.as_mut().unwrap(), &bytes, *now);
            }
        }
    }

    fn close(&mut self, client: &mut Client) {
        self.exchange(client);
        self.hang_up();
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        self.hang_up();
    }
}

/// A visitor with no app.
pub struct Other {
    pub client: Client,
    pub events: Vec<Event>,
    pub is_ready: bool,
    /// It is not connected, and does not tick.
    pub is_away: bool,
    /// What it does before each tick, if it has a seat.
    pub act: Box<dyn FnMut(&mut Player) + Send + Sync>,
    line: Line,
}

impl Other {
    /// Gives its seat up.
    pub fn leave(&mut self) {
        self.client.leave();
        self.line.close(&mut self.client);
        self.is_away = true;
    }
}

#[derive(Resource, Default)]
pub struct Others(pub Vec<Other>);

pub fn plugin(app: &mut App) {
    let now = Instant::now();
    let wire = Wire(Arc::new(Mutex::new(Relay {
        delay: 0,
        is_down: false,
        nearby: Vec::new(),
        requests: 0,
        is_searched: false,
        rooms: Rooms::new(Limits::default(), now),
        now,
    })));
    app.insert_resource(Network(Box::new(wire.clone())))
        .insert_resource(wire)
        .init_resource::<Others>()
        .add_systems(FixedFirst, tick);
}

/// The relay has answered it when this returns.
pub fn add_visitor(test: &mut TestApp, name: &str, link: &Link) {
    let line = test.app.world().resource::<Wire>().line_to(link);
    let others = &mut test.app.world_mut().resource_mut::<Others>().0;
    let number = others.len();
    let offer = Offer { setup: Setup::default(), seed: 5, host_side: Side::Left };
    let profile = Profile { name: name.to_owned(), offer, entropy: number as u64 };
    let client = Client::new(profile, Ticket::new([number as u8; 16]));
    let act = Box::new(|_: &mut Player| {});
    others.push(Other { client, events: Vec::new(), is_ready: false, is_away: false, act, line });
    test.until(|test| test.app.world().resource::<Others>().0[number].client.room().is_some());
}

fn tick(wire: Res<Wire>, mut others: ResMut<Others>) {
    wire.relay().now += TICK;
    for Other { client, events, is_ready, is_away, act, line } in &mut others.0 {
        if *is_away {
            line.hang_up();
            client.disconnected();
            continue;
        }
        line.exchange(client);
        if let Some(player) = client.player() {
            player.set_ready(*is_ready);
            act(player);
        }
        client.tick();
        line.exchange(client);
        events.append(&mut client.take_events());
        assert_eq!(client.failure(), None);
    }
}
