//! Real bots, a real window and a real relay, on loopback, with a proxy that delays.

mod proxy;
mod window;

use std::io::{BufRead, BufReader, Read};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use proxy::Proxy;
use walris_core::{Setup, Side, State};
use walris_net::{Client, Connection, Offer, Profile, Ticket, Transport};

use crate::{Home, PATIENCE, eventually, run};

/// Upright pairs on an area two tall: every landing is a wall, about two a second.
const EASY: [(&str, &str); 2] = [("config.txt", "10 20 2 20 5"), ("shapes.txt", "0 0  0 1")];

/// A process that ends with the test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

impl Process {
    /// Waits for a line of its standard error.
    fn expect(&mut self, text: &str) {
        // A byte at a time, so that nothing after the line is lost.
        let lines = BufReader::with_capacity(1, self.0.stderr.as_mut().unwrap()).lines();
        assert!(lines.map(Result::unwrap).any(|line| line.contains(text)), "never saw {text}");
    }

    /// Waits for it to succeed, and returns its JSON.
    fn finish(mut self) -> serde_json::Value {
        eventually("a bot's end", || self.0.try_wait().unwrap().is_some());
        let mut errors = String::new();
        self.0.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
        assert!(self.0.wait().unwrap().success(), "{errors}");
        serde_json::from_reader(self.0.stdout.take().unwrap()).unwrap()
    }
}

