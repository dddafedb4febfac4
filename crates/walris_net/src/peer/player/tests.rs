//! Two players with no relay between them, where a test can reach into their games.

use walris_core::{Function, PerSide, Queue, Setup, Steer};

use super::*;
use crate::peer::checkpoint::Checkpoint;

struct Pair {
    host: Player,
    guest: Player,
}

fn offer(seed: u64) -> Offer {
    Offer { setup: Setup::default(), seed, host_side: Side::Left }
}

impl Pair {
    /// In a game that has run for a second.
    fn playing() -> Self {
        let mut pair = Self {
            host: Player::new(Seat::Host, offer(1), 100, false),
            guest: Player::new(Seat::Guest, offer(2), 200, false),
        };
        pair.reconnect();
        pair.resume().unwrap();
        pair.ticks(100).unwrap();
        pair
    }

    fn reconnect(&mut self) {
        for player in [&mut self.host, &mut self.guest] {
            player.partner_left();
            player.partner_came().unwrap();
        }
    }

    fn resume(&mut self) -> Result<(), Failure> {
        for _ in 0..400 {
            self.host.set_ready(true);
            self.guest.set_ready(true);
            self.ticks(1)?;
        }
        assert_eq!([self.host.status(), self.guest.status()], [Status::Playing; 2]);
        Ok(())
    }

    fn ticks(&mut self, count: u32) -> Result<(), Failure> {
        for _ in 0..count {
            self.host.tick()?;
            for message in std::mem::take(&mut self.host.outbox) {
                self.guest.receive(message)?;
            }
            self.guest.tick()?;
            for message in std::mem::take(&mut self.guest.outbox) {
                self.host.receive(message)?;
            }
        }
        Ok(())
    }
}

fn resume(game: &mut OnlineGame) {
    while game.session.state() == State::Paused {
        game.play_frame(PerSide { left: Press::Resume, right: Press::Nothing });
    }
}

fn play_unasked(game: &mut OnlineGame, function: Function) {
    let mut queue = Queue::default();
    queue.press(function);
    game.session.tick(&mut queue);
}

#[test]
fn a_desync_is_told_to_both_within_a_second_and_the_game_goes_on_from_before_it() {
    let mut pair = Pair::playing();
    let fault_at = pair.guest.confirmed().game().ticks();
    play_unasked(&mut pair.guest.game, Function::LaunchSpeed);
    pair.ticks(100).unwrap();

    let [Event::Desync(hosts)] = &pair.host.events[..] else { panic!("{:?}", pair.host.events) };
    let [Event::Desync(guests)] = &pair.guest.events[..] else { panic!("{:?}", pair.guest.events) };
    assert_ne!(hosts, guests);
    assert_eq!(pair.host.confirmed().replay(), pair.guest.confirmed().replay());
    assert!((fault_at - 20..=fault_at).contains(&pair.host.confirmed().game().ticks()));

    pair.resume().unwrap();
    pair.ticks(100).unwrap();
    assert_eq!([pair.host.events.len(), pair.guest.events.len()], [1, 1]);
}

#[test]
fn a_guest_who_drops_just_before_the_end_gets_it_even_if_the_host_has_moved_on() {
    let mut pair = Pair::playing();
    pair.host.press(Press::EndGame);
    // Nothing more reaches the guest.
    for _ in 0..20 {
        pair.host.tick().unwrap();
        pair.host.outbox.clear();
        pair.guest.tick().unwrap();
        for message in std::mem::take(&mut pair.guest.outbox) {
            pair.host.receive(message).unwrap();
        }
    }
    assert!(pair.host.game.is_over() && pair.guest.has_game_under_way());
    pair.host.partner_left();
    pair.host.offer(offer(3));

    pair.reconnect();
    pair.resume().unwrap();
    assert!(matches!(pair.host.events[..], [Event::Finished(_)]));
    assert_eq!(pair.guest.events, pair.host.events);
    assert_eq!(pair.guest.confirmed().game().seed(), 3);
}

#[test]
fn a_partner_cannot_slip_in_a_steer_of_the_other_side() {
    for seat in Seat::BOTH {
        let mut pair = Pair::playing();
        let cheat = if seat == Seat::Host { &mut pair.host } else { &mut pair.guest };
        let victims_side = cheat.side().other();
        cheat.partner_left();
        resume(&mut cheat.game);
        play_unasked(&mut cheat.game, Function::Steer(victims_side, Steer::Up));
        cheat.game.frames += 1000;
        pair.reconnect();
        assert_eq!(pair.ticks(10), Err(Failure::BadPlayer));
    }
}

#[test]
fn a_guest_cannot_bring_a_game_of_its_own() {
    let mut pair = Pair::playing();
    let mut own = OnlineGame::new(999, &offer(2));
    resume(&mut own);
    own.frames = 1 << 40;
    let stopped = |game: &OnlineGame| ToPartner::Stopped {
        is_desync: false,
        game: Checkpoint::of(game).unwrap(),
    };

    pair.host.receive(stopped(&own)).unwrap();
    pair.host.tick().unwrap();
    assert_eq!(pair.host.confirmed().game().seed(), 1);

    own.id = pair.host.game.id;
    pair.host.receive(stopped(&own)).unwrap();
    assert_eq!(pair.host.tick(), Err(Failure::BadPlayer));
}
