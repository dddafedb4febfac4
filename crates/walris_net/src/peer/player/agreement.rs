//! How two players come to have the same game: at first, and after anything that ends a round.

use super::{Phase, Player};
use crate::peer::checkpoint::{Checkpoint, Loader};
use crate::peer::failure::Failure;
use crate::peer::feed::Feed;
use crate::peer::game::{Offer, OnlineGame};
use crate::peer::message::{Event, ToPartner};
use crate::peer::news::News;
use crate::peer::own_presses::OwnPresses;
use crate::wire::Seat;

impl Player {
    /// The host chooses a new game, in place of the one that there is. A guest's call does nothing.
    pub fn offer(&mut self, offer: Offer) {
        if self.seat == Seat::Host {
            // `stop` fails only when a guest's game is too long to send.
            _ = self.stop(false);
            self.offer = offer;
            self.begin_anew();
        }
    }

    /// Drops the game, which was with somebody else or is no longer wanted.
    pub(in crate::peer) fn begin_anew(&mut self) {
        let id = self.new_id();
        self.replace_game(OnlineGame::new(id, &self.offer));
    }

    pub(in crate::peer) fn partner_left(&mut self) {
        self.end_round(false);
        self.enter(Phase::Alone);
        self.outbox.clear();
    }

    pub(in crate::peer) fn partner_came(&mut self) -> Result<(), Failure> {
        self.enter(Phase::Agreeing);
        if self.seat == Seat::Guest {
            let game = Checkpoint::of(&self.game)?;
            self.outbox.push(ToPartner::Stopped { is_desync: false, game });
        }
        Ok(())
    }

    /// Ends any round, and sets about agreeing on the game.
    pub(super) fn stop(&mut self, is_desync: bool) -> Result<(), Failure> {
        if matches!(self.phase, Phase::Alone | Phase::Agreeing) {
            return Ok(());
        }
        self.end_round(is_desync);
        self.enter(Phase::Agreeing);
        self.outbox.push(match self.seat {
            Seat::Host => ToPartner::Stop { is_desync },
            Seat::Guest => ToPartner::Stopped { is_desync, game: Checkpoint::of(&self.game)? },
        });
        Ok(())
    }

    /// The host has the guest's game, and decides which of the two to go on from.
    pub(super) fn choose_game(
        &mut self,
        guests: Checkpoint,
        is_desync: bool,
    ) -> Result<(), Failure> {
        self.end_round(is_desync);
        self.enter(Phase::Agreeing);
        if let Some(ended) = &self.last_ended
            && ended.id == guests.id
            && ended.frames > guests.frames
        {
            self.outbox.push(ToPartner::Ended(ended.clone()));
            return Ok(());
        }
        let prefers_guests = if guests.id == self.game.id {
            guests.frames > self.game.frames
        } else {
            self.is_returning && guests.has_begun
        };
        let game = if prefers_guests { guests } else { Checkpoint::of(&self.game)? };
        self.feed = Some(Feed::new(self.new_id(), game.clone()));
        self.outbox.push(ToPartner::Agreed(game.clone()));
        self.load(game)
    }

    /// Starts to load the agreed game. A player loads even its own, so that both have exactly the same state.
    pub(super) fn load(&mut self, game: Checkpoint) -> Result<(), Failure> {
        self.phase = Phase::Loading(Box::new(Loader::new(game)?));
        Ok(())
    }

    /// Makes the agreed game the confirmed one.
    pub(super) fn adopt(&mut self, game: OnlineGame) -> Result<(), Failure> {
        if game.id == self.game.id {
            // Until the first round, a guest could claim to be further on in a game of its own making.
            let is_same = game.host_side == self.game.host_side
                && game.session.game().seed() == self.confirmed().game().seed()
                && game.session.game().setup() == self.confirmed().game().setup();
            if !is_same {
                return Err(Failure::BadPlayer);
            }
            self.own_presses = self.own_presses.after(&game, self.side())?;
            if std::mem::take(&mut self.has_desynced) {
                self.own_presses = OwnPresses::new(&game, self.side());
            }
            self.game = game;
        } else {
            self.replace_game(game);
        }
        self.is_returning = false;
        self.phase = Phase::Lobby;
        Ok(())
    }

    fn replace_game(&mut self, game: OnlineGame) {
        self.report_end();
        if self.game.is_under_way() {
            self.events.push(Event::Abandoned(self.confirmed().replay()));
        }
        if self.seat == Seat::Host && self.game.is_over() {
            self.last_ended = Checkpoint::of(&self.game).ok();
        }
        self.game = game;
        self.news = News::default();
        self.own_presses = OwnPresses::new(&self.game, self.side());
        self.is_returning = false;
        self.has_desynced = false;
        self.has_reported_end = false;
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.is_ready = false;
        self.is_partner_ready = false;
    }

    fn new_id(&mut self) -> u64 {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }
}
