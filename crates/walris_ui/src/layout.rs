//! Where each widget of a panel goes. All lengths are at zoom 1.

use std::ops::Range;

use bevy_egui::egui::{Rect, Vec2, pos2, vec2};
use walris_render::screen::DESIGN_SIZE;

use crate::button::ButtonStyle;
use crate::columns::{Need, share};
use crate::panel::Placement;
use crate::{Panel, Widget};

/// Around a panel.
pub(crate) const MARGIN: f32 = 12.0;
/// Between two widgets.
pub(crate) const GAP: f32 = 6.0;
const CARD_PADDING: Vec2 = vec2(28.0, 22.0);
const BAR_PADDING: Vec2 = vec2(18.0, 12.0);
/// The width of a bar, and the most that a card grows to.
const FULL_WIDTH: f32 = DESIGN_SIZE.x - 2.0 * MARGIN;

/// Measures widgets, which takes their fonts.
pub(crate) trait Measure {
    /// The width that a widget asks for.
    fn need(&self, widget: &Widget) -> Need;
    /// The height of a widget that is given this width.
    fn height(&self, widget: &Widget, width: f32) -> f32;
}

/// A panel's size, and the place of each of its widgets from its top-left corner.
pub(crate) struct PanelLayout {
    pub size: Vec2,
    /// By row and then by column.
    pub rects: Vec<Vec<Rect>>,
}

/// Wraps a [`Measure`], and makes every button at least `target` wide and high for a finger.
struct ForTouch<'a, M> {
    usual: &'a M,
    target: f32,
}

impl<M> ForTouch<'_, M> {
    /// A button that is greyed out or absent counts too, so that nothing moves when it returns.
    fn least_side(&self, widget: &Widget) -> f32 {
        let is_only_picture = matches!(widget, Widget::Button(button) if button.id.is_empty());
        let is_target =
            matches!(widget, Widget::Button(_) | Widget::Vacancy) || widget.is_clickable();
        if is_target && !is_only_picture { self.target } else { 0.0 }
    }
}

impl<M: Measure> Measure for ForTouch<'_, M> {
    fn need(&self, widget: &Widget) -> Need {
        let side = self.least_side(widget);
        self.usual.need(widget).and(Need { least: side, wanted: side, ..Need::default() })
    }

    fn height(&self, widget: &Widget, width: f32) -> f32 {
        self.usual.height(widget, width).max(self.least_side(widget))
    }
}

/// Chooses a panel's zoom, and returns that with its layout. The zoom is `usual` unless the players
/// have asked for larger text, which they get as far as the panel still fits `area`.
pub(crate) fn choose_zoom(
    panel: &Panel,
    measure: &impl Measure,
    area: Vec2,
    usual: f32,
) -> (f32, PanelLayout) {
    let margins = Vec2::splat(2.0 * MARGIN);
    let mut zoom = usual;
    if panel.text_scale > 1.0 {
        // A table cannot be broken into lines, so it grows only until it fills the width.
        let most = area.x / (unbreakable_width(panel, measure) + margins.x);
        zoom = most.clamp(usual, usual * panel.text_scale);
    }
    // A card scrolls. The other panels leave some of the board in view.
    let most_height = match panel.placement {
        Placement::Card { .. } | Placement::List => f32::INFINITY,
        Placement::Ending => 0.85 * area.y,
        Placement::Bar | Placement::Top => 0.75 * area.y,
        Placement::FrontDoor => 0.6 * area.y,
    };
    loop {
        let layout = lay_out(panel, measure, area / zoom - margins);
        if zoom <= usual || (layout.size.y + margins.y) * zoom <= most_height {
            return (zoom, layout);
        }
        zoom = (zoom - 0.05 * usual).max(usual);
    }
}

/// A panel for touch or larger text is laid out for `room`, because it will not be shrunk to fit.
/// Any other is laid out at the design's width, unless it has a wider row of figures to cover.
fn lay_out(panel: &Panel, measure: &impl Measure, room: Vec2) -> PanelLayout {
    match panel.touch_target() {
        Some(target) => lay_out_within(panel, &ForTouch { usual: measure, target }, room),
        None if panel.keeps_its_size() => lay_out_within(panel, measure, room),
        None => {
            let is_over_figures = panel.placement == Placement::Top;
            let width = if is_over_figures { room.x.max(FULL_WIDTH) } else { FULL_WIDTH };
            lay_out_within(panel, measure, vec2(width, f32::INFINITY))
        }
    }
}

/// The width that the panel's tables of several rows need. A row on its own can be broken into lines.
fn unbreakable_width(panel: &Panel, measure: &impl Measure) -> f32 {
    let tables = panel.tables.iter().filter(|rows| rows.len() > 1);
    let widths = tables.map(|rows| least_width(&column_needs(&panel.rows[rows.clone()], measure)));
    widths.fold(0.0, f32::max) + 2.0 * CARD_PADDING.x
}

