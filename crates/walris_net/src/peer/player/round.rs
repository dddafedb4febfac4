//! A player's ticks in a round.

use std::time::Duration;

use super::{Phase, Player, Round};
use crate::peer::checksums::Checksums;
use crate::peer::failure::Failure;
use crate::peer::message::{Event, ToPartner};
use crate::peer::packet::Packet;
use crate::peer::press::Press;
use crate::peer::rollback::Rollback;

/// A partner who holds the game up for this long is away, as in a hidden tab. The round then ends.
const LONGEST_STALL: Duration = Duration::from_secs(2);
/// A message has one packet of each kind at most.
const MOST_PACKETS: usize = 4;

impl Round {
    pub(super) fn receive(&mut self, packets: &[Packet]) -> Result<(), Failure> {
        if packets.len() > MOST_PACKETS {
            return Err(Failure::BadPlayer);
        }
        if !self.rollback.has_started() {
            self.stall = Duration::ZERO;
        }
        for packet in packets {
            self.rollback.receive(packet)?;
        }
        Ok(())
    }
}

impl Player {
    pub(super) fn start_round(&mut self) -> Result<(), Failure> {
        self.phase = Phase::Playing(Box::new(Round {
            rollback: Rollback::new(&self.game, self.side()).or(Err(Failure::BadPlayer))?,
            checksums: Checksums::new(&self.game),
            stall: Duration::ZERO,
        }));
        Ok(())
    }

    pub(super) fn play_tick(&mut self) -> Result<(), Failure> {
        let tick_length = self.tick_length();
        let Phase::Playing(round) = &mut self.phase else { return Ok(()) };
        round.rollback.tick(&mut self.own_presses, &mut self.news);
        round.stall += tick_length;
        self.confirm();

        let Phase::Playing(round) = &mut self.phase else { return Ok(()) };
        let packets = round.rollback.take_packets();
        if !packets.is_empty() {
            self.outbox.push(ToPartner::Packets(packets));
        }
        let is_desync = !round.checksums.all_match()?;
        if is_desync || self.game.is_over() || round.stall > LONGEST_STALL {
            self.stop(is_desync)?;
        }
        Ok(())
    }

    /// Plays the frames that have become certain in the confirmed game.
    fn confirm(&mut self) {
        let Phase::Playing(round) = &mut self.phase else { return };
        while let Some(presses) = round.rollback.next_confirmed() {
            round.stall = Duration::ZERO;
            self.game.play_frame(presses);
            if let Some(checksum) = round.checksums.after_frame(&self.game) {
                self.outbox.push(ToPartner::Checksum(checksum));
            }
            if let Some(feed) = &mut self.feed {
                feed.record(presses);
            }
        }
    }

    /// Leaves the confirmed game paused: as far on as it can be, or after a desync where the two last agreed.
    pub(super) fn end_round(&mut self, is_desync: bool) {
        let Phase::Playing(round) = &mut self.phase else { return };
        if is_desync {
            self.events.push(Event::Desync(self.game.session.replay()));
            // The partner's last checksums may have come in this very tick.
            _ = round.checksums.all_match();
            self.game.restore(round.checksums.agreed());
            self.has_desynced = true;
        } else {
            // `ggrs` takes in the partner's last presses only as part of a frame.
            round.rollback.advance(Press::Nothing, &mut self.news);
            self.confirm();
        }
        self.game.pause();
        self.news.roll_back(self.game.session.game().ticks());
    }
}
