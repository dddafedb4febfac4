//! What carries a client's messages. A desktop and a browser each have their own.

use super::client::Client;

/// A way to one room of a relay, which comes back by itself after a drop.
pub trait Transport: Send + Sync {
    /// Hands the client what has arrived, and sends what it has to say. It never waits.
    ///
    /// Call it before and after each tick. The first call connects.
    fn exchange(&mut self, client: &mut Client);

    /// Sends the client's last messages, and hangs up.
    fn close(&mut self, client: &mut Client);
}
