//! Fills a relay with 200 rooms, and prints how long their messages take and how much memory it uses.

use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, io};

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::time::{interval_at, sleep_until};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};
use walris_net::wire::{FromRelay, Hello, PROTOCOL, PerSeat, Secret, ToRelay, decode, encode};
use walris_relay::{Limits, Relay};

const ROOMS: u32 = 200;
/// A player sends a message every third tick, and one for each press, checksum and ping: about 50 a second.
const PERIOD: Duration = Duration::from_millis(20);
const MESSAGES: u32 = 1000;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

fn main() -> io::Result<()> {
    if env::args().any(|argument| argument == "--be-the-relay") {
        let relay = Relay::start(([127, 0, 0, 1], 0).into(), None, Limits::default())?;
        println!("{}", relay.address());
        // It stops when the benchmark does, however that ends.
        return io::stdin().read_to_end(&mut Vec::new()).map(drop);
    }
    let mut command = Command::new(env::current_exe()?);
    let mut relay =
        command.arg("--be-the-relay").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut address = String::new();
    BufReader::new(relay.stdout.take().expect("it is piped")).read_line(&mut address)?;

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let mut times = runtime.block_on(play_all(address.trim()));
    times.sort();
    println!("{ROOMS} rooms: {} of {} messages arrived", times.len(), 2 * ROOMS * MESSAGES);
    for percent in [50, 99, 100] {
        println!("{percent}% within {:.2?}", times[(times.len() * percent).div_ceil(100) - 1]);
    }
    let status = fs::read_to_string(format!("/proc/{}/status", relay.id())).unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    println!("the relay's peak memory: {}", peak.unwrap_or("known only on Linux").trim());
    relay.wait().map(drop)
}

async fn play_all(address: &str) -> Vec<Duration> {
    let mut sockets = Vec::new();
    for player in 0..2 * ROOMS {
        let link = format!("ws://{address}/r/ROOM{:04}", player / 2);
        let (mut socket, _) =
            connect_async_with_config(link, None, true).await.expect("it connects");
        let secret = Secret(u128::from(player).to_le_bytes());
        let hello = Hello { protocol: PROTOCOL, rules: 1, secret, keys: PerSeat::default() };
        socket.send(Message::binary(encode(&hello))).await.expect("it sends");
        sockets.push(socket);
    }
    let start = Instant::now() + Duration::from_secs(1);
    let mut players = Vec::new();
    for (player, socket) in (0..).zip(sockets) {
        players.push(tokio::spawn(play(socket, start, PERIOD * player / (2 * ROOMS))));
    }
    let mut times = Vec::new();
    for player in players {
        times.extend(player.await.expect("no player fails"));
    }
    times
}

/// Returns how long each of the partner's messages took, from before it was written until after it was read.
async fn play(mut socket: Socket, start: Instant, offset: Duration) -> Vec<Duration> {
    let mut beat = interval_at((start + offset).into(), PERIOD);
    let end = sleep_until((start + PERIOD * MESSAGES + Duration::from_secs(2)).into());
    tokio::pin!(end);
    let mut pairing = 0;
    let mut sent = 0;
    let mut times = Vec::new();
    loop {
        tokio::select! {
            () = &mut end => return times,
            _ = beat.tick(), if sent < MESSAGES => {
                // About as long as a real message.
                let payload = encode(&(start.elapsed(), [0_u8; 24]));
                let message = Message::binary(encode(&ToRelay::ToPartner(pairing, &payload)));
                socket.send(message).await.expect("it sends");
                sent += 1;
            }
            Some(Ok(message)) = socket.next() => match decode(&message.into_data()) {
                Some(FromRelay::Room(room)) => pairing = room.pairing,
                Some(FromRelay::Forwarded(_, payload)) => {
                    let (sent_at, _): (Duration, [u8; 24]) = decode(payload).expect("it is whole");
                    times.push(start.elapsed() - sent_at);
                }
                other => panic!("the relay sent {other:?}"),
            },
        }
    }
}
