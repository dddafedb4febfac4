//! Makes clicks of the mouse's and the touch screen's events.

use bevy::input::touch::TouchPhase;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use crate::Click;

/// Where the mouse is, and where its button and each finger went down.
#[derive(Default)]
pub(crate) struct Pointer {
    position: Option<Vec2>,
    pressed_at: Option<Vec2>,
    touched_at: HashMap<u64, Vec2>,
}

impl Pointer {
    /// Follows one event, and returns the click that it completes.
    pub fn follow(&mut self, event: &WindowEvent) -> Option<Click> {
        match event {
            WindowEvent::CursorMoved(moved) => self.position = Some(moved.position),
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                if !input.state.is_pressed() {
                    let from = self.pressed_at.take()?;
                    let to = self.position?;
                    return Some(Click { window: input.window, from, to, is_touch: false });
                }
                self.pressed_at = self.position;
            }
            WindowEvent::TouchInput(touch) => return self.follow_finger(touch),
            _ => {}
        }
        None
    }

    fn follow_finger(&mut self, touch: &TouchInput) -> Option<Click> {
        match touch.phase {
            TouchPhase::Started => _ = self.touched_at.insert(touch.id, touch.position),
            TouchPhase::Moved => {}
            TouchPhase::Canceled => _ = self.touched_at.remove(&touch.id),
            TouchPhase::Ended => {
                let from = self.touched_at.remove(&touch.id)?;
                let to = touch.position;
                return Some(Click { window: touch.window, from, to, is_touch: true });
            }
        }
        None
    }
}
