//! How much a relay puts up with. `docs/dev/relay.md` states the defaults.

use std::time::{Duration, Instant};

/// So much a second on average, and up to `burst` at once.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    /// The average.
    pub per_second: u32,
    /// The most at once.
    pub burst: u32,
}

/// The limits of a relay, apart from a message's length, which the protocol sets.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Open connections of any kind.
    pub connections: usize,
    /// Rooms that somebody is in.
    pub rooms: usize,
    /// Watchers in one room.
    pub watchers: usize,
    /// Tries to join any room, by everyone together. This is what keeps codes from being guessed.
    pub joins: Rate,
    /// One client's messages.
    pub messages: Rate,
    /// The bytes of one client's messages.
    pub bytes: Rate,
    /// The bytes that may wait for one client to read them.
    pub queued_bytes: usize,
    /// The time for a request's headers, and again for a client's first message.
    pub greeting_time: Duration,
    /// The time that a client may be silent.
    pub idle_time: Duration,
    /// The time that an empty room keeps its seats, unless its place is needed.
    pub empty_time: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            connections: 6000,
            rooms: 500,
            watchers: 8,
            joins: Rate { per_second: 100, burst: 1000 },
            messages: Rate { per_second: 1200, burst: 2400 },
            bytes: Rate { per_second: 1 << 20, burst: 2 << 20 },
            queued_bytes: 2 << 20,
            greeting_time: Duration::from_secs(5),
            idle_time: Duration::from_secs(20),
            empty_time: Duration::from_secs(600),
        }
    }
}

/// Holds something to a [`Rate`].
#[derive(Debug)]
pub(crate) struct TokenBucket {
    rate: Rate,
    tokens: f64,
    filled_at: Instant,
}

impl TokenBucket {
    pub fn new(rate: Rate, now: Instant) -> Self {
        Self { rate, tokens: rate.burst.into(), filled_at: now }
    }

    /// Takes so many tokens, if there are enough.
    pub fn take(&mut self, count: usize, now: Instant) -> bool {
        let earned = (now - self.filled_at).as_secs_f64() * f64::from(self.rate.per_second);
        self.tokens = (self.tokens + earned).min(self.rate.burst.into());
        self.filled_at = now;
        if self.tokens < count as f64 {
            return false;
        }
        self.tokens -= count as f64;
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bucket_allows_its_burst_and_then_its_rate() {
        let start = Instant::now();
        let mut bucket = TokenBucket::new(Rate { per_second: 10, burst: 20 }, start);
        let mut taken_at = |seconds| {
            (0..100).filter(|_| bucket.take(1, start + Duration::from_secs(seconds))).count()
        };
        assert_eq!([0, 0, 1, 60].map(&mut taken_at), [20, 0, 10, 20]);
    }
}
