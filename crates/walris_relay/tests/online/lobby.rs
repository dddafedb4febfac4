//! Around a game: the offer, being ready, names, signals, strangers and watchers.

use std::time::Duration;

use walris_core::Signal;
use walris_core::{Crew, Mode, Setup, Side, State, Steer};
use walris_net::wire::Seat;
use walris_net::{Event, Offer, Press, Status};

use crate::games::roomy;
use crate::network::{GUEST, HOST, Network};

fn in_lobby() -> Network {
    let mut network = Network::new(1, roomy());
    network.delay = 5;
    network.until(|network| network.both_are(Status::Lobby));
    network
}

#[test]
fn the_hosts_offer_applies_and_asks_the_guest_anew() {
    let mut network = in_lobby();
    network.player(GUEST).set_ready(true);
    network.until(|network| network.player(HOST).is_partner_ready());

    let offer =
        |mode| Offer { setup: Setup::default().with_mode(mode), seed: 9, host_side: Side::Right };
    network.player(HOST).offer(offer(Mode::Duet));
    network.player(GUEST).offer(offer(Mode::Marathon));
    network.until(|network| network.both_are(Status::Lobby));
    network.player(HOST).set_ready(true);
    network.ticks(100);
    assert!(network.both_are(Status::Lobby));
    let guest = network.player(GUEST);
    assert_eq!(
        (guest.shown().game().setup(), guest.side()),
        (&offer(Mode::Duet).setup, Side::Left)
    );
}

#[test]
fn a_count_of_three_comes_before_the_game() {
    let mut network = in_lobby();
    network.player(HOST).set_ready(true);
    network.player(GUEST).set_ready(true);
    network.until(|network| {
        network.player(HOST).status() == Status::Counting(Duration::from_millis(2990))
    });
    assert!(!network.player(HOST).press(Press::Steer(Steer::Up)));
    network.ticks(290);
    assert_eq!(network.player(HOST).shown().state(), State::Paused);
    network.ticks(20);
    assert_eq!(network.player(HOST).shown().state(), State::Running);
}

#[test]
fn the_players_hear_each_others_names_signals_and_delay() {
    let mut network = in_lobby();
    network.player(HOST).signal(Signal::Wait);
    network.ticks(200);
    assert_eq!(network.visitors[GUEST].events, [Event::Signal(Signal::Wait)]);
    let guest = &network.visitors[GUEST].client;
    assert_eq!(guest.name_of(Seat::Host), "Ann");
    assert!(
        (100..=140).contains(&guest.round_trip().unwrap().as_millis()),
        "{:?}",
        guest.round_trip()
    );
}

#[test]
fn either_player_pauses_both_and_a_bot_joins_the_crew() {
    let mut network = in_lobby();
    network.start_playing();
    network.player(GUEST).press(Press::BotSteer(Steer::Up));
    network.ticks(5);
    network.player(GUEST).press(Press::Pause);
    network.ticks(50);
    for index in [HOST, GUEST] {
        let session = network.player(index).confirmed();
        assert_eq!((session.state(), session.crew()), (State::Paused, Crew::WithBot(Side::Right)));
    }
}

#[test]
fn a_seat_waits_for_its_player_and_once_freed_a_stranger_gets_a_new_game() {
    let mut network = in_lobby();
    network.start_playing();
    network.ticks(100);
    network.cut(GUEST, 1 << 30);
    let early = network.add("Early");
    assert!(network.visitors[early].client.player().is_none());

    network.visitors[HOST].client.free_partners_seat();
    network.ticks(20);
    let stranger = network.add("\u{1b}[2J a name that goes on and on and on");
    network.until(|network| network.player(stranger).status() == Status::Lobby);
    assert_eq!(network.player(stranger).shown().game().ticks(), 0);
    let host = &network.visitors[HOST];
    assert!(matches!(&host.events[..], [Event::Abandoned(replay)] if replay.outcome.ticks > 50));
    assert_eq!(host.client.name_of(Seat::Guest), "\u{FFFD}[2J a name that…");
}

#[test]
fn watchers_who_come_late_catch_up_and_disturb_nobody() {
    let mut network = in_lobby();
    network.start_playing();
    let mut watchers = Vec::new();
    for steer in Steer::ALL {
        network.player(HOST).press(Press::Steer(steer));
        network.ticks(150);
        watchers.push(network.add("Watcher"));
        assert!(network.both_are(Status::Playing));
    }
    network.player(HOST).press(Press::Pause);
    network.ticks(300);
    let game = network.player(HOST).confirmed().game().clone();
    for watcher in watchers {
        let client = &network.visitors[watcher].client;
        assert_eq!(client.shown().unwrap().game(), &game);
        assert_eq!([client.name_of(Seat::Host), client.name_of(Seat::Guest)], ["Ann", "Bo"]);
    }
}
