//! How much room each kind of widget needs, at zoom 1.

use std::sync::Arc;

use bevy_egui::egui::Galley;
use walris_text::FIRST_CJK_CHARACTER;

use super::brush::{Brush, Font};
use super::{map_stop, qr_code};
use crate::button::ButtonStyle;
use crate::columns::{Growth, Need};
use crate::label::{Alignment, TextStyle};
use crate::layout::{GAP, Measure};
use crate::{Button, Label, Widget};

/// Between a button's label and its hint.
pub(super) const HINT_GAP: f32 = 7.0;
/// Beside a label, so that it does not touch its neighbour.
const LABEL_PADDING: f32 = 12.0;
/// Text that wraps, or a text field, can be read in a column this narrow.
const NARROWEST_TEXT: f32 = 150.0;

/// Whether a column must be wide enough for this word. A very long word is a path, which may be
/// broken. So may Chinese, Japanese and Korean.
fn is_kept_whole(word: &str) -> bool {
    word.chars().count() <= 22 && word.chars().all(|character| character < FIRST_CJK_CHARACTER)
}

impl Measure for Brush<'_> {
    fn need(&self, widget: &Widget) -> Need {
        let exactly = |width, growth| Need { least: width, wanted: width, growth };
        match widget {
            Widget::Label(label) => self.label_need(label),
            Widget::Button(button) if button.style == ButtonStyle::Compact => {
                exactly(self.button_width(button), Growth::Fixed)
            }
            Widget::Button(button) => exactly(self.button_width(button), Growth::Even),
            Widget::Picture(_) => exactly(NARROWEST_TEXT, Growth::Even),
            Widget::Illustration(it) if it.is_centred => exactly(it.size.x, Growth::Even),
            Widget::Illustration(it) => exactly(it.size.x + GAP, Growth::Fixed),
            Widget::QrCode(_) => exactly(qr_code::SIDE + GAP, Growth::Even),
            Widget::Vacancy => exactly(0.0, Growth::Even),
            Widget::TextField(_) => exactly(NARROWEST_TEXT, Growth::Even),
            Widget::Timeline(_) | Widget::Plot(_) | Widget::Share(_) => {
                exactly(NARROWEST_TEXT, Growth::Fill)
            }
            Widget::Spacer => exactly(0.0, Growth::Fill),
            Widget::Empty | Widget::Covered => Need::default(),
        }
    }

    fn height(&self, widget: &Widget, width: f32) -> f32 {
        match widget {
            Widget::Label(label) => {
                let least = match label.style {
                    TextStyle::Figure => return 54.0,
                    TextStyle::Title => 40.0,
                    TextStyle::Body | TextStyle::Strong => 26.0,
                    TextStyle::Note => 0.0,
                };
                self.label_text(label, width).size().y.max(least)
            }
            Widget::Button(button) if button.style == ButtonStyle::KeyCap => 28.0,
            Widget::Button(button) if button.style == ButtonStyle::Large => 50.0,
            Widget::Button(Button { style: ButtonStyle::MapStop(_), .. }) => map_stop::SIZE.y,
            Widget::Button(_) | Widget::Vacancy => 36.0,
            Widget::Illustration(it) => it.size.y + GAP,
            Widget::QrCode(_) => qr_code::SIDE,
            Widget::Share(_) => 26.0,
            Widget::TextField(_) => 38.0,
            Widget::Picture(_) => 170.0,
            Widget::Timeline(_) => 28.0,
            Widget::Plot(_) => 84.0,
            Widget::Spacer | Widget::Empty | Widget::Covered => 8.0,
        }
    }
}

impl Brush<'_> {
    /// A label's text in a place of this width. Centred lines keep clear of those in the next column.
    pub(super) fn label_text(&self, label: &Label, width: f32) -> Arc<Galley> {
        let is_padded = label.style.wraps() && label.alignment == Alignment::Centre;
        let room = if is_padded { width - LABEL_PADDING * self.scale } else { width };
        self.fitted(&label.text, Font::of_label(label.style), room)
    }

    fn label_need(&self, label: &Label) -> Need {
        let wanted = self.line(&label.text, Font::of_label(label.style)).size().x + LABEL_PADDING;
        let mut least = wanted;
        if label.style.wraps() && wanted > NARROWEST_TEXT {
            let words = label.text.split(' ').filter(|word| is_kept_whole(word));
            let longest = words.max_by_key(|word| word.chars().count()).unwrap_or_default();
            least = NARROWEST_TEXT.max(
                self.line(longest, Font::of_label(label.style)).size().x + LABEL_PADDING + 1.0,
            );
        }
        let growth = if label.alignment == Alignment::Centre {
            Growth::Even
        } else if label.style.wraps() {
            Growth::Fill
        } else {
            Growth::Fixed
        };
        Need { least, wanted, growth }
    }

    fn button_width(&self, button: &Button) -> f32 {
        let padding = match button.style {
            ButtonStyle::Plain | ButtonStyle::Large => 20.0,
            ButtonStyle::Compact => 36.0,
            ButtonStyle::KeyCap => 12.0,
            ButtonStyle::MapStop(_) => return map_stop::SIZE.x,
        };
        let mut width = padding + self.line(&button.label, Font::of_button(button.style)).size().x;
        if !button.hint.is_empty() {
            width += HINT_GAP + self.line(&button.hint, Font::HINT).size().x;
        }
        width
    }
}
