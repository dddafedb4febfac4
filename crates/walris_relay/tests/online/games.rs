//! Whole games over a bad network, in memory.

use rand::RngExt;
use walris_core::{
    Config, Ending, Function, Mode, Repertoire, Replay, Setup, Side, Stage, State, Steer,
};
use walris_net::{Event, Press, Status};

use crate::network::{GUEST, HOST, Network};

/// So wide that no test's game ends by itself.
pub fn roomy() -> Setup {
    Setup::new(Config::new(10, 200, 12, 20, 5).unwrap(), Repertoire::default()).unwrap()
}

fn steers_of(replay: &Replay, side: Side) -> Vec<Steer> {
    let steer = |function| match function {
        Function::Steer(its, steer) if its == side => Some(steer),
        _ => None,
    };
    replay.script.events.iter().filter_map(|event| steer(event.function)).collect()
}

fn finished(network: &Network, index: usize) -> Option<&Replay> {
    match network.visitors[index].events.last() {
        Some(Event::Finished(replay)) => Some(replay),
        _ => None,
    }
}

/// Plays until both have the game's end, and returns the one replay that they have.
fn finish(network: &mut Network, mut each_tick: impl FnMut(&mut Network)) -> Replay {
    network.until(|network| {
        each_tick(network);
        finished(network, HOST).is_some() && finished(network, GUEST).is_some()
    });
    assert_eq!(network.visitors[HOST].events, network.visitors[GUEST].events);
    assert_eq!(network.visitors[HOST].events.len(), 1, "no desync, and no other game");
    let replay = finished(network, HOST).unwrap().clone();
    assert_eq!(replay.play(), replay.outcome);
    replay
}

fn keep_going(network: &mut Network) {
    for index in [HOST, GUEST] {
        let player = network.player(index);
        player.set_ready(true);
        // This also cuts the count of three short.
        if player.shown().state() == State::Paused {
            player.press(Press::Resume);
        }
    }
}

fn make_trouble(network: &mut Network) {
    let index = network.rng.random_range(HOST..=GUEST);
    let ticks = network.rng.random_range(1..300);
    match network.rng.random_range(0..1000) {
        0 => network.cut(index, ticks),
        1 => network.restart_relay(),
        2 => network.visitors[index].frozen_until = network.now + ticks,
        3..6 => network.visitors[index].stalled_until = network.now + ticks / 2,
        6..9 => _ = network.player(index).press(Press::Pause),
        _ => {}
    }
}

fn press_at_random(network: &mut Network, chance: f64, made: &mut [Vec<Steer>; 2]) {
    for index in [HOST, GUEST] {
        let steer = Steer::ALL[network.rng.random_range(0..5)];
        if network.rng.random_bool(chance) && network.player(index).press(Press::Steer(steer)) {
            made[index].push(steer);
        }
    }
}

fn play_a_troubled_game(seed: u64) {
    let mode = [Mode::Classic, Mode::Marathon, Mode::Duet][seed as usize % 3];
    let mut network = Network::new(seed, roomy().with_mode(mode));
    network.delay = seed % 31;
    network.jitter = network.rng.random_range(0..8);
    // Some press as fast as ticks come, so that both often press in the same one.
    let chance = [0.05, 0.3, 1.0][network.rng.random_range(0..3)];
    let mut made = [Vec::new(), Vec::new()];
    network.until(|network| {
        keep_going(network);
        if network.player(HOST).status() != Status::Waiting || network.rng.random_bool(0.3) {
            make_trouble(network);
        }
        press_at_random(network, chance, &mut made);
        network.player(HOST).confirmed().game().ticks() >= 200
    });

    // Moves that are held back get their ticks before the game is ended.
    let end_at = network.player(HOST).confirmed().game().ticks() + 300;
    let replay = finish(&mut network, |network| {
        keep_going(network);
        let is_pending =
            network.player(HOST).has_press_pending() || network.player(GUEST).has_press_pending();
        if network.player(HOST).confirmed().game().ticks() > end_at && !is_pending {
            network.player(seed as usize % 2).press(Press::EndGame);
        }
    });
    assert_eq!(replay.outcome.ending, Some(Ending::ByPlayers));
    assert_eq!(Side::BOTH.map(|side| steers_of(&replay, side)), made);
}

#[test]
fn a_thousand_games_with_delay_jitter_stalls_and_drops_end_alike_and_lose_no_press() {
    for seed in 0..1000 {
        println!("seed {seed}");
        play_a_troubled_game(seed);
    }
}

