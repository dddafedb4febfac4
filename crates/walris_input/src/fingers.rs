//! Reads the fingers that steer a game. Each side has its own half of the window.

use bevy::input::touch::TouchPhase;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use walris_core::Side;

use crate::gesture::{Gesture, Stroke};
use crate::{InputMode, InputPress, Presses, Source};

/// A step of a drag is this part of the window's height. That is about a tile, so a shape follows its finger.
const STEP: f32 = 1.0 / 18.0;
/// The least length of a drag's step, in window pixels.
const SHORTEST_STEP: f32 = 20.0;

/// The fingers that are down, and what the game on screen makes of them.
#[derive(Resource, Reflect, Clone, Debug, Default)]
#[reflect(opaque, Resource, Clone, Debug)]
pub(crate) struct Fingers {
    strokes: HashMap<u64, Stroke>,
    /// The gestures that the game has a use for.
    pub known: Vec<Gesture>,
    /// With only one person playing, the whole window is theirs.
    pub lone_side: Option<Side>,
}

pub(crate) fn read(
    mut events: MessageReader<WindowEvent>,
    windows: Query<&Window>,
    mode: Res<InputMode>,
    mut fingers: ResMut<Fingers>,
    mut presses: ResMut<Presses>,
) {
    let Fingers { strokes, known, lone_side } = &mut *fingers;
    if *mode != InputMode::Play {
        strokes.clear();
    }
    for event in events.read() {
        let &WindowEvent::TouchInput(TouchInput { phase, position, window, id, .. }) = event else {
            continue;
        };
        if phase == TouchPhase::Started
            && *mode == InputMode::Play
            && !presses.panel_rect.contains(position)
            && let Ok(window) = windows.get(window)
        {
            let half = if position.x < window.width() / 2.0 { Side::Left } else { Side::Right };
            let step = SHORTEST_STEP.max(STEP * window.height());
            strokes.insert(id, Stroke::new(lone_side.unwrap_or(half), position, step));
        }
        if let Some(stroke) = strokes.get_mut(&id) {
            let mut gestures = stroke.move_to(position, known);
            if phase == TouchPhase::Ended && stroke.is_tap() {
                gestures.push(Gesture::Tap);
            }
            for gesture in gestures {
                let press = InputPress::of(Source::Finger { id, side: stroke.side, gesture });
                if gesture.is_swipe() {
                    presses.press(press);
                } else {
                    presses.tap(press);
                }
            }
        }
        if matches!(phase, TouchPhase::Ended | TouchPhase::Canceled) {
            strokes.remove(&id);
            presses.release(|held| matches!(held, Source::Finger { id: its, .. } if its == id));
        }
    }
}
