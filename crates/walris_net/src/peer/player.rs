//! A client with a seat.

mod agreement;
mod round;
#[cfg(test)]
mod tests;

use std::time::Duration;

use walris_core::{Session, Side, Signal, State};

use super::checkpoint::{Checkpoint, Loader};
use super::checksums::Checksums;
use super::failure::Failure;
use super::feed::Feed;
use super::game::{Offer, OnlineGame};
use super::message::{Event, ToPartner};
use super::news::News;
use super::own_presses::OwnPresses;
use super::press::Press;
use super::rollback::Rollback;
use crate::wire::Seat;

/// What a player is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// A partner who has not come yet, has dropped, or does not answer.
    Waiting,
    /// Both to be ready. If the game is over, the host's next offer comes first.
    Lobby,
    /// The end of the count of three, which is this far off.
    Counting(Duration),
    /// Nothing, though the players may have paused.
    Playing,
}

enum Phase {
    Alone,
    /// The host waits for the guest's game, and the guest for the host's answer.
    Agreeing,
    Loading(Box<Loader>),
    /// The guest loads the ending that it missed, and then asks for the next game.
    LoadingEnding(Box<Loader>),
    Lobby,
    Playing(Box<Round>),
}

struct Round {
    rollback: Rollback,
    checksums: Checksums,
    /// How long the partner has kept the round from moving.
    stall: Duration,
}

/// One of the two who play.
pub struct Player {
    seat: Seat,
    /// The confirmed game.
    game: OnlineGame,
    phase: Phase,
    own_presses: OwnPresses,
    /// The game that this player starts with a new partner, if it hosts.
    offer: Offer,
    /// The host's last finished game, for a guest who dropped just before its end.
    last_ended: Option<Checkpoint>,
    /// The last id that it gave to a game or a round.
    last_id: u64,
    /// It had this seat before its program was restarted, so the partner may have their game.
    is_returning: bool,
    is_ready: bool,
    is_partner_ready: bool,
    /// The last round ended in a desync, so the presses since the agreed moment are void.
    has_desynced: bool,
    has_reported_end: bool,
    pub(super) feed: Option<Feed>,
    pub(super) outbox: Vec<ToPartner>,
    pub(super) events: Vec<Event>,
    pub(super) news: News,
}

impl Player {
    /// `entropy` keeps its ids apart from those of other programs.
    pub(super) fn new(seat: Seat, offer: Offer, entropy: u64, is_returning: bool) -> Self {
        Self {
            seat,
            game: OnlineGame::new(entropy, &offer),
            phase: Phase::Alone,
            own_presses: OwnPresses::default(),
            offer,
            last_ended: None,
            last_id: entropy,
            is_returning,
            is_ready: false,
            is_partner_ready: false,
            has_desynced: false,
            has_reported_end: false,
            feed: None,
            outbox: Vec::new(),
            events: Vec::new(),
            news: News::default(),
        }
    }

    /// Its seat.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The side that it steers.
    pub fn side(&self) -> Side {
        self.game.side_of(self.seat)
    }

    /// The game to show. In play it is predicted, and may yet change.
    pub fn shown(&self) -> &Session {
        self.shown_game().session()
    }

    /// The game that both players are sure of. Store and celebrate only this one.
    pub fn confirmed(&self) -> &Session {
        self.game.session()
    }

    pub(super) fn shown_game(&self) -> &OnlineGame {
        match &self.phase {
            Phase::Playing(round) => round.rollback.predicted(),
            _ => &self.game,
        }
    }

    /// Whether the confirmed game has begun and is not over.
    pub fn has_game_under_way(&self) -> bool {
        self.game.is_under_way()
    }

    /// Whether its program was restarted, and it has not met the partner since. The partner may have their game.
    pub fn is_returning(&self) -> bool {
        self.is_returning
    }

    /// What it is waiting for.
    pub fn status(&self) -> Status {
        match (&self.phase, self.shown_game().merge.countdown) {
            (Phase::Alone | Phase::Agreeing, _) => Status::Waiting,
            (Phase::Loading(_) | Phase::LoadingEnding(_), _) => Status::Waiting,
            (Phase::Lobby, _) => Status::Lobby,
            (Phase::Playing(_), 0) => Status::Playing,
            (Phase::Playing(_), frames) => Status::Counting(frames * self.tick_length()),
        }
    }