fn start_relay() -> (Process, SocketAddr) {
    let program = Path::new(env!("CARGO_BIN_EXE_walris")).with_file_name("walris-relay");
    let relay =
        Command::new(program).args(["--listen", "127.0.0.1:0"]).stdout(Stdio::piped()).spawn();
    let mut relay = Process(relay.expect("`cargo test --workspace` builds the relay"));
    let line = BufReader::new(relay.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (relay, line.strip_prefix("http://").unwrap().parse().unwrap())
}

/// It has its seat when this returns.
fn start_bot(home: &Home, link: &str, record: &str, walls: u32) -> Process {
    let mut command =
        home.walris(&format!("bot --join {link} --walls {walls} --record {record} --json"));
    if home.path("relay.crt").exists() {
        command.env("SSL_CERT_FILE", "relay.crt");
    }
    let mut bot = Process(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
    bot.expect("Connecting.");
    // Whatever it says next, it says from its seat.
    bot.expect(".");
    bot
}

fn assert_same_game(home: &Home, host: Process, guest: Process, walls: u64) {
    let result = host.finish();
    assert_eq!(guest.finish(), result);
    assert!(result["state"] == "over" && result["walls"].as_u64() >= Some(walls), "{result}");
    assert_eq!(home.read("host.ron"), home.read("guest.ron"));
    assert_eq!(run(&mut home.walris("replay host.ron --verify")).0, 0);
    assert!(!home.path("online.ron").exists() && !home.path("online-2.ron").exists());
}

/// Watches the room until its game is running and has gone beyond `ticks`. Returns how far it is.
fn watch_beyond(link: &str, ticks: u64) -> u64 {
    let offer = Offer { setup: Setup::default(), seed: 0, host_side: Side::Left };
    let profile = Profile { name: String::new(), offer, entropy: 0 };
    let mut client = Client::new(profile, Ticket::new([0; 16]));
    let mut connection = Connection::new(link.parse().unwrap());
    let start = Instant::now();
    loop {
        connection.exchange(&mut client);
        client.tick();
        assert_eq!(client.failure(), None);
        assert!(client.player().is_none() && start.elapsed() < PATIENCE);
        if let Some(game) = client.shown().map(|session| session.game())
            && game.state() == State::Running
            && game.ticks() > ticks
        {
            return game.ticks();
        }
        thread::sleep(client.tick_length());
    }
}

#[test]
fn two_bots_play_one_game_over_a_slow_link() {
    let home = Home::with(&[]);
    let (_relay, address) = start_relay();
    let proxy = Proxy::start(address, Duration::from_millis(40));
    let link = format!("http://{}/r/twobots1", proxy.address);
    let host = start_bot(&home, &link, "host.ron", 1);
    let guest = start_bot(&home, &link, "guest.ron", 1);
    assert_same_game(&home, host, guest, 1);
}

#[test]
fn a_third_bot_finds_no_seat_and_the_game_goes_on_after_each_bot_and_the_relay_are_killed() {
    let home = Home::with(&EASY);
    let (relay, address) = start_relay();
    let proxy = Proxy::start(address, Duration::from_millis(10));
    let link = format!("http://{}/r/KILLED12", proxy.address);
    // None of them ends the game. Only the last one to start is told to.
    let start = |record| start_bot(&home, &link, record, u32::MAX);
    let mut host = start("host.ron");
    let mut guest = start("guest.ron");
    let ticks = watch_beyond(&link, 100);
    let (status, _, errors) = run(&mut home.walris(&format!("bot --join {link}")));
    assert_eq!((status, errors.lines().last()), (1, Some("The room has no free seat.")));

    drop(relay);
    let (_relay, address) = start_relay();
    proxy.redirect(address);
    // A watcher who knows of no player would take a seat, if it were the first to come.
    for bot in [&mut host, &mut guest] {
        bot.expect("Connecting.");
        bot.expect("Playing.");
    }
    let ticks = watch_beyond(&link, ticks + 100);

    drop(host);
    let host = start("host.ron");
    let ticks = watch_beyond(&link, ticks + 100);

    drop(guest);
    let guest = start_bot(&home, &link, "guest.ron", 0);
    assert_same_game(&home, host, guest, 1);
    let replay: walris_core::Replay =
        walris_storage::disk::read_replay(&home.path("guest.ron")).unwrap();
    assert!(replay.outcome.ticks >= ticks);
}

#[test]
fn a_bad_link_and_a_relay_that_hangs_up_are_plain_errors() {
    let home = Home::with(&[]);
    let (status, _, errors) = run(&mut home.walris("bot --join http://127.0.0.1/r/short"));
    assert!(status == 2 && errors.contains("8 to 16 letters and digits"), "{errors}");

    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let link = format!("http://{}/r/NOTARELAY", listener.local_addr().unwrap());
    thread::spawn(move || drop(listener.accept()));
    let (status, _, errors) = run(&mut home.walris(&format!("bot --join {link}")));
    assert!(status == 1 && errors.contains("The relay cannot be reached: "), "{errors}");
}

#[test]
#[ignore = "needs nginx and openssl; scripts/test gets them and runs this"]
fn the_manuals_nginx_carries_a_game_over_tls_to_one_of_two_relays() {
    let home = Home::with(&EASY);
    let certificate = "req -x509 -newkey rsa:2048 -nodes -keyout relay.key -out relay.crt -subj /CN=relay \
        -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE";
    let mut openssl = Command::new("openssl");
    assert_eq!(run(openssl.args(certificate.split_whitespace()).current_dir(home.path(""))).0, 0);

    let relays = [start_relay(), start_relay()];
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let manual = include_str!("../../../../docs/dev/relay.md");
    let (_, block) = manual.split_once("```nginx\n").unwrap();
    let (block, _) = block.split_once("```").unwrap();
    let block = block
        .replace("127.0.0.1:8918", &relays[0].1.to_string())
        .replace("127.0.0.1:8919", &relays[1].1.to_string())
        .replace("listen 443", &format!("listen {address}"))
        .replace("/etc/ssl/walris/", "");
    let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|it| format!("{it}_temp_path {it};"));
    let http = format!("http {{ access_log off; {} {block} }}", folders.concat());
    home.write(
        "nginx.conf",
        &format!("daemon off; master_process off; pid nginx.pid; events {{}} {http}"),
    );
    let mut nginx = Command::new("nginx");
    let _nginx = Process(
        nginx.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(home.path("")).spawn().unwrap(),
    );
    eventually("nginx", || TcpStream::connect(address).is_ok());

    // Taking the relays in turn would part these two.
    let host = start_bot(&home, &format!("https://{address}/r/OverTls1"), "host.ron", 2);
    let guest = start_bot(&home, &format!("https://{address}/r/overtls1"), "guest.ron", 2);
    assert_same_game(&home, host, guest, 2);

    let untrusting = Home::with(&[]);
    let (status, _, errors) =
        run(&mut untrusting.walris(&format!("bot --join https://{address}/r/OVERTLS2")));
    assert!(status == 1 && errors.contains("certificate"), "{errors}");
}
