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
//!
//! This crate may use `walris_core`, and no engine, disk or clock.
//!
//! # Features
//!
//! `reflect`, which is off by default, derives `bevy_reflect::Reflect` for [`Pace`], so that a
//! reflected Bevy component can hold one.
//!
//! # Stability
//!
//! Within one release, the same games get the same moves on every platform. A later release may
//! play differently, so keep a [`Replay`](walris_core::Replay) of a game, and not just its seed.
//! Items that are hidden from these pages may change in any release.

mod adviser;
mod aim;
mod board;
mod bot;
mod budget;
mod drill;
mod observation;
mod opening;
mod pace;
mod par;
mod partner;
mod piece;
mod pilot;
mod reach;
mod route;
mod search;
mod timing;
mod weights;

pub use bot::Bot;
pub use pace::Pace;

// The game uses this to work out the daily game's par.
#[doc(hidden)]
pub use par::Par;

// Public only for `examples/tune.rs` and the tests. They may change in any release.
#[doc(hidden)]
pub use {
    drill::Drill,
    weights::{Term, Weights},
};
