//! The predicted game, which `ggrs` drives.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use ggrs::{GgrsError, GgrsRequest, P2PSession, PlayerType, SessionBuilder, SessionState};
use walris_core::{PerSide, Side};

use super::failure::Failure;
use super::game::{Moment, OnlineGame};
use super::news::News;
use super::own_presses::OwnPresses;
use super::packet::{PREDICTION_WINDOW, Packet, PacketFilter};
use super::press::Press;

/// While the player presses nothing, packets are sent only every third tick, to spare the relay.
const TICKS_A_MESSAGE: u32 = 3;
/// A player holds its moves back while this many of them wait for a tick in the merge.
const HOLD_BACK_AT: usize = 4;
/// The ticks over which a player's lead on its partner is averaged.
const LEAD_TICKS: u32 = 50;
/// A player whose clock leads skips every fifth tick, which is hard to notice.
const TICKS_A_SKIP: u32 = 5;

struct GgrsConfig;

impl ggrs::Config for GgrsConfig {
    type Input = Press;
    type InputPredictor = ggrs::PredictDefault;
    type State = Moment;
    type Address = ();
}

#[derive(Default)]
struct Mail {
    incoming: Vec<((), ggrs::Message)>,
    outgoing: Vec<Packet>,
}

/// Stands in for a socket. `ggrs` owns one clone, and the [`Rollback`] another.
#[derive(Clone, Default)]
struct Mailbox(Arc<Mutex<Mail>>);

impl Mailbox {
    fn open(&self) -> MutexGuard<'_, Mail> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ggrs::NonBlockingSocket<()> for Mailbox {
    fn send_to(&mut self, message: &ggrs::Message, _: &()) {
        if let Some(packet) = Packet::from_ggrs(message) {
            let outgoing = &mut self.open().outgoing;
            outgoing.retain(|earlier| !earlier.is_outdated_by(&packet));
            outgoing.push(packet);
        }
    }

    fn receive_all_messages(&mut self) -> Vec<((), ggrs::Message)> {
        std::mem::take(&mut self.open().incoming)
    }
}

/// One round's `ggrs` session.
pub(crate) struct Rollback {
    ggrs: P2PSession<GgrsConfig>,
    mailbox: Mailbox,
    packet_filter: PacketFilter,
    side: Side,
    predicted: OnlineGame,
    /// The presses that the predicted game has played beyond the first `confirmed` frames.
    unconfirmed: VecDeque<PerSide<Press>>,
    /// How many frames `next_confirmed` has handed to the confirmed game.
    confirmed: i32,
    /// How many frames have been played with both players' real presses.
    settled: i32,
    /// How many of this player's frames `ggrs` has taken. In a stall it is one more than were played.
    sent: i32,
    ticks: u32,
    /// This tick's packets are sent at once, because they hold a press or the handshake.
    is_urgent: bool,
    lead_sum: i32,
    skips_due: i32,
}

impl Rollback {
    pub fn new(game: &OnlineGame, side: Side) -> Result<Self, GgrsError> {
        // The player notices a silent partner by its own ticks, and `ggrs` must never act on one.
        let never = Duration::from_secs(365 * 24 * 3600);
        let mailbox = Mailbox::default();
        let ggrs = SessionBuilder::new()
            .with_max_prediction_window(PREDICTION_WINDOW as usize)
            .with_disconnect_timeout(never)
            .with_disconnect_notify_delay(never)
            .add_player(PlayerType::Local, side as usize)?
            .add_player(PlayerType::Remote(()), side.other() as usize)?
            .start_p2p_session(mailbox.clone())?;
        Ok(Self {
            ggrs,
            mailbox,
            packet_filter: PacketFilter::default(),
            side,
            predicted: game.clone(),
            unconfirmed: VecDeque::new(),
            confirmed: 0,
            settled: 0,
            sent: 0,
            ticks: 0,
            is_urgent: false,
            lead_sum: 0,
            skips_due: 0,
        })
    }

