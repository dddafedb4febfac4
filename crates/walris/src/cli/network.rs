//! A desktop's online play: a WebSocket to any relay, and a relay of its own for hosting.

mod lan;
#[cfg(all(test, target_os = "linux"))]
mod tests;

use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use walris_net::{Connection, Link, Transport};
use walris_relay::{Limits, Relay, Site};
use walris_text::{cause, tr};

use crate::window::online::{Hosting, Nearby, Platform, Reach, Room, new_code};

/// The same as that of `walris-relay`, so that one rule in a firewall does for both.
const USUAL_PORT: u16 = 8918;

#[derive(Default)]
pub struct Desktop {
    /// Where to listen. Without it, on every address, at the usual port or else at any free one.
    listen: Option<SocketAddr>,
    /// Without it, the site is the one that was installed with the program, if any.
    site: Option<Site>,
    search: Option<lan::Search>,
}

impl Desktop {
    pub fn new(listen: Option<SocketAddr>, site: Option<Site>) -> Self {
        Self { listen, site, search: None }
    }

    fn start_relay(&self, site: Option<Site>) -> Result<Relay, String> {
        let start = |address| Relay::start(address, site.clone(), Limits::default());
        let everywhere = |port| SocketAddr::from((Ipv4Addr::UNSPECIFIED, port));
        let address = self.listen.unwrap_or(everywhere(USUAL_PORT));
        let result = match start(address) {
            Err(error) if self.listen.is_none() && error.kind() == ErrorKind::AddrInUse => {
                start(everywhere(0))
            }
            result => result,
        };
        result.map_err(|error| {
            tr!("online-cannot-listen", address = address.to_string(), cause = cause(&error))
        })
    }
}

impl Platform for Desktop {
    fn host(&mut self, kept: &[Link]) -> Result<Room, String> {
        let site = self.site.clone().or_else(|| Site::open(&installed_site()?).ok());
        let has_site = site.is_some();
        let relay = self.start_relay(site)?;
        let mut address = relay.address();
        if address.ip().is_unspecified() {
            address.set_ip(lan::own_address().unwrap_or(Ipv4Addr::LOCALHOST).into());
        }
        let relay_address = format!("http://{address}");
        let link = match kept.iter().find(|link| link.relay() == relay_address) {
            Some(link) => link.clone(),
            None => Link::new(&relay_address, &new_code()?).map_err(|error| error.to_string())?,
        };
        let (reach, listing) = if address.ip().is_loopback() {
            (Reach::ThisComputer, None)
        } else {
            (Reach::LocalNetwork { port: address.port() }, lan::Listing::new(address, link.code()))
        };
        Ok(Room {
            link,
            reach,
            hosting: Some(Box::new(OwnRelay { _relay: relay, has_site, listing })),
        })
    }

    fn connect(&mut self, link: &Link) -> Box<dyn Transport> {
        Box::new(Connection::new(link.clone()))
    }

    fn search(&mut self) -> Vec<Nearby> {
        self.search.get_or_insert_with(lan::Search::start).games()
    }

    fn stop_searching(&mut self) {
        self.search = None;
    }
}

/// The packages put it in `share/walris/web`, beside the `bin` that holds the program.
fn installed_site() -> Option<PathBuf> {
    Some(std::env::current_exe().ok()?.parent()?.parent()?.join("share/walris/web"))
}

struct OwnRelay {
    _relay: Relay,
    has_site: bool,
    listing: Option<lan::Listing>,
}

impl Hosting for OwnRelay {
    fn has_site(&self) -> bool {
        self.has_site
    }

    fn announce(&mut self, name: &str) {
        if let Some(listing) = &mut self.listing {
            listing.announce(name);
        }
    }
}
