//! A bot that plays Walris: pure, deterministic and in whole numbers.
//!
//! A [`Bot`] looks at a game before each tick and may offer one steering function. It sees what a
//! player sees, and its moves wait behind a person's.
//!
//! ```
//! use walris_bot::{Bot, Pace};
//! use walris_core::{Function, PerSide, Queue, Session, Setup};
//!
//! let mut session = Session::new(Setup::default(), 7);
//! let mut bot = Bot::new(PerSide { left: true, right: true }, Pace::FlatOut);
//!
//! let mut queue = Queue::default();
//! queue.press(Function::Pause); // A new game is paused.
//! for _ in 0..6000 {
//!     if let Some((side, steer)) = bot.think(session.game()) {
//!         queue.offer(side, steer);
//!     }
//!     session.tick(&mut queue);
//! }
//! assert!(session.game().walls() >= 10);
//! ```

mod adviser;
mod board;
mod bot;
mod budget;
mod clock;
mod drill;
mod opening;
mod pace;
mod piece;
mod pilot;
mod reach;
mod route;
mod search;
mod sight;
mod weights;

pub use bot::Bot;
pub use drill::Drill;
pub use pace::Pace;
pub use weights::{Term, Weights};
