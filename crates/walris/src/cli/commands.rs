//! The commands. Only those that play a game write a file unasked.

mod backup;
mod bot;
mod bot_online;
mod check;
mod daily;
mod host;
mod position;
mod scores;
mod simulate;
mod stages;
mod verify;
mod wrung;

pub use backup::{export, import};
pub use bot::bot;
pub use bot_online::bot_online;
pub use check::check;
pub use daily::describe_daily;
pub use host::host;
pub use scores::scores;
pub use simulate::simulate;
pub use stages::{find_stage, stages, verify_stage};
pub use verify::verify;
pub use wrung::wrung;
