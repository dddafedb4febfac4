//! Scrolling a panel that is taller than the window, as one with large text or with buttons for fingers can be.
//!
//! The last row stays at the bottom, because it has the way out.

use bevy_egui::egui::{Context, Id, Key, Rect, pos2, vec2};
use walris_render::Tint;

use super::brush::Brush;
use crate::layout::{GAP, PanelLayout};

/// The width of the bar that shows which part is in view, at zoom 1.
const BAR_WIDTH: f32 = 6.0;

/// Where the parts of a panel are on screen.
pub(super) struct Scroll {
    /// The panel's outline, which is no taller than its room.
    pub frame: Rect,
    /// The part of the frame that the rows move in.
    view: Rect,
    /// How much taller than its frame the panel is.
    excess: f32,
    /// How far the rows have been dragged up, from 0 to `excess`.
    offset: f32,
    last_row: usize,
}

impl Scroll {
    /// For a panel that would like the outline `frame`.
    pub fn new(frame: Rect, room: Rect, layout: &PanelLayout, scale: f32) -> Self {
        let last_row = layout.rects.len().saturating_sub(1);
        let excess = frame.height() - room.height();
        if excess <= 1.0 {
            return Self { frame, view: Rect::EVERYTHING, excess: 0.0, offset: 0.0, last_row };
        }
        let frame = Rect::from_x_y_ranges(frame.x_range(), room.y_range());
        let last_top = layout.rects.last().and_then(|row| row.first()).map_or(0.0, Rect::top);
        let footer = (layout.size.y - last_top + GAP) * scale;
        let view = frame.with_min_y(frame.top() + GAP * scale).with_max_y(frame.bottom() - footer);
        Self { frame, view, excess, offset: 0.0, last_row }
    }

    /// Moves the rows with the pointer, the wheel, the page keys and the focus. Each panel remembers its own place.
    ///
    /// `focused` is the row of the widget that has the focus, and its place from the panel's corner.
    pub fn follow(&mut self, context: &Context, panel_id: &str, focused: Option<(usize, Rect)>) {
        // The pointer jumps to a finger that has just come down, and that is no drag.
        let moved = context.input(|input| {
            let is_dragging = input.pointer.primary_down() && !input.pointer.primary_pressed();
            let pages =
                input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32;
            let by_keys = pages * (self.frame.height() / 2.0);
            by_keys
                + input.smooth_scroll_delta.y
                + if is_dragging { input.pointer.delta().y } else { 0.0 }
        });
        let id = Id::new(("walris scroll", panel_id));
        let (old_offset, old_focus) =
            context.data(|data| data.get_temp(id)).unwrap_or((0.0_f32, None));
        let mut offset = old_offset - moved;
        if let Some((row, rect)) = focused
            && focused != old_focus
            && self.excess > 0.0
        {
            let rect = rect.translate(self.frame.min.to_vec2());
            // The last row never moves. Reaching it shows the text above it, which can have no focus.
            offset = if row == self.last_row && old_focus.is_some() {
                self.excess
            } else if row == self.last_row {
                0.0
            } else {
                offset.max(rect.bottom() - self.view.bottom()).min(rect.top() - self.view.top())
            };
        }
        self.offset = offset.clamp(0.0, self.excess);
        context.data_mut(|data| data.insert_temp(id, (self.offset, focused)));
    }

    /// Takes a widget's place from the panel's corner. Returns its place on screen, and what to clip it to.
    pub fn place(&self, row: usize, rect: Rect) -> (Rect, Rect) {
        let (lift, clip) = if row == self.last_row {
            (self.excess, Rect::EVERYTHING)
        } else {
            (self.offset, self.view)
        };
        (rect.translate(self.frame.min.to_vec2() - vec2(0.0, lift)), clip)
    }

    /// Draws a bar down the frame's right edge, if some rows are out of view.
    pub fn draw_bar(&self, brush: &Brush) {
        if self.excess == 0.0 {
            return;
        }
        let width = BAR_WIDTH * brush.scale;
        let shrink = self.view.height() / (self.view.height() + self.excess);
        let bar = Rect::from_min_size(
            pos2(self.view.right() - 2.5 * width, self.view.top() + self.offset * shrink),
            vec2(width, self.view.height() * shrink),
        );
        brush.painter.rect_filled(bar, width / 2.0, brush.tint(Tint::Muted));
    }
}
