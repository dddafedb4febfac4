//! The messages that wait for one client. Adding one never waits, so a slow reader holds nobody up.

use std::sync::Arc;

use axum::body::Bytes;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, SetOnce};
use walris_net::wire::Refusal;

/// What a waiting message takes up beyond its bytes. Without it, empty ones could pile up for ever.
const OVERHEAD: usize = 128;

/// A queue that holds at most so many bytes.
pub fn outbox(most_bytes: usize) -> (Outbox, Inbox) {
    let (sender, messages) = unbounded_channel();
    let refusal = Arc::new(SetOnce::new());
    let free_bytes = Arc::new(Semaphore::new(most_bytes));
    (Outbox { sender, free_bytes, refusal: Arc::clone(&refusal) }, Inbox { messages, refusal })
}

/// The room's end of the queue.
#[derive(Debug)]
pub struct Outbox {
    sender: UnboundedSender<(Bytes, OwnedSemaphorePermit)>,
    /// A permit for each byte.
    free_bytes: Arc<Semaphore>,
    refusal: Arc<SetOnce<Refusal>>,
}

impl Outbox {
    /// Queues a message, or refuses the client if there is no room for it.
    pub(crate) fn send(&self, bytes: Bytes) {
        // A message that followed a lost one would make no sense.
        if self.refusal.initialized() {
            return;
        }
        match Arc::clone(&self.free_bytes).try_acquire_many_owned((bytes.len() + OVERHEAD) as u32) {
            Ok(permit) => _ = self.sender.send((bytes, permit)),
            Err(_) => self.refuse(Refusal::TooSlow),
        }
    }

    /// Has the client's connection closed, ahead of anything that is queued.
    pub(crate) fn refuse(&self, refusal: Refusal) {
        _ = self.refusal.set(refusal);
    }
}

/// The connection's end of the queue.
#[derive(Debug)]
pub struct Inbox {
    messages: UnboundedReceiver<(Bytes, OwnedSemaphorePermit)>,
    refusal: Arc<SetOnce<Refusal>>,
}

impl Inbox {
    /// The next message, if one is waiting.
    pub fn try_next(&mut self) -> Option<Bytes> {
        self.messages.try_recv().ok().map(|(bytes, _)| bytes)
    }

    /// The next message, or `None` once the client is out of its room.
    pub(crate) async fn next(&mut self) -> Option<Bytes> {
        self.messages.recv().await.map(|(bytes, _)| bytes)
    }

    /// Set when the connection must close.
    pub fn refusal(&self) -> Arc<SetOnce<Refusal>> {
        Arc::clone(&self.refusal)
    }
}
