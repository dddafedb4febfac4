//! A client's side of the protocol: connecting, the relay's messages, and what each tick sends.

use std::time::Duration;

use walris_core::Replay;
use walris_core::text::printable;

use super::{Client, LONGEST_NAME, Profile, Role};
use crate::peer::failure::Failure;
use crate::peer::message::Message;
use crate::peer::player::Player;
use crate::peer::ticket::Ticket;
use crate::wire::{
    FromRelay, Hello, LONGEST_MESSAGE, PROTOCOL, PerSeat, Refusal, RoomState, Seat, ToRelay,
    decode, encode,
};

/// How often the relay and the partner are pinged, and the most often that watchers are sent the whole game.
const PING_INTERVAL: Duration = Duration::from_secs(1);
/// A relay that has not answered for this long is gone.
const LONGEST_SILENCE: Duration = Duration::from_secs(15);

impl Client {
    /// A new connection is open.
    pub fn connected(&mut self) {
        let Ticket { secret, keys } = self.ticket;
        self.outgoing =
            vec![encode(&Hello { protocol: PROTOCOL, rules: Replay::RULES, secret, keys })];
        self.last_heard = self.clock;
    }

    /// No connection could be opened. That is final only for a client that was never in the room, whose link may well be wrong.
    pub fn could_not_connect(&mut self, cause: &str) {
        if self.ticket.keys == PerSeat::default() {
            self.fail(Failure::Unreachable(printable(cause, 200)));
        }
    }

    /// The connection is closed.
    pub fn disconnected(&mut self) {
        self.room = None;
        self.round_trip = None;
        self.outgoing.clear();
        match &mut self.role {
            Role::Unknown => {}
            Role::Player(player) => player.partner_left(),
            Role::Watcher(watcher) => watcher.forget_round(),
        }
    }

    /// Whether the relay has been silent for so long that the transport should connect anew.
    pub fn has_lost_relay(&self) -> bool {
        self.clock - self.last_heard > LONGEST_SILENCE
    }

    /// Stops for good.
    fn fail(&mut self, failure: Failure) {
        self.disconnected();
        self.failure.get_or_insert(failure);
    }

    /// Takes one message from the relay.
    pub fn receive(&mut self, bytes: &[u8]) {
        self.last_heard = self.clock;
        if self.failure.is_none()
            && let Err(failure) = self.handle(bytes)
        {
            self.fail(failure);
        }
    }

    /// Lets one tick pass.
    pub fn tick(&mut self) {
        self.clock += self.tick_length();
        let result = match &mut self.role {
            Role::Unknown => Ok(()),
            Role::Player(player) => player.tick(),
            Role::Watcher(watcher) => watcher.tick(),
        };
        if self.clock - self.last_ping >= PING_INTERVAL {
            self.last_ping = self.clock;
            self.ping();
            self.greet_new_watchers();
        }
        if let Err(failure) = result.and_then(|()| self.send_players_messages()) {
            self.fail(failure);
        }
    }

