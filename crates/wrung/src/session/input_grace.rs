//! Ignores the action button just after a round ends, so that a late tap does not skip the result.

use std::time::Duration;

/// How long the action button must rest after a round or a game has ended.
const INPUT_GRACE: Duration = Duration::from_millis(600);

/// The time for which the action button has still to rest.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct InputGrace(Duration);

impl InputGrace {
    pub fn restart(&mut self) {
        self.0 = INPUT_GRACE;
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.0 = self.0.saturating_sub(elapsed);
    }

    pub fn is_over(self) -> bool {
        self.0.is_zero()
    }
}
