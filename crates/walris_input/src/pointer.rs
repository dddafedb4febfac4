//! Makes clicks of the mouse's and the touch screen's events.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use crate::Click;

/// Where the pointer is, and where its button went down.
#[derive(Default)]
pub(crate) struct Pointer {
    position: Option<Vec2>,
    pressed_at: Option<Vec2>,
}

impl Pointer {
    /// Follows one event, and returns the click that it completes.
    pub fn follow(&mut self, event: &WindowEvent) -> Option<Click> {
        match event {
            WindowEvent::CursorMoved(moved) => self.position = Some(moved.position),
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                if !input.state.is_pressed() {
                    return self.release(input.window, false);
                }
                self.pressed_at = self.position;
            }
            WindowEvent::TouchInput(touch) => {
                self.position = Some(touch.position);
                match touch.phase {
                    TouchPhase::Started => self.pressed_at = self.position,
                    TouchPhase::Ended => return self.release(touch.window, true),
                    TouchPhase::Moved | TouchPhase::Canceled => {}
                }
            }
            _ => {}
        }
        None
    }

    fn release(&mut self, window: Entity, is_touch: bool) -> Option<Click> {
        Some(Click { window, from: self.pressed_at.take()?, to: self.position?, is_touch })
    }
}
