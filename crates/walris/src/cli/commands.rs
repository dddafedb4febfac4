//! The commands. Only those that play a game write a file unasked.

mod bot;
mod check;
mod position;
mod scores;
mod simulate;
mod verify;
mod wrung;

pub use bot::bot;
pub use check::check;
pub use scores::scores;
pub use simulate::simulate;
pub use verify::verify;
pub use wrung::wrung;