    pub fn predicted(&self) -> &OnlineGame {
        &self.predicted
    }

    /// Whether the two sessions have found each other, which takes five round trips.
    pub fn has_started(&self) -> bool {
        self.ggrs.current_state() == SessionState::Running
    }

    pub fn receive(&mut self, packet: &Packet) -> Result<(), Failure> {
        match packet.to_ggrs() {
            Some(message) if self.packet_filter.admits(packet, self.sent) => {
                self.mailbox.open().incoming.push(((), message));
                Ok(())
            }
            _ => Err(Failure::BadPlayer),
        }
    }

    /// Plays the next frame with the player's next press, unless it has to wait for the partner.
    pub fn tick(&mut self, own: &mut OwnPresses, news: &mut News) {
        self.ticks = self.ticks.wrapping_add(1);
        self.ggrs.poll_remote_clients();
        if !self.has_started() {
            self.is_urgent = true;
            return;
        }
        self.measure_lead();
        if self.skips_due > 0 && self.ticks.is_multiple_of(TICKS_A_SKIP) && own.is_all_sent() {
            self.skips_due -= 1;
            return;
        }
        // In a stall `ggrs` already has this frame's press, and would drop another.
        let mut press = Press::Nothing;
        if self.sent == self.ggrs.current_frame() {
            press = own.next(self.predicted.merge.waiting_of(self.side) < HOLD_BACK_AT);
        }
        self.is_urgent |= press != Press::Nothing;
        self.advance(press, news);
    }

    /// Carries out any rollback that is due, and then plays a frame if the prediction window allows.
    pub fn advance(&mut self, press: Press, news: &mut News) {
        let frame = self.ggrs.current_frame();
        let added = self.ggrs.add_local_input(self.side as usize, press);
        // The only error is that the session has not started.
        let Ok(requests) = added.and_then(|()| self.ggrs.advance_frame()) else { return };
        self.sent = frame + 1;
        for request in requests {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    cell.save(frame, Some(self.predicted.moment()), None);
                }
                GgrsRequest::LoadGameState { cell, frame } => {
                    if let Some(moment) = cell.data() {
                        self.predicted.restore(&moment);
                        news.roll_back(self.predicted.session.game().ticks());
                    }
                    self.unconfirmed.truncate((frame - self.confirmed) as usize);
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    let presses = PerSide::from_fn(|side| inputs[side as usize].0);
                    self.predicted.show_frame(presses, news);
                    self.unconfirmed.push_back(presses);
                }
            }
        }
        self.settled = self.ggrs.confirmed_frame() + 1;
    }

    /// The presses of the next frame that can no longer be rolled back.
    pub fn next_confirmed(&mut self) -> Option<PerSide<Press>> {
        if self.confirmed >= self.settled {
            return None;
        }
        let presses = self.unconfirmed.pop_front()?;
        self.confirmed += 1;
        Some(presses)
    }

    /// The packets to send in this tick.
    pub fn take_packets(&mut self) -> Vec<Packet> {
        if !std::mem::take(&mut self.is_urgent) && !self.ticks.is_multiple_of(TICKS_A_MESSAGE) {
            return Vec::new();
        }
        std::mem::take(&mut self.mailbox.open().outgoing)
    }

    /// The player whose clock runs ahead would get all the rollbacks, so it lets the other catch up.
    ///
    /// The delay adds the same to both players' leads, and so drops out of the difference.
    fn measure_lead(&mut self) {
        self.lead_sum +=
            (self.sent - self.packet_filter.received) - self.packet_filter.partners_lead;
        if self.ticks.is_multiple_of(LEAD_TICKS) {
            let lead = std::mem::take(&mut self.lead_sum) / (2 * LEAD_TICKS as i32);
            // Skip only half of the lead, because the partner's figure is a round trip old.
            self.skips_due = lead / 2;
        }
    }
}
