//! How each kind of cell looks.

use std::sync::Arc;

use bevy::color::{Color, ColorToPacked};
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily, LayoutJob};
use bevy_egui::egui::{
    self, Align, Align2, Color32, FontData, FontFamily, FontId, Galley, Painter, Rect, StrokeKind,
    pos2, vec2,
};

use crate::panel::cell::Look;
use crate::panel::{Cell, Notice, Tint};
use crate::theme::{BOLD_FONT, REGULAR_FONT, Theme};

/// Families of our own, so that a host's egui keeps its fonts.
const FONTS: [(&str, &[u8]); 2] = [("walris regular", REGULAR_FONT), ("walris bold", BOLD_FONT)];

impl Look {
    /// The size of the type and the least height of the cell, at zoom 1.
    fn sizes(self) -> (f32, f32) {
        match self {
            Self::Title => (26.0, 40.0),
            Self::Text | Self::Strong => (17.0, 26.0),
            Self::Note => (14.0, 8.0),
            Self::Button => (16.0, 36.0),
            Self::Key => (15.0, 28.0),
            Self::Field => (19.0, 38.0),
            Self::Plot => (14.0, 190.0),
            Self::Timeline => (14.0, 28.0),
            Self::Picture => (14.0, 170.0),
        }
    }

    fn wraps(self) -> bool {
        matches!(self, Self::Text | Self::Note)
    }
}

pub(super) struct Brush<'a> {
    pub painter: &'a Painter,
    pub theme: &'a Theme,
    pub scale: f32,
}

pub(super) fn ink(color: Color) -> Color32 {
    let [red, green, blue] = color.to_srgba().to_u8_array_no_alpha();
    Color32::from_rgb(red, green, blue)
}

impl<'a> Brush<'a> {
    /// `None` until egui has loaded the fonts, which it does for the next pass.
    pub fn new(painter: &'a Painter, theme: &'a Theme, scale: f32) -> Option<Self> {
        let family = |name: &str| FontFamily::Name(name.into());
        if painter.fonts(|fonts| fonts.definitions().families.contains_key(&family(FONTS[0].0))) {
            return Some(Self { painter, theme, scale });
        }
        for (name, bytes) in FONTS {
            let families =
                vec![InsertFontFamily { family: family(name), priority: FontPriority::Highest }];
            painter.ctx().add_font(FontInsert::new(name, FontData::from_static(bytes), families));
        }
        painter.ctx().request_repaint();
        None
    }

    fn tint(&self, tint: Tint) -> Color32 {
        ink(self.theme.tint(tint))
    }

    pub fn font(&self, look: Look, size: f32) -> FontId {
        let family = FontFamily::Name(FONTS[usize::from(!look.wraps())].0.into());
        // Half-point steps keep the glyph atlas small while a window is resized.
        FontId::new(((size * 2.0).floor() / 2.0).max(1.0), family)
    }

    /// Text that fits `width`: wrapped if its look wraps, and otherwise in smaller type.
    fn galley(&self, text: &str, look: Look, width: f32) -> Arc<Galley> {
        let lay = |size, wrap| {
            self.painter.layout(text.to_owned(), self.font(look, size), Color32::PLACEHOLDER, wrap)
        };
        let size = look.sizes().0 * self.scale;
        let galley = lay(size, if look.wraps() { width } else { f32::INFINITY });
        if galley.size().x <= width + 1.0 {
            galley
        } else {
            lay(size * width / galley.size().x, f32::INFINITY)
        }
    }

    pub fn height(&self, cell: &Cell, width: f32) -> f32 {
        let least = cell.look.sizes().1 * self.scale;
        if cell.text.is_empty() {
            least
        } else {
            least.max(self.galley(&cell.text, cell.look, width).size().y)
        }
    }

    pub fn dim(&self, window: Rect) {
        self.painter.rect_filled(window, 0.0, ink(self.theme.background).gamma_multiply(0.95));
    }

    pub fn frame(&self, rect: Rect) {
        let edge = (self.scale, ink(self.theme.surface));
        self.painter.rect(rect, 14.0 * self.scale, ink(self.theme.panel), edge, StrokeKind::Inside);
    }

