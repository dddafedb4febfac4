//! A desktop's WebSocket to a relay, which comes back by itself after a drop.

use std::error::Error;
use std::io::{self, ErrorKind};
use std::net::{TcpStream, ToSocketAddrs};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Message, WebSocket};
use walris_text::{cause, tr};

use crate::wire::LONGEST_MESSAGE;
use crate::{Client, Link, Transport};

/// How long connecting, and each step of the handshake, may take.
const TIMEOUT: Duration = Duration::from_secs(5);
/// How long hanging up may take. A window stands still meanwhile.
const CLOSING: Duration = Duration::from_secs(1);
/// The wait before connecting again.
const RETRY_AFTER: Duration = Duration::from_millis(500);
/// The most messages that one call reads, so that a flood cannot hold up a frame.
const MOST_MESSAGES: usize = 256;

type Socket = WebSocket<MaybeTlsStream<TcpStream>>;
type AnyError = Box<dyn Error + Send + Sync>;

enum State {
    /// The next try to connect is at this time.
    Closed(Instant),
    /// Looking a name up and shaking hands both block, so a thread does them.
    Opening(JoinHandle<Result<Socket, AnyError>>),
    Open(Box<Socket>),
}

/// A desktop's [`Transport`].
pub struct Connection {
    link: Link,
    state: State,
}

impl Connection {
    /// Connects at the first [`exchange`](Transport::exchange).
    pub fn new(link: Link) -> Self {
        Self { link, state: State::Closed(Instant::now()) }
    }
}

impl Transport for Connection {
    fn exchange(&mut self, client: &mut Client) {
        let retry = State::Closed(Instant::now() + RETRY_AFTER);
        if client.failure().is_some() {
            self.state = retry;
            return;
        }
        match std::mem::replace(&mut self.state, retry) {
            State::Closed(until) if Instant::now() >= until => {
                let address = self.link.socket_address();
                match thread::Builder::new().spawn(move || open(&address)) {
                    Ok(thread) => self.state = State::Opening(thread),
                    Err(error) => client.could_not_connect(&cause(&error)),
                }
            }
            State::Opening(thread) if thread.is_finished() => {
                match thread.join().unwrap_or_else(|_| Err("connecting failed".into())) {
                    Ok(socket) => {
                        self.state = State::Open(Box::new(socket));
                        client.connected();
                    }
                    Err(error) => client.could_not_connect(&explain(&error)),
                }
            }
            State::Open(mut socket) => {
                // Read before writing: a relay that has hung up may have sent its reason.
                let result = read(&mut socket, client).and_then(|()| write(&mut socket, client));
                if result.is_ok() && !client.has_lost_relay() {
                    self.state = State::Open(socket);
                } else {
                    client.disconnected();
                }
            }
            waiting => self.state = waiting,
        }
    }

    /// Blocks until the relay has hung up too, for a second at most, so that the last messages arrive.
    fn close(&mut self, client: &mut Client) {
        let closed = State::Closed(Instant::now());
        let State::Open(mut socket) = std::mem::replace(&mut self.state, closed) else { return };
        _ = write(&mut socket, client);
        _ = socket.close(None);
        let deadline = Instant::now() + CLOSING;
        while Instant::now() < deadline {
            match socket.read() {
                Ok(_) => {}
                Err(error) if would_block(&error) => thread::sleep(Duration::from_millis(5)),
                Err(_) => break,
            }
        }
    }
}

fn open(address: &str) -> Result<Socket, AnyError> {
    let request = address.into_client_request()?;
    let uri = request.uri();
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    let port = uri.port_u16().unwrap_or(if uri.scheme_str() == Some("wss") { 443 } else { 80 });
    let stream = connect(host, port)?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(TIMEOUT))?;
    stream.set_write_timeout(Some(TIMEOUT))?;

    // The relay adds a few bytes to what it forwards.
    let longest = Some(LONGEST_MESSAGE + 16);
    let config = WebSocketConfig::default()
        .read_buffer_size(4096)
        .max_write_buffer_size(4 * LONGEST_MESSAGE)
        .max_frame_size(longest)
        .max_message_size(longest);
    let (socket, _) =
        tungstenite::client_tls_with_config(request, stream.try_clone()?, Some(config), None)?;
    stream.set_nonblocking(true)?;
    Ok(socket)
}

/// Fails with `NotFound` if the name cannot be looked up.
fn connect(host: &str, port: u16) -> io::Result<TcpStream> {
    let mut result = Err(ErrorKind::NotFound.into());
    for address in (host, port).to_socket_addrs().unwrap_or_default() {
        result = TcpStream::connect_timeout(&address, TIMEOUT);
        if result.is_ok() {
            break;
        }
    }
    result
}

/// Why [`open`] failed, in the current language.
fn explain(error: &AnyError) -> String {
    match error.downcast_ref::<io::Error>() {
        Some(error) if error.kind() == ErrorKind::NotFound => tr!("cause-unknown-host"),
        Some(error) => cause(error),
        None => error.to_string(),
    }
}

fn read(socket: &mut Socket, client: &mut Client) -> tungstenite::Result<()> {
    for _ in 0..MOST_MESSAGES {
        match socket.read() {
            Ok(Message::Binary(bytes)) => client.receive(&bytes),
            Ok(_) => {}
            Err(error) if would_block(&error) => break,
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

/// What cannot be sent yet stays in the socket's buffer, and a full buffer is an error.
fn write(socket: &mut Socket, client: &mut Client) -> tungstenite::Result<()> {
    let allow_blocking = |error| if would_block(&error) { Ok(()) } else { Err(error) };
    for bytes in client.take_outgoing() {
        socket.write(Message::binary(bytes)).or_else(allow_blocking)?;
    }
    socket.flush().or_else(allow_blocking)
}

fn would_block(error: &tungstenite::Error) -> bool {
    matches!(error, tungstenite::Error::Io(error) if error.kind() == ErrorKind::WouldBlock)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_cannot_be_looked_up_is_said_to_be_unknown() {
        // The standard library refuses this name without asking a name server.
        let error = connect("no\0name", 80).unwrap_err();
        assert_eq!(explain(&error.into()), "host name not found");
    }
}
