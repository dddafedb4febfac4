//! Hosting on a local network. The test makes one of its own, in a network namespace.

use std::net::TcpStream;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, thread};

use super::Desktop;
use crate::window::online::{Nearby, Platform, Reach};

const IS_INSIDE: &str = "WALRIS_TEST_NETWORK";
const SET_UP: &str = "ip link set lo up && ip link add name lan type veth peer name switch \
    && ip address add 192.168.7.2/24 dev lan && ip link set lan up && ip link set switch up";

/// Runs the calling test again, in a network that has nothing in it but this computer.
fn run_in_own_network() {
    let output = Command::new("unshare")
        .args(["--map-root-user", "--net", "sh", "-c", &format!("{SET_UP} && exec \"$0\" \"$@\"")])
        .arg(env::current_exe().unwrap())
        .args(["--ignored", "--exact", thread::current().name().unwrap()])
        .env(IS_INSIDE, "1")
        .output()
        .unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(text.contains(" 1 passed"), "{text}");
}

#[track_caller]
fn eventually(mut is_true: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_true() {
        assert!(start.elapsed() < Duration::from_secs(90), "it never happened");
        thread::sleep(Duration::from_millis(50));
    }
}

#[test]
#[ignore = "needs unshare and ip; scripts/test gets them and runs this"]
fn a_hosted_game_is_listed_on_its_network_for_as_long_as_it_is_open() {
    if env::var_os(IS_INSIDE).is_none() {
        return run_in_own_network();
    }
    eventually(|| super::lan::own_address().is_some());
    let mut room = Desktop::default().host(&[]).unwrap();
    let link = room.link.clone();
    assert_eq!(link.relay(), "http://192.168.7.2:8918");
    assert_eq!(room.reach, Reach::LocalNetwork { port: 8918 });
    TcpStream::connect("192.168.7.2:8918").unwrap();

    let mut guest = Desktop::default();
    for (name, shown) in [("Ann", "Ann"), ("Bo\u{1b}[2J", "Bo\u{fffd}[2J")] {
        room.hosting.as_mut().unwrap().announce(name);
        eventually(|| guest.search() == [Nearby { name: shown.into(), link: link.clone() }]);
    }
    let second = Desktop::default().host(&[]).unwrap();
    assert!(matches!(second.reach, Reach::LocalNetwork { port } if port != 8918));

    drop(room);
    eventually(|| guest.search().is_empty());
    assert!(TcpStream::connect("192.168.7.2:8918").is_err());
    assert_eq!(Desktop::default().host(std::slice::from_ref(&link)).unwrap().link, link);
}
