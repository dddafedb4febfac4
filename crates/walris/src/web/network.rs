//! A page's online play, through the relay that served it.

use walris_net::{Client, Link, Transport};
use walris_text::tr;

use super::page;
use crate::window::online::{Platform, Reach, Room, new_code};

/// The wait before connecting again, in milliseconds.
const RETRY_AFTER: f64 = 500.0;

pub(super) struct Site {
    /// The folder that the page is in. A static host has no relay there, and connecting fails.
    pub relay: String,
}

impl Platform for Site {
    fn host(&mut self, _kept: &[Link]) -> Result<Room, String> {
        let link = Link::new(&self.relay, &new_code()?).or(Err(tr!("online-no-relay")))?;
        Ok(Room { link, reach: Reach::Unknown, hosting: None })
    }

    fn connect(&mut self, link: &Link) -> Box<dyn Transport> {
        // A reload then comes back to the room.
        page::show_address(Some(link.to_string()));
        Box::new(Socket { address: link.socket_address(), state: State::Closed { until: 0.0 } })
    }

    fn own_relay(&self) -> Option<&str> {
        Some(&self.relay)
    }
}

enum State {
    Closed { until: f64 },
    Opening,
    Open,
}

/// The page's one WebSocket.
struct Socket {
    address: String,
    state: State,
}

impl Socket {
    fn hang_up(&mut self) {
        page::close_socket();
        self.state = State::Closed { until: page::now() + RETRY_AFTER };
    }

    fn send(client: &mut Client) {
        for bytes in client.take_outgoing() {
            page::send_message(&bytes);
        }
    }
}

impl Transport for Socket {
    fn exchange(&mut self, client: &mut Client) {
        match self.state {
            _ if client.failure().is_some() => self.hang_up(),
            State::Closed { until } => {
                if page::now() >= until && page::open_socket(&self.address) {
                    self.state = State::Opening;
                }
            }
            State::Opening if page::is_socket_open() => {
                self.state = State::Open;
                client.connected();
            }
            State::Opening if page::has_socket_failed() => {
                self.hang_up();
                client.could_not_connect(&tr!("online-no-relay"));
            }
            State::Opening => {}
            State::Open => {
                // Read before writing: a relay that has hung up may have sent its reason.
                while let Some(bytes) = page::next_message() {
                    client.receive(&bytes);
                }
                Self::send(client);
                if !page::is_socket_open() || client.has_lost_relay() {
                    self.hang_up();
                    client.disconnected();
                }
            }
        }
    }

    fn close(&mut self, client: &mut Client) {
        Self::send(client);
        self.hang_up();
        page::show_address(None);
    }
}
