//! How each kind of widget looks.

use bevy_egui::egui::epaint::text::LayoutJob;
use bevy_egui::egui::{Align, Align2, Color32, Rect, StrokeKind, Ui, pos2, vec2};

use super::brush::{Brush, Font, to_egui};
use super::measure::HINT_GAP;
use super::{illustration, map_stop, picture, plot, qr_code};
use crate::button::ButtonStyle;
use crate::label::{Alignment, TextStyle};
use crate::{Button, Label, Notice, TextField, Timeline, Widget};

/// The radius of a button's corners, at zoom 1.
const RADIUS: f32 = 7.0;

pub(super) fn draw(ui: &mut Ui, brush: &Brush, widget: &Widget, rect: Rect, has_focus: bool) {
    match widget {
        Widget::Label(it) => label(brush, it, rect),
        Widget::Button(it @ Button { style: ButtonStyle::MapStop(stop), .. }) => {
            map_stop::draw(brush, it, *stop, rect, has_focus)
        }
        Widget::Button(it) => button(brush, it, rect, has_focus),
        Widget::TextField(it) => text_field(brush, it, rect, has_focus),
        Widget::Illustration(it) => illustration::draw(brush, it, rect),
        Widget::QrCode(it) => qr_code::draw(brush, it, rect),
        Widget::Share(left) => share(brush, *left, rect),
        Widget::Picture(it) => picture::draw(brush, it.scene, rect, has_focus),
        Widget::Timeline(it) => timeline(brush, it, rect),
        Widget::Plot(it) => plot::draw(ui, brush, rect, it),
        Widget::Spacer | Widget::Vacancy | Widget::Empty | Widget::Covered => {}
    }
}

fn label(brush: &Brush, label: &Label, rect: Rect) {
    let mut text = brush.label_text(label, rect.width());
    // The label was measured at zoom 1, and may wrap to one more line at this zoom.
    if text.rows.len() > 1 && text.size().y > rect.height() + 2.0 * brush.scale {
        text = Brush { scale: 0.92 * brush.scale, ..*brush }.label_text(label, rect.width());
    }
    if text.rows.len() > 1 && label.alignment == Alignment::Centre {
        text = brush
            .painter
            .layout_job(LayoutJob { halign: Align::Center, ..LayoutJob::clone(&text.job) });
    }
    let left = match label.alignment {
        Alignment::Left => rect.left(),
        Alignment::Centre => rect.center().x - text.size().x / 2.0,
        Alignment::Right => rect.right() - text.size().x,
    };
    brush.text(left, rect, text, brush.tint(label.tint));
}

/// The colours of a button's face, its label and its hint.
fn button_colours(brush: &Brush, button: &Button, has_focus: bool) -> [Color32; 3] {
    let tint = brush.tint(button.tint);
    let background = to_egui(brush.theme.background);
    let surface = to_egui(brush.theme.surface);
    let muted = to_egui(brush.theme.muted);
    if button.style == ButtonStyle::KeyCap {
        if button.is_lit { [tint, background, background] } else { [surface, tint, muted] }
    } else if button.message.is_none() {
        [Color32::TRANSPARENT, muted, muted]
    } else if has_focus && button.is_on != Some(false) {
        [to_egui(brush.theme.accent), background, surface]
    } else if button.is_lit {
        // The button's own tint would be too faint on the lighter face of a lit button.
        let text = to_egui(brush.theme.text);
        [surface.lerp_to_gamma(muted, 0.25), text, text]
    } else {
        [surface, tint, muted]
    }
}

fn button(brush: &Brush, button: &Button, rect: Rect, has_focus: bool) {
    let Brush { painter, scale, .. } = *brush;
    let [face, label_colour, hint_colour] = button_colours(brush, button, has_focus);
    let accent = to_egui(brush.theme.accent);
    painter.rect_filled(rect, RADIUS * scale, face);
    if button.message.is_some() {
        brush.outline(rect, RADIUS);
    }
    // A switch that is off shows its focus by a rim, because a bright face would look on.
    if button.style == ButtonStyle::KeyCap || button.is_on == Some(false) {
        if has_focus {
            painter.rect_stroke(rect, RADIUS * scale, (2.0 * scale, accent), StrokeKind::Outside);
        }
    } else if button.is_lit {
        // An underline, and not only a colour, says which option is in force.
        let centre = rect.center_bottom() - vec2(0.0, 4.0 * scale);
        let underline = Rect::from_center_size(centre, vec2(0.5 * rect.width(), 3.0 * scale));
        painter.rect_filled(
            underline,
            RADIUS * scale,
            if has_focus { label_colour } else { accent },
        );
    }

    let hint = brush.line(&button.hint, Font::HINT);
    let hint_width = if button.hint.is_empty() { 0.0 } else { hint.size().x + HINT_GAP * scale };
    let room = rect.width() - 8.0 * scale - hint_width;
    let label = brush.fitted(&button.label, Font::of_button(button.style), room);
    let width = label.size().x + hint_width;
    let left = rect.center().x - width / 2.0;
    brush.text(left, rect, label, label_colour);
    brush.text(left + width - hint.size().x, rect, hint, hint_colour);
}

