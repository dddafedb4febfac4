//! Lists a hosted game on the local network, and finds those of others, by multicast DNS.
//!
//! A game is a service of the type `_walris._tcp`. Its instance is the room's code, and its text has the host's `name`.
//! Many networks block multicast, and a link works without it, so a failure here is only logged.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use bevy::log::warn;
use mdns_sd::{Receiver, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};
use walris_core::text::printable;
use walris_net::{LONGEST_NAME, Link, RoomCode};

use crate::window::online::Nearby;

const SERVICE: &str = "_walris._tcp.local.";
/// The most games that are remembered, however many the network claims to have.
const MOST_GAMES: usize = 64;

/// The address by which others on this computer's network are likeliest to reach it.
pub fn own_address() -> Option<Ipv4Addr> {
    let mut addresses = Vec::new();
    for interface in if_addrs::get_if_addrs().ok()? {
        if let IpAddr::V4(address) = interface.ip()
            && interface.is_oper_up()
            && !address.is_loopback()
        {
            addresses.push(address);
        }
    }
    addresses.into_iter().min_by_key(|&address| unlikeliness(address))
}

/// Ranks an address, the likeliest lowest. Home networks are mostly in 192.168, offices and VPNs in 10, and containers' bridges in 172.16.
fn unlikeliness(address: Ipv4Addr) -> u8 {
    match address.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ if address.is_link_local() => 4,
        _ if address.is_private() => 3,
        _ => 2,
    }
}

/// The thread that speaks multicast DNS, until this is dropped.
struct Daemon(ServiceDaemon);

impl Daemon {
    fn start() -> Option<Self> {
        ServiceDaemon::new().inspect_err(|error| warn!("multicast DNS: {error}")).ok().map(Self)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        // This also withdraws what it has listed.
        _ = self.0.shutdown();
    }
}

/// One hosted game.
pub struct Listing {
    daemon: Daemon,
    address: SocketAddr,
    code: String,
}

impl Listing {
    pub fn new(address: SocketAddr, code: &RoomCode) -> Option<Self> {
        Some(Self { daemon: Daemon::start()?, address, code: code.to_string() })
    }

    /// Lists the game, or changes the name that it is listed under.
    pub fn announce(&mut self, name: &str) {
        let Self { daemon, address, code } = self;
        let host = format!("walris-{code}.local.");
        let text = [("name", name)];
        let info = ServiceInfo::new(SERVICE, code, &host, address.ip(), address.port(), &text[..]);
        if let Err(error) = info.and_then(|info| daemon.0.register(info)) {
            warn!("multicast DNS: {error}");
        }
    }
}

/// A search for the games of others.
pub struct Search {
    browsing: Option<(Daemon, Receiver<ServiceEvent>)>,
    /// By the service's full name.
    games: BTreeMap<String, Nearby>,
}

impl Search {
    pub fn start() -> Self {
        let browse = |daemon: Daemon| daemon.0.browse(SERVICE).ok().map(|events| (daemon, events));
        Self { browsing: Daemon::start().and_then(browse), games: BTreeMap::new() }
    }

    /// The games that have answered, and have not been withdrawn.
    pub fn games(&mut self) -> Vec<Nearby> {
        for event in self.browsing.iter().flat_map(|(_, events)| events.drain()) {
            match event {
                ServiceEvent::ServiceResolved(service) if self.games.len() < MOST_GAMES => {
                    self.games.extend(game_of(&service).map(|game| (service.fullname, game)));
                }
                ServiceEvent::ServiceRemoved(_, name) => _ = self.games.remove(&name),
                _ => {}
            }
        }
        self.games.values().cloned().collect()
    }
}

fn game_of(service: &ResolvedService) -> Option<Nearby> {
    let code = service.fullname.split('.').next()?.parse().ok()?;
    let ip = service.addresses.iter().map(|address| address.to_ip_addr()).min()?;
    let link = Link::new(&format!("http://{}", SocketAddr::new(ip, service.port)), &code).ok()?;
    let name = printable(service.get_property_val_str("name").unwrap_or_default(), LONGEST_NAME);
    Some(Nearby { name, link })
}
