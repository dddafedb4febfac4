//! A board that shows an online game. It is public only for the Walris program, and may change.

use std::time::Duration;

use bevy::prelude::*;
use walris_core::{PerSide, Session, Side, Signal, TickEvent};

/// How long a signal shows.
const SIGNAL_SHOWS: Duration = Duration::from_millis(1500);
/// A signal that follows the last one sooner than this is dropped, so that nobody can make a din.
const SIGNAL_GAP: Duration = Duration::from_millis(350);

/// On a [`Board`](crate::Board) whose game is played elsewhere, and may be rolled back.
///
/// The board plays no tick of its own, and leaves its queue to whoever calls [`show`](Self::show).
#[derive(Component, Reflect, Clone, Debug, Default)]
#[reflect(opaque, Component, Clone, Debug)]
pub struct Remote {
    /// The side that is steered from here. A watcher has none.
    pub side: Option<Side>,
    /// Who plays.
    pub names: PerSide<String>,
    /// The seconds that are left of the countdown before play starts.
    pub count: Option<u64>,
    /// The key and the name of each signal.
    pub signal_keys: Vec<(String, String)>,
    pub(crate) next: Option<Session>,
    pub(crate) events: Vec<TickEvent>,
    /// Each side's latest signal, and its age.
    signals: PerSide<Option<(Signal, Duration)>>,
    is_released: bool,
}

/// Where [`Remote::show`] is called: when a tick's input is in the queue, and before the tick is played.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RemoteSystems;

/// A side of a [`Remote`] board gave a signal.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signalled {
    /// The board.
    pub board: Entity,
    /// Who gave it.
    pub side: Side,
    /// Which.
    pub signal: Signal,
}

impl Remote {
    /// Hands over the game that the board shows in this tick, and the events to send as messages.
    pub fn show(&mut self, session: Session, events: Vec<TickEvent>) {
        self.next = Some(session);
        self.events = events;
        self.is_released = false;
    }

    /// Lets the board play its own ticks, until [`show`](Self::show) is called again.
    pub fn release(&mut self) {
        self.is_released = true;
    }

    /// Whether the board leaves this tick to [`show`](Self::show).
    pub fn is_in_charge(&self) -> bool {
        !self.is_released || self.next.is_some()
    }

    /// Shows and sounds a signal.
    pub fn signal(&mut self, side: Side, signal: Signal) {
        if self.signals[side].is_none_or(|(_, age)| age >= SIGNAL_GAP) {
            self.signals[side] = Some((signal, Duration::ZERO));
        }
    }

    /// The signal that shows for a side.
    pub fn signal_of(&self, side: Side) -> Option<Signal> {
        self.signals[side].map(|(signal, _)| signal)
    }
}

pub(crate) fn age_signals(
    time: Res<Time>,
    mut boards: Query<(Entity, &mut Remote)>,
    mut signalled: MessageWriter<Signalled>,
) {
    for (board, mut remote) in &mut boards {
        for side in Side::BOTH {
            let Some((signal, age)) = remote.signals[side] else { continue };
            if age.is_zero() {
                signalled.write(Signalled { board, side, signal });
            }
            remote.signals[side] =
                if age < SIGNAL_SHOWS { Some((signal, age + time.delta())) } else { None };
        }
    }
}
