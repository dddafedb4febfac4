//! One press of a key or a button, and who may take it.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use walris_core::Key;

use super::PadButton;

/// How long after play stops that steering presses still count as meant for the game.
const AFTERSHOCK: Duration = Duration::from_millis(500);

/// The physical thing that is held down. Unlike a character, it is the same at press and release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// A key, by position.
    Key(KeyCode),
    /// A pad's button.
    Button(Entity, PadButton),
    /// A pad's stick, pushed as if it were this button of the d-pad.
    Stick(Entity, PadButton),
}

/// A press.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stroke {
    /// What went down.
    pub source: Source,
    /// The bindings that a key may stand for, the likeliest first.
    pub keys: Vec<Key>,
    /// What a key types.
    pub text: String,
}

/// What a stroke means to a panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    /// Move the focus by this many columns and rows.
    Move(i8, i8),
    /// Press the button that has the focus.
    Confirm,
    /// Leave.
    Back,
}

impl Stroke {
    /// The pad and the button, if it came from a pad.
    pub fn button(&self) -> Option<(Entity, PadButton)> {
        match self.source {
            Source::Key(_) => None,
            Source::Button(pad, button) | Source::Stick(pad, button) => Some((pad, button)),
        }
    }

    /// Whether it is the key at this position.
    pub fn is_key(&self, code: KeyCode) -> bool {
        self.source == Source::Key(code)
    }

    /// Its meaning in a panel. These cannot be rebound, so a panel is always within reach.
    pub fn nav(&self) -> Option<Nav> {
        let key = if let Source::Key(code) = self.source { Some(code) } else { None };
        Some(match (key, self.button().map(|(_, button)| button)) {
            (Some(KeyCode::ArrowUp), _) | (_, Some(PadButton::Up)) => Nav::Move(0, -1),
            (Some(KeyCode::ArrowDown), _) | (_, Some(PadButton::Down)) => Nav::Move(0, 1),
            (Some(KeyCode::ArrowLeft), _) | (_, Some(PadButton::Left)) => Nav::Move(-1, 0),
            (Some(KeyCode::ArrowRight | KeyCode::Tab), _) | (_, Some(PadButton::Right)) => {
                Nav::Move(1, 0)
            }
            (Some(KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space), _)
            | (_, Some(PadButton::A)) => Nav::Confirm,
            (Some(KeyCode::Escape), _) | (_, Some(PadButton::B)) => Nav::Back,
            _ => return None,
        })
    }
}

/// Who is listening. The panel on screen sets it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InputMode {
    /// No panel is showing.
    #[default]
    Play,
    /// A panel is showing, and the game's keys still work.
    Menu,
    /// A panel takes everything, as when a name is typed.
    Modal,
}

/// This frame's presses, and what is held down.
#[derive(Resource, Default)]
pub struct Strokes {
    waiting: VecDeque<Stroke>,
    fresh: Vec<Stroke>,
    held: Vec<Stroke>,
    /// No tick has run since the last stroke was let through, so its effect is still to come.
    unsettled: bool,
    since_play: Option<Duration>,
    /// A text field of the app's own has the keyboard.
    pub(crate) is_keyboard_lent: bool,
}

impl Strokes {
    /// Offers each of this frame's strokes in order, and removes those that `take` says it took.
    pub fn take(&mut self, mut take: impl FnMut(&Stroke) -> bool) {
        self.fresh.retain(|stroke| !take(stroke));
    }

    /// Takes Escape if no panel is there to, and says whether it was pressed.
    pub fn take_escape(&mut self, mode: InputMode) -> bool {
        let before = self.fresh.len();
        self.take(|stroke| mode == InputMode::Play && stroke.is_key(KeyCode::Escape));
        self.fresh.len() < before
    }

    /// The strokes that have not been released, oldest first.
    pub fn held(&self) -> &[Stroke] {
        &self.held
    }

    /// Whether a key or button is down.
    pub fn is_held(&self, source: Source) -> bool {
        self.held.iter().any(|stroke| stroke.source == source)
    }

    /// Whether play stopped so recently that the players may not have noticed.
    pub(super) fn in_aftershock(&self) -> bool {
        self.since_play.is_some_and(|time| time < AFTERSHOCK)
    }

    pub(super) fn press(&mut self, stroke: Stroke) {
        self.release(|source| source == stroke.source);
        self.held.push(stroke.clone());
        self.waiting.push_back(stroke);
    }

    pub(super) fn release(&mut self, mut is_released: impl FnMut(Source) -> bool) {
        self.held.retain(|stroke| !is_released(stroke.source));
    }
}

/// Lets strokes through: all of them in play, but one at a time under a panel, because each may
/// close it and so change what the next one means.
pub(super) fn release(
    mut strokes: ResMut<Strokes>,
    mode: Res<InputMode>,
    time: Res<Time<Real>>,
    game_time: Res<Time<Virtual>>,
) {
    let Strokes { waiting, fresh, unsettled, since_play, .. } = &mut *strokes;
    fresh.clear();
    if game_time.is_paused() {
        // The app has stopped time for a menu of its own, which these presses are meant for.
        waiting.clear();
    }
    if *mode == InputMode::Play {
        // The first frame has no panel yet, but nobody was playing in it.
        *since_play = (!time.delta().is_zero()).then_some(Duration::ZERO);
        fresh.extend(waiting.drain(..));
    } else {
        *since_play = since_play.map(|since| since + time.delta());
        if !*unsettled {
            // Typing closes no panel, so a fast typist need not wait a frame for each letter.
            let only_types = |stroke: &&Stroke| {
                *mode == InputMode::Modal && stroke.nav().is_none() && stroke.button().is_none()
            };
            let typing = waiting.iter().take_while(only_types).count();
            fresh.extend(waiting.drain(..typing.max(1).min(waiting.len())));
        }
    }
    *unsettled |= !fresh.is_empty();
}

pub(super) fn settle(mut strokes: ResMut<Strokes>) {
    strokes.unsettled = false;
}