#[test]
fn games_that_end_by_themselves_end_alike_for_players_and_watchers() {
    let small = Setup::new(Config::new(10, 12, 6, 40, 5).unwrap(), Repertoire::default()).unwrap();
    let stages = Stage::built_in();
    for seed in 0..20 {
        let setup = if seed % 4 == 0 { stages[seed as usize].setup() } else { small.clone() };
        let mut network = Network::new(seed, setup);
        network.delay = seed;
        let watcher = network.add("Cy");
        let replay = finish(&mut network, |network| {
            keep_going(network);
            make_trouble(network);
            press_at_random(network, 0.1, &mut Default::default());
        });
        assert_ne!(replay.outcome.ending, Some(Ending::ByPlayers));
        network.until(|network| {
            network.visitors[watcher].client.shown().is_some_and(|it| it.replay() == replay)
        });
    }
}

#[test]
fn a_press_shows_in_the_next_tick_and_no_tick_is_lost_at_any_delay() {
    for delay in [0, 10, 30] {
        let mut network = Network::new(1, roomy());
        network.delay = delay;
        network.start_playing();
        network.ticks(300);
        let row = |network: &mut Network| {
            network.player(GUEST).shown().game().shape(Side::Right).unwrap().corner().y
        };
        let ticks_before = network.player(GUEST).shown().game().ticks();
        for (steer, change) in [(Steer::Up, -1), (Steer::Down, 1)].repeat(10) {
            let before = row(&mut network);
            assert!(network.player(GUEST).press(Press::Steer(steer)));
            network.ticks(1);
            assert_eq!(row(&mut network), before + change, "at a delay of {delay} ticks");
            network.ticks(9);
        }
        assert_eq!(network.player(GUEST).shown().game().ticks(), ticks_before + 200);
    }
}

#[test]
fn the_player_who_is_ahead_lets_the_other_catch_up() {
    let mut network = Network::new(1, roomy());
    network.delay = 5;
    network.start_playing();
    network.visitors[GUEST].frozen_until = network.now + 30;
    let lead = |network: &mut Network| {
        let [host, guest] = [HOST, GUEST].map(|index| network.player(index).shown().game().ticks());
        host.abs_diff(guest)
    };
    network.ticks(30);
    assert!(lead(&mut network) >= 20);
    network.ticks(500);
    assert!(lead(&mut network) <= 3, "{}", lead(&mut network));
}

#[test]
fn the_game_goes_on_after_either_player_is_killed_and_the_relay_with_it() {
    for (index, is_relay_killed) in [(HOST, false), (GUEST, false), (HOST, true), (GUEST, true)] {
        let mut network = Network::new(7, roomy());
        network.delay = 8;
        network.start_playing();
        let mut made = [Vec::new(), Vec::new()];
        for _ in 0..200 {
            press_at_random(&mut network, 0.1, &mut made);
            network.ticks(1);
        }
        network.ticks(50);
        let ticks = network.player(1 - index).confirmed().game().ticks();

        if is_relay_killed {
            network.restart_relay();
        }
        network.restart(index, 200);
        network.ticks(150);
        let survivor = network.player(1 - index);
        assert_eq!((survivor.status(), survivor.shown().state()), (Status::Waiting, State::Paused));
        network.start_playing();
        network.player(index).press(Press::EndGame);
        let replay = finish(&mut network, |_| {});
        assert!(replay.outcome.ticks >= ticks);
        assert_eq!(Side::BOTH.map(|side| steers_of(&replay, side)), made);
    }
}

#[test]
fn a_hidden_partner_pauses_the_game_until_both_are_ready_again() {
    let mut network = Network::new(1, roomy());
    network.start_playing();
    network.visitors[GUEST].frozen_until = network.now + 1000;
    network.ticks(300);
    assert_eq!(network.player(HOST).status(), Status::Waiting);
    let ticks = network.player(HOST).shown().game().ticks();
    network.ticks(2000);
    assert!(network.both_are(Status::Lobby));
    // The guest may have had one more frame of the host's than the host had of its.
    assert!((ticks..=ticks + 3).contains(&network.player(GUEST).shown().game().ticks()));
}

#[test]
fn no_damaged_message_makes_a_client_or_the_relay_panic() {
    let mut failures = 0;
    for seed in 0..200 {
        let mut network = Network::new(seed, roomy());
        network.add("Cy");
        let mut rng = network.rng.clone();
        for _ in 0..300 {
            for visitor in &mut network.visitors {
                if let Some(player) = visitor.client.player() {
                    player.set_ready(true);
                    player.press(Press::from(rng.random_range(0..14)));
                }
            }
            network.tick_with(|bytes| {
                if rng.random_bool(0.005) {
                    let place = rng.random_range(0..bytes.len());
                    bytes[place] = rng.random();
                }
            });
        }
        failures += network.visitors.iter().filter(|it| it.client.failure().is_some()).count();
    }
    assert!(failures > 100, "only {failures} clients noticed any damage");
}
