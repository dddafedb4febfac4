//! The fonts, colours and scale that every widget is drawn with.

use std::sync::Arc;

use bevy::color::{Color, ColorToPacked};
use bevy_egui::egui::{Color32, FontId, Galley, Painter, Rect, StrokeKind, pos2};
use walris_render::{Theme, Tint};

use super::fonts;
use crate::button::ButtonStyle;
use crate::label::TextStyle;

/// A kind of type. Regular type wraps when it is too wide, and bold type shrinks.
#[derive(Clone, Copy)]
pub(super) struct Font {
    /// The size at zoom 1.
    pub size: f32,
    pub is_bold: bool,
}

impl Font {
    pub const HINT: Self = Self { size: 15.0, is_bold: false };
    pub const FIELD: Self = Self { size: 19.0, is_bold: true };

    pub fn of_label(style: TextStyle) -> Self {
        let size = match style {
            TextStyle::Figure => 48.0,
            TextStyle::Title => 26.0,
            TextStyle::Body | TextStyle::Strong => 17.0,
            TextStyle::Note => 15.0,
        };
        Self { size, is_bold: !style.wraps() }
    }

    pub fn of_button(style: ButtonStyle) -> Self {
        let size = match style {
            ButtonStyle::Large => 22.0,
            ButtonStyle::MapStop(_) => 20.0,
            ButtonStyle::Plain | ButtonStyle::Compact => 17.0,
            ButtonStyle::KeyCap => 15.0,
        };
        Self { size, is_bold: true }
    }
}

pub(super) struct Brush<'a> {
    pub painter: &'a Painter,
    pub theme: &'a Theme,
    /// How much larger than at zoom 1 everything is drawn.
    pub scale: f32,
}

pub(super) fn to_egui(color: Color) -> Color32 {
    let [red, green, blue] = color.to_srgba().to_u8_array_no_alpha();
    Color32::from_rgb(red, green, blue)
}

impl<'a> Brush<'a> {
    /// `None` until egui has loaded the fonts, which it then does in time for its next pass.
    pub fn new(painter: &'a Painter, theme: &'a Theme, scale: f32) -> Option<Self> {
        if fonts::are_ready(painter.ctx()) { Some(Self { painter, theme, scale }) } else { None }
    }

    pub fn tint(&self, tint: Tint) -> Color32 {
        to_egui(self.theme.tint(tint))
    }

    pub fn font_id(&self, font: Font) -> FontId {
        let family = fonts::family(font.is_bold);
        // Half-point steps keep the glyph atlas small while a window is resized.
        FontId::new(((font.size * self.scale * 2.0).floor() / 2.0).max(1.0), family)
    }

    /// A text on one line, however long that is.
    pub fn line(&self, text: &str, font: Font) -> Arc<Galley> {
        self.painter.layout_no_wrap(text.to_owned(), self.font_id(font), Color32::PLACEHOLDER)
    }

    /// A text that is no wider than `width`.
    pub fn fitted(&self, text: &str, font: Font, width: f32) -> Arc<Galley> {
        if font.is_bold || self.line(text, font).size().x <= width + 1.0 {
            self.shrunk(text, font, width)
        } else {
            self.painter.layout(text.to_owned(), self.font_id(font), Color32::PLACEHOLDER, width)
        }
    }

    /// A text on one line, in type small enough to be no wider than `width`.
    pub fn shrunk(&self, text: &str, font: Font, width: f32) -> Arc<Galley> {
        let line = self.line(text, font);
        // Rounding may leave a text a fraction of a pixel wider than it was measured.
        if line.size().x <= width + 1.0 {
            return line;
        }
        // Small letters are rounded to whole pixels, so the size in proportion may still be too wide.
        let mut smaller = Font { size: font.size * width / line.size().x, ..font };
        while smaller.size > 1.0 && self.line(text, smaller).size().x > width + 1.0 {
            smaller.size *= 0.95;
        }
        self.line(text, smaller)
    }

    /// Draws a text from `left`, half way down `rect`.
    pub fn text(&self, left: f32, rect: Rect, text: Arc<Galley>, color: Color32) {
        let corner = pos2(left - text.rect.left(), rect.center().y - text.size().y / 2.0);
        self.painter.galley(corner, text, color);
    }

    /// Darkens what is behind a card.
    pub fn dim(&self, area: Rect, strength: f32) {
        self.painter.rect_filled(
            area,
            0.0,
            to_egui(self.theme.background).gamma_multiply(strength),
        );
    }

    /// Draws a panel's ground and rim.
    pub fn frame(&self, rect: Rect) {
        let rim = (self.scale, to_egui(self.theme.surface));
        self.painter.rect(
            rect,
            14.0 * self.scale,
            to_egui(self.theme.panel),
            rim,
            StrokeKind::Inside,
        );
        self.outline(rect, 14.0);
    }

    /// Draws a rim round a shape, if the theme is flat.
    pub fn outline(&self, rect: Rect, radius: f32) {
        if self.theme.is_flat() {
            let rim = (1.5 * self.scale, to_egui(self.theme.muted));
            self.painter.rect_stroke(rect, radius * self.scale, rim, StrokeKind::Inside);
        }
    }
}
