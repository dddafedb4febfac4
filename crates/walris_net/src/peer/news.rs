//! What a player is yet to see and hear of the game. A rollback repeats none of it.

use std::collections::VecDeque;
use std::mem::{Discriminant, discriminant};

use walris_core::{Side, Steer, TickEvent};

use super::packet::PREDICTION_WINDOW;

/// An event that a rollback puts off by up to so many ticks is still the same one.
const MEMORY: u64 = PREDICTION_WINDOW as u64;
/// The most events that wait to be taken. A bot never takes any.
const MOST_FRESH: usize = 256;

/// An event without the details that a rollback may change, such as the row where a shape lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Kind(Discriminant<TickEvent>, Option<Side>, Option<Steer>);

impl Kind {
    fn of(event: &TickEvent) -> Self {
        let (side, steer) = match *event {
            TickEvent::Launched(side)
            | TickEvent::Rescued(side)
            | TickEvent::Stepped(side)
            | TickEvent::Collided(side)
            | TickEvent::Missed(side, _) => (Some(side), None),
            TickEvent::Steered(steered) => (Some(steered.side), Some(steered.steer)),
            TickEvent::Disintegrated(shape) => (Some(shape.side()), None),
            TickEvent::Collapsed(_) | TickEvent::LaunchSpeedRaised(_) => (None, None),
        };
        Self(discriminant(event), side, steer)
    }
}

/// Passes each event of a game on once, however often its tick is played.
#[derive(Debug, Default)]
pub struct News {
    fresh: Vec<TickEvent>,
    /// The events of the last few ticks, oldest first, each with its tick.
    recent: VecDeque<(u64, Kind)>,
    /// Events that were passed on, and then rolled back. Each suppresses the next event of its kind.
    undone: Vec<(u64, Kind)>,
}

impl News {
    /// The game has gone back to just after this tick.
    pub fn roll_back(&mut self, tick: u64) {
        while let Some(event) = self.recent.pop_back_if(|(its, _)| *its > tick) {
            self.undone.push(event);
        }
        self.undone.sort_by_key(|(tick, _)| *tick);
    }

    /// Something has happened in this tick.
    pub fn add(&mut self, tick: u64, event: TickEvent) {
        let is_old = |its: u64| its + MEMORY < tick;
        while self.recent.pop_front_if(|(its, _)| is_old(*its)).is_some() {}
        self.undone.retain(|(its, _)| !is_old(*its));

        let kind = Kind::of(&event);
        self.recent.push_back((tick, kind));
        if let Some(index) = self.undone.iter().position(|(_, its)| *its == kind) {
            self.undone.remove(index);
        } else if self.fresh.len() < MOST_FRESH {
            self.fresh.push(event);
        }
    }

    /// The events that have not been passed on yet.
    pub fn take(&mut self) -> Vec<TickEvent> {
        std::mem::take(&mut self.fresh)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MISS: TickEvent = TickEvent::Missed(Side::Left, 5);

    fn after_an_undone_miss() -> News {
        let mut news = News::default();
        news.add(100, MISS);
        assert_eq!(news.take(), [MISS]);
        news.roll_back(90);
        news
    }

    #[test]
    fn an_event_that_is_played_again_is_no_news_even_if_it_has_moved() {
        for tick in [91, 100, 100 + MEMORY] {
            let mut news = after_an_undone_miss();
            news.add(tick, TickEvent::Missed(Side::Left, 6));
            news.roll_back(90);
            news.add(tick, MISS);
            assert_eq!(news.take(), []);
        }
    }

    #[test]
    fn what_only_the_rollback_brought_about_is_news() {
        let mut news = after_an_undone_miss();
        let partners = TickEvent::Missed(Side::Right, 5);
        for event in [partners, MISS, MISS] {
            news.add(95, event);
        }
        assert_eq!(news.take(), [partners, MISS]);
    }

    #[test]
    fn a_wrong_prediction_does_not_silence_a_much_later_event() {
        let mut news = after_an_undone_miss();
        news.add(101 + MEMORY, MISS);
        assert_eq!(news.take(), [MISS]);
    }
}
