//! DreamKatz's rules, each as a strip of boards, and what holds in every game.

mod arcade;
mod boards;
mod extras;
mod greedy;
mod pinned;
mod play;
#[cfg(feature = "plugin")]
mod plugin;
mod properties;
mod spells;
mod story;
mod two_players;
