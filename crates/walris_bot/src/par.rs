//! The score to beat in a daily game.

use walris_core::{Daily, Function, PerSide, Queue, Session, State};

use crate::{Bot, Pace};

/// Works out a day's par: what the bot scores in both seats at its relaxed pace.
///
/// It plays the game a slice at a time, so that a window need not stop for it.
///
/// ```
/// let mut par = walris_bot::Par::new("2026-12-26".parse()?);
/// assert_eq!(par.advance(100), None);
/// assert!(par.advance(u32::MAX).is_some_and(|score| score > 0));
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Debug)]
pub struct Par {
    session: Session,
    queue: Queue,
    bot: Bot,
}

impl Par {
    /// The day's game, before its first tick.
    pub fn new(daily: Daily) -> Self {
        let mut queue = Queue::default();
        queue.press(Function::Pause);
        Self {
            session: Session::new(daily.setup(), daily.seed()),
            queue,
            bot: Bot::new(PerSide { left: true, right: true }, Pace::Relaxed),
        }
    }

    /// Plays up to `ticks` more ticks of the game, which has 18,000 at most. Returns the par once
    /// the game is over, and on every later call. How the ticks are sliced does not change it.
    pub fn advance(&mut self, ticks: u32) -> Option<i64> {
        for _ in 0..ticks {
            if self.session.state() == State::Over {
                break;
            }
            if let Some((side, steer)) = self.bot.think(self.session.game()) {
                self.queue.offer(side, steer);
            }
            self.session.tick(&mut self.queue);
        }
        if self.session.state() == State::Over { Some(self.session.game().score()) } else { None }
    }
}