    /// Whether the partner has said, in this lobby, that it is ready.
    pub fn is_partner_ready(&self) -> bool {
        self.is_partner_ready
    }

    /// Says whether the player is ready. It counts only in the lobby, and each lobby asks anew.
    pub fn set_ready(&mut self, is_ready: bool) {
        if matches!(self.phase, Phase::Lobby) && self.is_ready != is_ready {
            self.is_ready = is_ready;
            self.outbox.push(ToPartner::Ready(is_ready));
        }
    }

    /// Makes a press, which the next tick shows. Says whether it was taken: a move needs a running game.
    pub fn press(&mut self, press: Press) -> bool {
        let applies = !press.is_move() || self.shown().state() == State::Running;
        matches!(self.phase, Phase::Playing(_)) && applies && self.own_presses.add(press)
    }

    /// Whether a press of this player is not in the shown game yet. A bot must wait until it is, or it would press twice.
    pub fn has_press_pending(&self) -> bool {
        !self.own_presses.is_all_sent() || self.shown_game().merge.waiting_of(self.side()) > 0
    }

    /// Gives the partner a signal.
    pub fn signal(&mut self, signal: Signal) {
        self.outbox.push(ToPartner::Signal(signal));
    }

    fn tick_length(&self) -> Duration {
        self.confirmed().game().tick_length()
    }

    pub(super) fn receive(&mut self, message: ToPartner) -> Result<(), Failure> {
        match (message, &mut self.phase) {
            (ToPartner::Signal(signal), _) => self.events.push(Event::Signal(signal)),
            (ToPartner::Stop { is_desync }, _) if self.seat == Seat::Guest => {
                self.stop(is_desync)?
            }
            (ToPartner::Stopped { is_desync, game }, _) if self.seat == Seat::Host => {
                self.choose_game(game, is_desync)?;
            }
            (ToPartner::Agreed(game), Phase::Agreeing) if self.seat == Seat::Guest => {
                self.load(game)?
            }
            (ToPartner::Ended(game), Phase::Agreeing) if self.seat == Seat::Guest => {
                self.phase = Phase::LoadingEnding(Box::new(Loader::new(game)?));
            }
            (ToPartner::Ready(is_ready), Phase::Loading(_) | Phase::Lobby) => {
                self.is_partner_ready = is_ready
            }
            (ToPartner::Start, Phase::Lobby) if self.seat == Seat::Guest => self.start_round()?,
            (ToPartner::Packets(packets), Phase::Playing(round)) => round.receive(&packets)?,
            (ToPartner::Checksum(checksum), Phase::Playing(round)) => {
                round.checksums.receive(checksum)
            }
            // A message for another phase was sent before the partner heard that this player had stopped.
            _ => {}
        }
        Ok(())
    }

    pub(super) fn tick(&mut self) -> Result<(), Failure> {
        match &mut self.phase {
            Phase::Loading(loader) => {
                if let Some(game) = loader.advance()? {
                    self.adopt(game)?;
                }
            }
            Phase::LoadingEnding(loader) => {
                if let Some(game) = loader.advance()? {
                    self.adopt(game)?;
                    self.report_end();
                    self.stop(false)?;
                }
            }
            Phase::Lobby if self.seat == Seat::Host && self.is_ready && self.is_partner_ready => {
                if !self.game.is_over() {
                    self.outbox.push(ToPartner::Start);
                    self.start_round()?;
                }
            }
            Phase::Playing(_) => self.play_tick()?,
            Phase::Alone | Phase::Agreeing | Phase::Lobby => {}
        }
        // With a partner, `Event::Finished` waits until both have agreed on the same replay.
        if matches!(self.phase, Phase::Alone | Phase::Lobby) {
            self.report_end();
        }
        Ok(())
    }

    fn report_end(&mut self) {
        if self.game.is_over() && !self.has_reported_end {
            self.has_reported_end = true;
            self.events.push(Event::Finished(self.confirmed().replay()));
        }
    }
}
