//! What a session does as time passes. It reads no clock: its front end tells it the time.

use std::time::Duration;

use super::{Progress, Session};

impl Session {
    /// Lets real time pass, which autosaves a turn that has waited three seconds.
    ///
    /// Call it before passing on keys, and also while no key comes. It returns whether
    /// [`screen`](Self::screen) has changed, as it does when autosaving fails or works again.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        // A front end drops presses during a fall, so that time does not count toward the grace.
        if !self.has_frames() {
            self.input_grace.advance(elapsed);
        }
        let Progress::Playing(playing) = &mut self.progress else { return false };
        let had_failed = playing.has_autosave_failed();
        playing.advance(elapsed);
        playing.has_autosave_failed() != had_failed
    }

    /// The longest that a front end may sleep before it calls [`advance`](Self::advance) again.
    /// With `None` it may sleep until the next key.
    pub fn time_to_autosave(&self) -> Option<Duration> {
        match &self.progress {
            Progress::Playing(playing) => playing.time_to_autosave(),
            Progress::Naming(_) | Progress::Ended(_) => None,
        }
    }

    /// Autosaves at once, for a front end that is about to be suspended.
    pub fn autosave(&mut self) {
        if let Progress::Playing(playing) = &mut self.progress {
            playing.autosave();
        }
    }
}
