//! The rules of Walris: pure, seeded and in whole numbers, with no engine, disk or clock.
//!
//! Shapes fly in from both sides and break into tiles where they collide. A full column is a
//! wall: it scores the speeds that its tiles recorded, and is removed.
//!
//! A [`Session`] is the place to start. Put [`Function`]s in a [`Queue`] and let ticks pass:
//!
//! ```
//! use walris_core::{Config, Function, Queue, Session, Setup, Side, Steer, text};
//!
//! // An area of 8 × 2, and one pattern: an upright pair.
//! let config = Config::new(100, 8, 2, 20, 5)?;
//! let repertoire = text::read_shapes("0 0  0 1", config)?;
//! let mut session = Session::new(Setup::new(config, repertoire)?, 7);
//!
//! let mut queue = Queue::default();
//! queue.press(Function::Pause); // A new game is paused.
//! queue.press(Function::Steer(Side::Left, Steer::Accelerate));
//! for _ in 0..8 {
//!     session.tick(&mut queue);
//! }
//!
//! // The pairs met head on, at speeds 6 and 5, and each was a wall.
//! assert_eq!(session.game().walls(), 2);
//! assert_eq!(session.game().score(), 2 * 6 + 2 * 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Session::tick`] runs a tick's phases in order. An engine that wants to know what happened
//! calls them one by one, from [`Session::control`] to [`Session::collapse`].
//!
//! # Where to look
//!
//! | To | See |
//! | --- | --- |
//! | choose the area, the patterns and the mode | [`Setup`] |
//! | play | [`Session`], [`Queue`] |
//! | draw | [`Game`], [`Area`], [`Shape`] |
//! | play for a goal | [`Stage`] |
//! | keep a game, verify it or watch it | [`Replay`] |
//! | read the game's files | [`text`] |
//!
//! This crate may use `walris_assets` for the built-in files and `walris_text` for the wording of
//! errors. It uses no engine, disk or clock.
//!
//! # Features
//!
//! `reflect`, off by default, derives Bevy's `Reflect` on the types that a component may hold.
//! Plain data shows its fields. A type with invariants is opaque, so no inspector can break them.
//!
//! # Stability
//!
//! A setup, a seed and timed functions give the same game on every platform, and in every release
//! with the same [`Replay::RULES`].
//!
//! These may change in any release: the wording of errors, `Debug` output, the numbers that enums
//! cast to, the built-in demo and stages, and items that are hidden from these pages. A limit may widen, and
//! a reader may learn to accept more.

mod area;
mod built_in;
mod config;
mod control;
mod crew;
mod daily;
mod dealer;
mod demo;
mod function;
mod game;
mod keys;
mod mode;
mod online;
mod pattern;
mod queue;
mod repertoire;
mod replay;
mod replay_cursor;
mod script;
mod session;
mod setup;
mod shape;
mod side;
mod speed;
mod stage;
mod state;
mod teamwork;
pub mod text;
mod top_ten;

pub use area::{Area, Wall};
pub use config::{Config, OutOfRange};
pub use control::Control;
pub use crew::Crew;
#[doc(hidden)]
pub use daily::Daily;
pub use function::{Function, Steer};
pub use game::{Collapse, Fate, Flight, Game, Launch, Steered, Tally};
pub use keys::{Key, KeyConflict, Keys, NamedKey};
pub use mode::{Ending, Mode, UnknownMode};
#[doc(hidden)]
pub use online::{Signal, TickEvent};
pub use pattern::{Cell, Pattern, PatternError};
pub use queue::Queue;
#[doc(hidden)]
pub use queue::QueuedInput;
pub use repertoire::{Repertoire, SetupError};
pub use replay::{Outcome, Replay};
#[doc(hidden)]
pub use replay_cursor::ReplayCursor;
pub use script::{Event, Script};
pub use session::Session;
#[doc(hidden)]
pub use session::Snapshot;
pub use setup::Setup;
pub use shape::Shape;
pub use side::{PerSide, Side};
pub use speed::Speed;
pub use stage::{Feat, Goal, Stage, StageLimit, Stars};
pub use state::State;
pub use teamwork::Teamwork;
pub use top_ten::{Entry, TopTen};