    /// The messages to send to the relay, in order.
    pub fn take_outgoing(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.outgoing)
    }

    fn handle(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        match decode(bytes).ok_or(Failure::BadRelay)? {
            // These refusals are temporary, so the transport connects again.
            FromRelay::Refused(Refusal::Busy | Refusal::Idle | Refusal::TooSlow) => {
                self.disconnected()
            }
            FromRelay::Refused(refusal) => return Err(Failure::Refused(refusal)),
            FromRelay::Room(room) => self.update_room(room)?,
            FromRelay::Forwarded(from, bytes) => {
                self.handle_forwarded(from, decode(bytes).ok_or(Failure::BadPlayer)?)?;
            }
            FromRelay::Pong => {}
        }
        Ok(())
    }

    fn update_room(&mut self, room: RoomState) -> Result<(), Failure> {
        let before = self.room.replace(room.clone());
        self.take_role(room.your_seat);
        self.ticket.keys = room.keys;
        self.has_new_watcher |= before.as_ref().is_none_or(|it| it.arrivals != room.arrivals);
        let Role::Player(player) = &mut self.role else { return Ok(()) };
        if before.is_some_and(|it| it.pairing == room.pairing) {
            return Ok(());
        }

        player.partner_left();
        self.round_trip = None;
        let partner = player.seat().other();
        if room.is_present[partner] {
            if self.partners_key.is_some() && self.partners_key != room.keys[partner] {
                player.begin_anew();
            }
            self.partners_key = room.keys[partner];
            player.partner_came()?;
            self.send_to_partner(&Message::Name(self.profile.name.clone()));
            self.ping();
        }
        Ok(())
    }

    /// A role changes only if the room was lost, and somebody else was first to open it again.
    fn take_role(&mut self, seat: Option<Seat>) {
        match (&mut self.role, seat) {
            (Role::Player(player), Some(seat)) if player.seat() == seat => return,
            (Role::Watcher(_), None) => return,
            (Role::Player(player), _) => player.begin_anew(),
            (Role::Unknown | Role::Watcher(_), _) => {}
        }
        self.collect_events();
        self.partners_key = None;
        let Some(seat) = seat else {
            self.role = Role::Watcher(Box::default());
            return;
        };
        let Ticket { secret, keys } = self.ticket;
        let is_returning = keys[seat] == Some(secret.key());
        if is_returning {
            self.partners_key = keys[seat.other()];
        }
        let Profile { offer, entropy, .. } = self.profile.clone();
        self.role = Role::Player(Box::new(Player::new(seat, offer, entropy, is_returning)));
    }

    fn handle_forwarded(&mut self, from: Seat, message: Message) -> Result<(), Failure> {
        match (message, &mut self.role) {
            (Message::Name(name), _) => self.names[from] = printable(&name, LONGEST_NAME),
            (Message::Ping(sent), Role::Player(_)) => self.send_to_partner(&Message::Pong(sent)),
            (Message::Pong(sent), _) => {
                self.round_trip = self.clock.checked_sub(Duration::from_millis(sent))
            }
            (Message::Partner(message), Role::Player(player)) => player.receive(message)?,
            (Message::Watchers(message), Role::Watcher(watcher)) if from == Seat::Host => {
                watcher.receive(message)?
            }
            _ => return Err(Failure::BadPlayer),
        }
        Ok(())
    }

    fn ping(&mut self) {
        self.send(&ToRelay::Ping);
        self.send_to_partner(&Message::Ping(self.clock.as_millis() as u64));
    }

    fn greet_new_watchers(&mut self) {
        if std::mem::take(&mut self.has_new_watcher)
            && let Some(player) = self.player()
        {
            if let Some(feed) = &mut player.feed {
                feed.rewind();
            }
            self.send_to_watchers(&Message::Name(self.profile.name.clone()));
        }
    }

    fn send_players_messages(&mut self) -> Result<(), Failure> {
        let Some(player) = self.player() else { return Ok(()) };
        for message in std::mem::take(&mut player.outbox) {
            self.send_to_partner(&Message::Partner(message));
        }
        if self.outgoing.iter().any(|bytes| bytes.len() > LONGEST_MESSAGE) {
            return Err(Failure::GameTooLong);
        }
        while let Some(message) = self.player().and_then(|it| it.feed.as_mut()?.next_message()) {
            self.send_to_watchers(&Message::Watchers(message));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use walris_core::{PerSide, Setup, Side, Steer};

    use super::*;
    use crate::peer::checkpoint::Checkpoint;
    use crate::peer::feed::Feed;
    use crate::peer::game::{Offer, OnlineGame};
    use crate::peer::press::Press;

    #[test]
    fn a_watcher_who_was_cut_off_gets_the_presses_of_that_time() {
        let offer = Offer { setup: Setup::default(), seed: 1, host_side: Side::Left };
        let mut feed = Feed::new(1, Checkpoint::of(&OnlineGame::new(1, &offer)).unwrap());
        let room = encode(&FromRelay::Room(RoomState {
            your_seat: None,
            keys: PerSeat::default(),
            is_present: PerSeat { host: true, guest: true },
            pairing: 0,
            watchers: 2,
            arrivals: 2,
        }));
        let profile = Profile { name: String::new(), offer, entropy: 0 };
        let mut steady = Client::new(profile.clone(), Ticket::new([1; 16]));
        let mut cut_off = Client::new(profile, Ticket::new([2; 16]));
        steady.receive(&room);
        cut_off.receive(&room);

        for frame in 0..600 {
            match frame {
                340 => cut_off.disconnected(),
                360 => cut_off.receive(&room),
                // The host greets a watcher only at its next ping.
                400 => feed.rewind(),
                _ => {}
            }
            let left = if frame == 350 { Press::Steer(Steer::Up) } else { Press::Nothing };
            feed.record(PerSide { left, right: Press::Nothing });
            while let Some(message) = feed.next_message() {
                let message = encode(&Message::Watchers(message));
                let bytes = encode(&FromRelay::Forwarded(Seat::Host, &message));
                steady.receive(&bytes);
                if cut_off.room().is_some() {
                    cut_off.receive(&bytes);
                }
            }
            steady.tick();
            cut_off.tick();
        }
        for _ in 0..100 {
            steady.tick();
            cut_off.tick();
        }
        assert_eq!(cut_off.shown().unwrap().replay(), steady.shown().unwrap().replay());
    }
}