fn lay_out_within(panel: &Panel, measure: &impl Measure, room: Vec2) -> PanelLayout {
    let tables: Vec<_> = panel.tables.iter().map(|rows| &panel.rows[rows.clone()]).collect();
    let needs: Vec<_> = tables.iter().map(|rows| column_needs(rows, measure)).collect();
    let (padding, least_size) = match panel.placement {
        Placement::Top => (vec2(BAR_PADDING.x, 8.0), vec2(room.x, 0.0)),
        Placement::Bar | Placement::Ending => (BAR_PADDING, vec2(room.x, 0.0)),
        // Tall buttons reach up beside the picture, so they keep to the edges.
        Placement::FrontDoor if panel.touch_zoom.is_some() => (vec2(0.0, 6.0), vec2(room.x, 0.0)),
        Placement::FrontDoor => (vec2(0.0, 6.0), vec2(760.0, 0.0)),
        Placement::List => (CARD_PADDING, vec2(320.0, 0.0)),
        Placement::Card { least_size } => (CARD_PADDING, vec2(least_size.x, least_size.y)),
    };
    let widest_table = needs.iter().map(|needs| least_width(needs)).fold(0.0, f32::max);
    let width = (widest_table + 2.0 * padding.x).max(least_size.x).min(room.x);

    let inside = width - 2.0 * padding.x;
    let mut rects: Vec<Vec<Rect>> = Vec::new();
    let mut top = padding.y;
    for (rows, needs) in tables.into_iter().zip(&needs) {
        let whole_row = 0..needs.len();
        let lines = if panel.text_scale > 1.0 && rows.len() == 1 {
            even_lines(&rows[0], needs, inside)
        } else {
            vec![whole_row]
        };
        let widths = |line: &Range<usize>| share(&needs[line.clone()], inside - gaps(line.len()));
        let lines = Vec::from_iter(lines.into_iter().map(|line| (widths(&line), line)));
        for row in rows {
            let mut row_rects = Vec::new();
            let mut bottom = top;
            for (column_widths, line) in &lines {
                let widgets = &row[line.start..line.end.min(row.len())];
                let spans = spans(widgets, column_widths, padding.x);
                let mut height: f32 = 0.0;
                for (widget, (left, right)) in widgets.iter().zip(&spans) {
                    height = height.max(measure.height(widget, right - left));
                }
                for (left, right) in spans {
                    row_rects
                        .push(Rect::from_min_max(pos2(left, bottom), pos2(right, bottom + height)));
                }
                bottom += height + GAP;
            }
            // The last row, which has the Close button, stays at the bottom of a roomy card.
            let mut drop = 0.0;
            if rects.len() + 1 == panel.rows.len() {
                drop = (least_size.y.min(room.y) - padding.y - (bottom - GAP)).max(0.0);
            }
            rects.push(row_rects.iter().map(|rect| rect.translate(vec2(0.0, drop))).collect());
            top = bottom + drop;
        }
    }
    PanelLayout { size: vec2(width, top - GAP + padding.y), rects }
}

/// The columns of each line, for a row that may be too wide for one. The lines are about equally full.
fn even_lines(row: &[Widget], needs: &[Need], width: f32) -> Vec<Range<usize>> {
    let mut lines = break_into_lines(row, needs, width);
    if lines.len() > 1 {
        for tenths in (5..10).rev() {
            let narrower = break_into_lines(row, needs, width * tenths as f32 / 10.0);
            if narrower.len() == lines.len() {
                lines = narrower;
            }
        }
    }
    lines
}

/// Fills each line in turn.
fn break_into_lines(row: &[Widget], needs: &[Need], width: f32) -> Vec<Range<usize>> {
    let is_compact =
        |widget: &Widget| matches!(widget, Widget::Button(it) if it.style == ButtonStyle::Compact);
    // A stepper stays whole and with its name, and a picture with its words.
    let is_tied_to_previous = |column: usize| {
        matches!(row[column], Widget::Covered | Widget::Spacer | Widget::Empty | Widget::Vacancy)
            || matches!(row[column - 1], Widget::Illustration(_))
            || is_compact(&row[column])
            || is_compact(&row[column - 1]) && row.get(column + 1).is_some_and(is_compact)
    };
    let mut lines = Vec::new();
    let mut start = 0;
    let mut last_break = 0;
    for column in 1..row.len() {
        if !is_tied_to_previous(column) {
            last_break = column;
        }
        if least_width(&needs[start..=column]) > width && last_break > start {
            lines.push(start..last_break);
            start = last_break;
        }
    }
    lines.push(start..row.len());
    lines
}

fn gaps(columns: usize) -> f32 {
    GAP * columns.saturating_sub(1) as f32
}

fn least_width(needs: &[Need]) -> f32 {
    needs.iter().map(|need| need.least).sum::<f32>() + gaps(needs.len())
}

/// How many columns the widget in this column takes up.
fn columns_taken(row: &[Widget], column: usize) -> usize {
    1 + row[column + 1..].iter().take_while(|widget| matches!(widget, Widget::Covered)).count()
}

fn column_needs(rows: &[Vec<Widget>], measure: &impl Measure) -> Vec<Need> {
    let mut needs = vec![Need::default(); rows.iter().map(Vec::len).max().unwrap_or(0)];
    for row in rows {
        for (column, widget) in row.iter().enumerate() {
            let taken = columns_taken(row, column);
            let whole = measure.need(widget);
            let part = Need {
                least: whole.least / taken as f32,
                wanted: whole.wanted / taken as f32,
                ..whole
            };
            for need in &mut needs[column..column + taken] {
                *need = need.and(part);
            }
        }
    }
    needs
}

/// The left and the right edge of each widget in a row.
fn spans(row: &[Widget], column_widths: &[f32], mut left: f32) -> Vec<(f32, f32)> {
    let mut spans = Vec::new();
    for column in 0..row.len() {
        let taken = columns_taken(row, column);
        let width = column_widths[column..column + taken].iter().sum::<f32>() + gaps(taken);
        spans.push((left, left + width));
        left += column_widths[column] + GAP;
    }
    spans
}
