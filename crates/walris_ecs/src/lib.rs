//! Small ECS helpers that every engine crate of the workspace needs, and that know of no game.
//!
//! This crate may use Bevy's ECS and app, and no renderer, window or device. It serves the Walris
//! program alone and promises no stable interface.

mod app;
mod best_score;
mod game_systems;
mod part;
mod tick;

pub use app::{add_once, run_on_one_thread};
pub use best_score::BestScore;
pub use game_systems::GameSystems;
pub use part::{PartPlugin, part_of};
pub use tick::{TickSystems, choose_tick_schedule, tick_schedule};
