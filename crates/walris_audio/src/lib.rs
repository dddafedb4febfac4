//! The synthesiser: every effect and all music, made from [`Note`]s as they are played.
//!
//! One endless [`Mixer`] plays everything. So no entity is spawned for a sound, nothing piles up
//! when there is no sound device, and one limiter keeps the sum from clipping.
//!
//! A game plays effects through the [`Sound`] resource, and puts a [`Soundtrack`] on its board.
//!
//! This crate may use `walris_core` and Bevy's audio, and no renderer, input or storage. It serves
//! the Walris program alone and promises no stable interface, except for [`Volumes`].

pub mod jingles;
mod mixer;
mod note;
#[cfg(feature = "output")]
mod output;
mod plugin;
mod volumes;

pub use mixer::{Mixer, Music, Sound, Tune};
pub use note::{Note, SAMPLE_RATE, Timbre};
pub use plugin::{SoundPlugin, Soundtrack};
pub use volumes::Volumes;
