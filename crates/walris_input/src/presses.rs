//! The presses that wait for a reader, and the keys that are held down.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use crate::{InputPress, Source};

/// When play stops, the game's keys are ignored until none has been pressed for this long.
/// Otherwise a late press would choose a button or type into a name.
const INPUT_GRACE: Duration = Duration::from_millis(500);

/// Whether a bound press goes to the game or to the panel. The panel on screen sets this.
#[derive(Resource, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[reflect(Resource)]
pub enum InputMode {
    /// The game takes every bound press. No panel is showing, or only a caption.
    #[default]
    Play,
    /// A panel is showing, and the game's own keys still work.
    Menu,
    /// A panel takes every press, as when a name is typed.
    Modal,
}

/// This frame's presses, and what is held down.
#[derive(Resource, Reflect, Clone, Debug, Default)]
#[reflect(opaque, Resource, Clone, Debug)]
pub struct Presses {
    /// Presses that have not been offered to any reader yet.
    waiting: VecDeque<InputPress>,
    /// Presses on offer in this frame.
    offered: Vec<InputPress>,
    held: Vec<InputPress>,
    /// No tick has run since a press was last offered, so its effect is still to come.
    awaits_tick: bool,
    /// The time since a game was last running or its keys were last tapped, if one ever ran.
    since_play: Option<Duration>,
    /// Whether a text field of the host app has the keyboard, so that keys are ignored here.
    pub host_has_keyboard: bool,
    /// The box around the panel's buttons, in window pixels. A finger that lands in it steers
    /// nothing.
    pub panel_rect: Rect,
    /// Whether the latest press came from a pad or a touch screen, whose player has no letter keys.
    lacks_keyboard: bool,
}

impl Presses {
    /// Whether the latest of this frame's presses came from a finger, if there are any.
    pub(crate) fn latest_is_touch(&self) -> Option<bool> {
        self.offered.last().map(|press| press.source.is_touch())
    }

    /// Offers each of this frame's presses in order, and removes those that `take` says it took.
    pub fn take(&mut self, mut take: impl FnMut(&InputPress) -> bool) {
        self.offered.retain(|press| !take(press));
    }

    /// The presses that have not been released, oldest first.
    pub fn held(&self) -> &[InputPress] {
        &self.held
    }

    /// Whether a key or button is down.
    pub fn is_held(&self, source: Source) -> bool {
        self.held.iter().any(|press| press.source == source)
    }

    /// Whether the latest press came from a pad or a touch screen, whose player has no letter keys.
    pub fn lacks_keyboard(&self) -> bool {
        self.lacks_keyboard
    }

    /// Whether play stopped so recently that the players may not have noticed.
    pub fn is_in_grace(&self) -> bool {
        self.since_play.is_some_and(|time| time < INPUT_GRACE)
    }

    /// Begins the grace again, because a player is still steering a game that has stopped.
    pub fn extend_grace(&mut self) {
        self.since_play = Some(Duration::ZERO);
    }

    /// Adds a press of something that cannot be held.
    pub(crate) fn tap(&mut self, press: InputPress) {
        self.waiting.push_back(press);
    }

    /// Whether presses are waiting for a later frame.
    pub fn has_backlog(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub(crate) fn press(&mut self, press: InputPress) {
        self.release(|source| source == press.source);
        self.held.push(press.clone());
        self.waiting.push_back(press);
    }

    pub(crate) fn release(&mut self, mut is_released: impl FnMut(Source) -> bool) {
        self.held.retain(|press| !is_released(press.source));
    }

    /// How many waiting presses can be offered in this frame.
    ///
    /// Under a panel they go one at a time, since each may close it and change what the next means.
    fn count_to_offer(&self, mode: InputMode) -> usize {
        if mode == InputMode::Play {
            return self.waiting.len();
        }
        if self.awaits_tick || self.waiting.is_empty() {
            return 0;
        }
        // Typing closes no panel, so a fast typist need not wait a frame for each letter.
        let only_types = |press: &&InputPress| {
            mode == InputMode::Modal
                && press.nav().is_none()
                && matches!(press.source, Source::Key(_))
        };
        self.waiting.iter().take_while(only_types).count().max(1)
    }
}

/// Chooses the presses that this frame's readers are offered.
pub(crate) fn offer_waiting(
    mut presses: ResMut<Presses>,
    mode: Res<InputMode>,
    time: Res<Time<Real>>,
    game_time: Res<Time<Virtual>>,
) {
    if game_time.is_paused() {
        // The host app has stopped time for a menu of its own, which keys and pads are meant for.
        // Clicks are kept, since their position shows whether they are for our panel. No tick runs
        // while time is stopped, so they must not wait for one.
        presses.waiting.retain(|press| matches!(press.source, Source::Click(_)));
        presses.awaits_tick = false;
    }
    if *mode != InputMode::Play {
        // A frame with a press in it does not count toward `INPUT_GRACE`, however long it took.
        if presses.waiting.is_empty()
            && let Some(since_play) = &mut presses.since_play
        {
            *since_play += time.delta();
        }
    } else if !time.delta().is_zero() {
        // The first frame, whose delta is zero, is in `Play` only because it has no panel yet.
        presses.since_play = Some(Duration::ZERO);
    }

    let count = presses.count_to_offer(*mode);
    presses.offered = presses.waiting.drain(..count).collect();
    if let Some(latest) = presses.offered.last() {
        presses.lacks_keyboard = latest.source.is_touch() || latest.button().is_some();
        presses.awaits_tick = true;
    }
}

pub(crate) fn note_tick(mut presses: ResMut<Presses>) {
    presses.awaits_tick = false;
}
