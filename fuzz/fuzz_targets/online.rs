//! Two players, a watcher and a relay in memory, whose messages are spliced on the way.

#![no_main]

#[allow(dead_code)]
#[path = "../../crates/walris_relay/tests/online/network.rs"]
mod network;

use walris_core::Setup;
use walris_net::Press;

// Each edit has the number of a message, a place in it, how many bytes to cut there, and what to put in.
libfuzzer_sys::fuzz_target!(|edits: Vec<(u8, u8, u8, &[u8])>| {
    let mut network = network::Network::new(0, Setup::default());
    network.delay = 2;
    network.add("Watcher");
    let mut number = 0_u8;
    for tick in 0..120 {
        for visitor in &mut network.visitors {
            if let Some(player) = visitor.client.player() {
                player.set_ready(true);
                player.press(if tick % 4 == 0 { Press::Resume } else { Press::from(tick % 12) });
            }
        }
        if tick == 80 {
            network.restart(network::HOST, 1);
        }
        network.tick_with(|bytes| {
            number = number.wrapping_add(1);
            for &(_, place, cut, new) in edits.iter().filter(|edit| edit.0 == number) {
                let from = usize::from(place).min(bytes.len());
                let to = (from + usize::from(cut % 8)).min(bytes.len());
                bytes.splice(from..to, new.iter().copied());
            }
        });
    }
});
