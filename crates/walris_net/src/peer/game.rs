//! The game that two players share: a session, and the moves that wait for it.

use std::collections::VecDeque;
use std::hash::Hasher;

use fnv::FnvHasher;
use walris_core::{Function, PerSide, Queue, Session, Setup, Side, Snapshot, State, Steer};

use super::merge::Merge;
use super::news::News;
use super::press::Press;
use crate::wire::Seat;

/// The game that a host chooses.
#[derive(Clone, Debug)]
pub struct Offer {
    /// The configuration, the patterns, and the mode or the stage.
    pub setup: Setup,
    /// The seed of the patterns.
    pub seed: u64,
    /// The side that the host steers. The guest has the other.
    pub host_side: Side,
}

/// A session that is driven by both sides' presses. The same frames give the same game on every client.
#[derive(Clone, Debug)]
pub struct OnlineGame {
    /// Tells this game from the others in its room.
    pub(crate) id: u64,
    pub(crate) host_side: Side,
    /// How many frames it has played, in all rounds. Of two confirmed copies, the one with more is further on.
    pub(crate) frames: u64,
    pub(crate) session: Session,
    pub(crate) merge: Merge,
    /// Empty between frames. It is kept so that a frame allocates nothing.
    pub(crate) queue: Queue,
}

/// An [`OnlineGame`] between two frames, to go back to.
#[derive(Clone, Debug)]
pub struct Moment {
    frames: u64,
    session: Snapshot,
    merge: Merge,
}

impl OnlineGame {
    /// A paused game that has not begun.
    pub fn new(id: u64, offer: &Offer) -> Self {
        Self {
            id,
            host_side: offer.host_side,
            frames: 0,
            session: Session::new(offer.setup.clone(), offer.seed),
            merge: Merge::new(VecDeque::new(), PerSide::default(), 0),
            queue: Queue::default(),
        }
    }

    /// The game and its recording.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The side that a seat steers.
    pub fn side_of(&self, seat: Seat) -> Side {
        match seat {
            Seat::Host => self.host_side,
            Seat::Guest => self.host_side.other(),
        }
    }

    /// Lets one tick pass, with these presses.
    pub fn play_frame(&mut self, presses: PerSide<Press>) {
        self.begin_frame(presses);
        self.session.tick(&mut self.queue);
    }

    /// As [`play_frame`](Self::play_frame), for the game on screen: what happens goes into `news`.
    pub fn show_frame(&mut self, presses: PerSide<Press>, news: &mut News) {
        self.begin_frame(presses);
        self.session.tick_and_report(&mut self.queue, |tick, event| news.add(tick, event));
    }

    fn begin_frame(&mut self, presses: PerSide<Press>) {
        self.merge.feed(presses, self.session.game(), &mut self.queue);
        self.frames = self.frames.saturating_add(1);
    }

    /// The game as it is now.
    pub fn moment(&self) -> Moment {
        Moment { frames: self.frames, session: self.session.snapshot(), merge: self.merge.clone() }
    }

    /// Goes back to a moment of this game's own past.
    pub fn restore(&mut self, moment: &Moment) {
        self.frames = moment.frames;
        self.session.restore(&moment.session);
        self.merge.clone_from(&moment.merge);
    }

    pub(crate) fn pause(&mut self) {
        self.queue.interrupt();
        self.session.tick(&mut self.queue);
    }

    pub(crate) fn is_over(&self) -> bool {
        self.session.state() == State::Over
    }

    pub(crate) fn is_under_way(&self) -> bool {
        self.session.game().ticks() > 0 && !self.is_over()
    }

    /// All that a side has steered, in order, played or waiting.
    pub(crate) fn steers_of(&self, side: Side) -> Vec<Steer> {
        let mut steers = Vec::new();
        for event in &self.session.replay().script.events {
            if let Function::Steer(its, steer) = event.function
                && its == side
            {
                steers.push(steer);
            }
        }
        let waiting = self.merge.waiting.iter().filter(|(its, _)| *its == side);
        steers.extend(waiting.filter_map(|(_, press)| press.steer()));
        steers
    }

    /// A hash of the score, the tiles and the shapes. `Hash` would not do, since it differs between 32-bit and 64-bit machines.
    pub(crate) fn checksum(&self) -> u64 {
        let mut hasher = FnvHasher::default();
        let mut add = |numbers: &[i64]| {
            for number in numbers {
                hasher.write(&number.to_le_bytes());
            }
        };
        let game = self.session.game();
        add(&[game.ticks() as i64, game.score(), game.walls() as i64, game.state() as i64]);
        add(&[game.launch_speed().get().into(), game.teamwork().meter.into()]);
        for (cell, speed) in game.area().tiles() {
            add(&[cell.x.into(), cell.y.into(), speed.get().into()]);
        }
        for side in Side::BOTH {
            add(&[self.merge.moves[side] as i64]);
            let Some(shape) = game.shape(side) else { continue };
            add(&[shape.speed().get().into(), shape.progress().into()]);
            for cell in shape.cells() {
                add(&[cell.x.into(), cell.y.into()]);
            }
        }
        hasher.finish()
    }
}
