//! The relay on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;
use tungstenite::{Message, WebSocket};
use walris_net::wire::{FromRelay, LONGEST_MESSAGE, Refusal, decode, encode};
use walris_relay::{Limits, Relay, Site};

use crate::rooms::hello;

/// Far more than anything takes.
const PATIENCE: Duration = Duration::from_secs(120);

/// A busy machine must not trip the limits that a test is not about.
fn patient() -> Limits {
    Limits { greeting_time: PATIENCE, idle_time: PATIENCE, ..Limits::default() }
}

fn start(site: Option<Site>, limits: Limits) -> Relay {
    Relay::start(([127, 0, 0, 1], 0).into(), site, limits).unwrap()
}

fn connect(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

fn open_socket(relay: &Relay) -> WebSocket<TcpStream> {
    let address = relay.address();
    tungstenite::client(format!("ws://{address}/r/testroom"), connect(address)).unwrap().0
}

fn join(relay: &Relay) -> WebSocket<TcpStream> {
    let mut socket = open_socket(relay);
    socket.send(Message::binary(encode(&hello(1)))).unwrap();
    socket
}

fn refusal(mut socket: WebSocket<TcpStream>) -> Refusal {
    loop {
        if let Some(FromRelay::Refused(refusal)) = decode(&socket.read().unwrap().into_data()) {
            return refusal;
        }
    }
}

/// The whole answer, headers and all. The path is sent exactly as it is given.
fn get(address: SocketAddr, path: &str) -> String {
    let mut stream = connect(address);
    write!(stream, "GET {path} HTTP/1.1\r\nHost: relay\r\nConnection: close\r\n\r\n").unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn a_wrong_message_gets_its_refusal() {
    let relay = start(None, patient());
    for message in [Message::text("hello"), Message::binary(vec![99]), Message::binary(Vec::new())]
    {
        let mut socket = join(&relay);
        socket.send(message).unwrap();
        assert_eq!(refusal(socket), Refusal::Malformed);
    }

    // Only the header of a frame, which says how long it would be.
    let mut socket = join(&relay);
    let length = (LONGEST_MESSAGE as u64 + 1).to_be_bytes();
    socket.get_mut().write_all(&[&[0x82, 0xFF][..], &length, &[0; 4]].concat()).unwrap();
    assert_eq!(refusal(socket), Refusal::TooLong);
}

#[test]
fn silence_ends_a_connection_at_any_stage() {
    let brief = Duration::from_millis(50);
    assert_eq!(
        refusal(join(&start(None, Limits { idle_time: brief, ..patient() }))),
        Refusal::Idle
    );

    let relay = start(None, Limits { greeting_time: brief, ..patient() });
    assert!(connect(relay.address()).read_to_end(&mut Vec::new()).is_ok());
}

#[test]
fn a_websocket_keeps_its_place_among_the_connections() {
    let relay = start(None, Limits { connections: 1, ..patient() });
    let mut socket = join(&relay);
    socket.read().unwrap();
    let mut answer = String::new();
    connect(relay.address()).read_to_string(&mut answer).unwrap();
    assert!(answer.starts_with("HTTP/1.1 503"), "{answer}");
}

#[test]
#[cfg(unix)]
fn only_the_sites_own_files_are_served() {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("site");
    std::fs::create_dir_all(folder.join("app")).unwrap();
    for (name, text) in [
        ("private.txt", "private"),
        ("site/.hidden", "private"),
        ("site/index.html", "<head></head>"),
        ("site/app/game.wasm", "game"),
    ] {
        std::fs::write(home.path().join(name), text).unwrap();
    }
    std::os::unix::fs::symlink(home.path(), folder.join("link")).unwrap();
    let relay = start(Some(Site::open(&folder).unwrap()), patient());
    let get = |path: &str| get(relay.address(), path);

    assert!(get("/").ends_with("<head></head>"));
    assert!(get("/r/abcd1234").ends_with(r#"<head><base href="../" /></head>"#));
    let game = get("/app/game.wasm");
    assert!(game.contains("application/wasm") && game.ends_with("game"), "{game}");
    let absolute = format!("/{}", home.path().join("private.txt").display());
    for path in [
        "/../private.txt",
        "/%2e%2e/private.txt",
        "/app/..%2f..%2fprivate.txt",
        "/link/private.txt",
        "/.hidden",
        "/app",
        "/app/",
        "/r/short",
        &absolute,
    ] {
        assert!(get(path).starts_with("HTTP/1.1 404"), "{path}");
    }
}

#[test]
fn the_program_prints_its_real_address_or_a_plain_error() {
    let relay = || Command::new(env!("CARGO_BIN_EXE_walris-relay"));
    let mut child =
        relay().args(["--listen", "127.0.0.1:0"]).stdout(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(child.stdout.take().unwrap()).lines().next();
    let line = line.and_then(Result::ok).unwrap_or_default();
    let address = line.trim_start_matches("http://");
    let second = relay().args(["--listen", address]).output();
    let page = address.parse().map(|address| get(address, "/"));
    child.kill().unwrap();
    child.wait().unwrap();

    assert!(page.unwrap().contains("This is a Walris relay."));
    let no_site = relay().args(["--listen", "127.0.0.1:0", "--web", "nowhere"]).output();
    for (output, words) in [(second, "Cannot listen on 127.0.0.1:"), (no_site, "nowhere: ")] {
        let output = output.unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(output.stderr.starts_with(words.as_bytes()), "{output:?}");
    }
}