fn timeline(brush: &Brush, timeline: &Timeline, rect: Rect) {
    let Brush { painter, theme, scale } = *brush;
    let x = |along: f32| rect.left() + rect.width() * along.min(1.0);
    let track = rect.shrink2(vec2(0.0, 11.0 * scale));
    painter.rect_filled(track, 3.0 * scale, to_egui(theme.surface));
    painter.rect_filled(track.with_max_x(x(timeline.position)), 3.0 * scale, to_egui(theme.muted));

    // A long game has more marks than the bar has pixels.
    let mut marks: Vec<_> = timeline.marks.iter().map(|&mark| x(mark).round()).collect();
    marks.dedup();
    for mark in marks {
        painter.vline(
            mark,
            track.expand(5.0 * scale).y_range(),
            (2.0 * scale, to_egui(theme.accent)),
        );
    }
    painter.circle_filled(
        pos2(x(timeline.position), rect.center().y),
        8.0 * scale,
        to_egui(theme.text),
    );
}

/// A bar in the two sides' colours, of which the left side has the part `left`.
fn share(brush: &Brush, left: f32, rect: Rect) {
    let bar = rect.shrink2(vec2(4.0, 6.0) * brush.scale);
    let split = bar.left() + bar.width() * left;
    let parts = [
        (bar.with_max_x(split - brush.scale), brush.theme.left),
        (bar.with_min_x(split + brush.scale), brush.theme.right),
    ];
    for (part, color) in parts {
        brush.painter.rect_filled(part, 4.0 * brush.scale, to_egui(color));
    }
}

fn text_field(brush: &Brush, field: &TextField, rect: Rect, has_focus: bool) {
    let Brush { painter, theme, scale } = *brush;
    let surface = to_egui(theme.surface);
    let rim = (if has_focus { 4.0 } else { 1.0 } * scale, brush.tint(field.tint));
    painter.rect(rect, RADIUS * scale, to_egui(theme.background), rim, StrokeKind::Inside);

    let inside = rect.shrink2(vec2(10.0, 7.0) * scale);
    let typed = brush.fitted(&field.text, Font::FIELD, inside.width());
    let end = inside.left() + typed.size().x;
    if field.is_selected {
        painter.rect_filled(inside.with_max_x(end), 0.0, surface);
    }
    brush.text(inside.left(), rect, typed, brush.tint(field.tint));
    if field.has_caret {
        painter.vline(end + scale, inside.y_range(), (2.0 * scale, to_egui(theme.accent)));
    }
    if field.text.is_empty() {
        let placeholder = brush.shrunk(
            &field.placeholder,
            Font::of_label(TextStyle::Body),
            inside.width() - 6.0 * scale,
        );
        brush.text(end + 6.0 * scale, rect, placeholder, to_egui(theme.muted));
    }
}

/// Draws a notice at the top of `room`, and returns what it covers.
pub(super) fn notice(brush: &Brush, notice: &Notice, room: Rect) -> Rect {
    let Brush { painter, theme, scale } = *brush;
    let padding = vec2(16.0, 6.0) * scale;
    let text =
        brush.fitted(&notice.text, Font::of_label(TextStyle::Body), room.width() - 2.0 * padding.x);
    let rect = Align2::CENTER_TOP.align_size_within_rect(text.size() + 2.0 * padding, room);
    let rim = (1.5 * scale, brush.tint(notice.tint));
    painter.rect(rect, 10.0 * scale, to_egui(theme.panel), rim, StrokeKind::Inside);
    painter.galley(rect.min + padding, text, to_egui(theme.text));
    rect
}