    pub fn cell(&self, cell: &Cell, rect: Rect, has_focus: bool) {
        let tint = self.tint(cell.tint);
        let (ground, surface, accent) =
            (ink(self.theme.background), ink(self.theme.surface), ink(self.theme.accent));
        let radius = 7.0 * self.scale;
        let (fill, color, hint_color) = match cell.look {
            Look::Timeline => return self.timeline(cell, rect),
            Look::Field => return self.field(cell, rect),
            Look::Key if cell.lit => (tint, ground, ground),
            Look::Button if has_focus => (accent, ground, surface),
            Look::Button if cell.lit => {
                (surface.lerp_to_gamma(ink(self.theme.muted), 0.25), tint, tint)
            }
            Look::Button | Look::Key => (surface, tint, ink(self.theme.muted)),
            _ => (Color32::TRANSPARENT, tint, tint),
        };
        self.painter.rect_filled(rect, radius, fill);
        if cell.lit && cell.look == Look::Button {
            // A shape, and not only a colour, says which option is in force.
            let bar = Rect::from_center_size(
                rect.center_bottom() - vec2(0.0, 4.0 * self.scale),
                vec2(0.5 * rect.width(), 3.0 * self.scale),
            );
            self.painter.rect_filled(bar, radius, if has_focus { ground } else { accent });
        }
        if has_focus && fill != accent {
            self.painter.rect_stroke(rect, radius, (2.0 * self.scale, accent), StrokeKind::Outside);
        }

        let inside = if fill == Color32::TRANSPARENT {
            rect
        } else {
            rect.shrink2(vec2(4.0 * self.scale, 0.0))
        };
        let hint = self.galley(&cell.hint, Look::Note, f32::INFINITY);
        let hint_width = if cell.hint.is_empty() { 0.0 } else { hint.size().x + 7.0 * self.scale };
        let mut label = self.galley(&cell.text, cell.look, inside.width() - hint_width);
        if label.rows.len() > 1 && cell.align == 0.5 {
            label = self
                .painter
                .layout_job(LayoutJob { halign: Align::Center, ..LayoutJob::clone(&label.job) });
        }
        let width = label.size().x + hint_width;
        let left = inside.left() + (inside.width() - width) * cell.align;
        self.line(left, rect, label, color);
        self.line(left + width - hint.size().x, rect, hint, hint_color);
    }

    /// Text from `left`, half way down `rect`.
    fn line(&self, left: f32, rect: Rect, galley: Arc<Galley>, color: Color32) {
        self.painter.galley(
            pos2(left - galley.rect.left(), rect.center().y - galley.size().y / 2.0),
            galley,
            color,
        );
    }

    fn timeline(&self, cell: &Cell, rect: Rect) {
        let x = |along: f32| rect.left() + rect.width() * along.min(1.0);
        let track = rect.shrink2(vec2(0.0, 11.0 * self.scale));
        self.painter.rect_filled(track, 3.0 * self.scale, ink(self.theme.surface));
        self.painter.rect_filled(
            track.with_max_x(x(cell.position)),
            3.0 * self.scale,
            ink(self.theme.muted),
        );
        // A long game has more marks than the bar has pixels.
        let mut marks: Vec<_> = cell.marks.iter().map(|&mark| x(mark).round()).collect();
        marks.dedup();
        for mark in marks {
            self.painter.vline(
                mark,
                track.expand(5.0 * self.scale).y_range(),
                (2.0 * self.scale, self.tint(cell.tint)),
            );
        }
        self.painter.circle_filled(
            pos2(x(cell.position), rect.center().y),
            8.0 * self.scale,
            ink(self.theme.text),
        );
    }

    fn field(&self, cell: &Cell, rect: Rect) {
        let (accent, surface) = (ink(self.theme.accent), ink(self.theme.surface));
        self.painter.rect(
            rect,
            7.0 * self.scale,
            ink(self.theme.background),
            (self.scale, surface),
            StrokeKind::Inside,
        );
        let inside = rect.shrink2(vec2(10.0, 7.0) * self.scale);
        let typed = self.galley(&cell.text, cell.look, inside.width());
        let end = inside.left() + typed.size().x;
        if cell.lit {
            self.painter.rect_filled(inside.with_max_x(end), 0.0, surface);
        }
        self.line(inside.left(), rect, typed, self.tint(cell.tint));
        self.painter.vline(end + self.scale, inside.y_range(), (2.0 * self.scale, accent));
        if cell.text.is_empty() {
            let hint = self.galley(&cell.hint, Look::Text, f32::INFINITY);
            self.line(end + 6.0 * self.scale, rect, hint, ink(self.theme.muted));
        }
    }

    /// Draws a notice at the top of `room`, and returns what it covers.
    pub fn notice(&self, notice: &Notice, room: Rect) -> Rect {
        let padding = vec2(16.0, 6.0) * self.scale;
        let text = self.galley(&notice.text, Look::Text, room.width() - 2.0 * padding.x);
        let rect = Align2::CENTER_TOP.align_size_within_rect(text.size() + 2.0 * padding, room);
        let edge = egui::Stroke::new(1.5 * self.scale, self.tint(notice.tint));
        self.painter.rect(rect, 10.0 * self.scale, ink(self.theme.panel), edge, StrokeKind::Inside);
        self.painter.galley(rect.min + padding, text, ink(self.theme.text));
        rect
    }
}
