//! Puts the panel and the notices on screen with egui, and takes the mouse's clicks.

mod brush;
mod picture;
mod plot;

use bevy::prelude::{Commands, Res, ResMut};
use bevy_egui::EguiContexts;
use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{
    self, Align2, Area, Id, Order, Rect, Sense, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};
use brush::Brush;

use super::cell::Look;
use super::model::Spot;
use super::{Notices, Panel, Shown};
use crate::input::Strokes;
use crate::screen::{DESIGN_SIZE, zoom};
use crate::theme::Theme;

/// Around a panel, inside its edge, and between its cells, all at zoom 1.
const MARGIN: f32 = 12.0;
const CARD_PADDING: Vec2 = vec2(28.0, 22.0);
const BAR_PADDING: Vec2 = vec2(18.0, 12.0);
const GAP: Vec2 = vec2(6.0, 6.0);

pub(super) fn draw(
    mut commands: Commands,
    mut contexts: EguiContexts,
    theme: Res<Theme>,
    notices: Res<Notices>,
    mut shown: ResMut<Shown>,
    mut strokes: ResMut<Strokes>,
) {
    let Ok(context) = contexts.ctx_mut() else { return };
    // The panels have no egui text field, so this is one of the app's own.
    strokes.is_keyboard_lent = context.text_edit_focused();
    let pointed = shown.panel().and_then(|panel| draw_panel(context, &theme, panel, shown.focus()));
    if let Some((spot, click)) = pointed {
        shown.set_focus(spot);
        if let (Some(choice), Some(along)) =
            (shown.panel().and_then(|panel| panel.cell(spot)?.choice.as_ref()), click)
        {
            choice.send(&mut commands, along);
        }
    }
    draw_notices(context, &theme, &notices);
}

fn window_zoom(context: &egui::Context) -> f32 {
    zoom(<[f32; 2]>::from(context.content_rect().size()).into())
}

/// Draws a panel, as large as the window asks and no larger than it can hold.
///
/// Returns the cell that the mouse moved over or clicked, and for a click how far along it was.
pub fn draw_panel(
    context: &egui::Context,
    theme: &Theme,
    panel: &Panel,
    focus: Option<Spot>,
) -> Option<(Spot, Option<f32>)> {
    let window = context.content_rect();
    let layer = Area::new(Id::new("walris panel")).order(Order::Foreground).fade_in(false);
    let painter = context.layer_painter(layer.layer());
    let unzoomed = Brush::new(&painter, theme, 1.0)?;
    let (size, cells) = lay_out(panel, &unzoomed);
    let scale =
        window_zoom(context).min((window.size() / (size + Vec2::splat(2.0 * MARGIN))).min_elem());
    let brush = Brush { scale, ..unzoomed };

    let place =
        if panel.card_width.is_some() { Align2::CENTER_CENTER } else { Align2::CENTER_BOTTOM };
    // A debug build of egui draws warnings over any rectangle that is off its grid.
    let frame =
        place.align_size_within_rect(size * scale, window.shrink(MARGIN * scale)).round_ui();
    // The layer is no larger than the panel, so that a host's own windows still get their clicks.
    let shown = layer.fixed_pos(frame.min).constrain(false).show(context, |ui| {
        ui.set_clip_rect(window);
        if panel.card_width.is_some() {
            brush.dim(window);
        }
        brush.frame(frame);
        ui.expand_to_include_rect(frame);

        let mouse_moved = ui.input(|input| input.pointer.delta() != Vec2::ZERO);
        let mut pointed = None;
        for ((spot, cell), rect) in panel.cells().zip(cells) {
            let rect = (rect * scale).translate(frame.min.to_vec2()).round_ui();
            match cell.look {
                Look::Plot => plot::draw(ui, &brush, rect, &cell.points),
                Look::Picture => picture::draw(&brush, rect, cell, focus == Some(spot)),
                _ => brush.cell(cell, rect, focus == Some(spot)),
            }
            if cell.choice.is_some() {
                // Not focusable: egui would press it a second time on Enter.
                let sense = if cell.look == Look::Timeline {
                    Sense::CLICK | Sense::DRAG
                } else {
                    Sense::CLICK
                };
                let response = ui.interact(rect, Id::new((panel.id, spot)), sense);
                response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &cell.text));
                let is_dragged = cell.look == Look::Timeline
                    && response.is_pointer_button_down_on()
                    && mouse_moved;
                let click =
                    response.interact_pointer_pos().filter(|_| response.clicked() || is_dragged);
                if click.is_some() || (response.hovered() && mouse_moved) {
                    pointed = Some((
                        spot,
                        click.map(|at| ((at.x - rect.left()) / rect.width()).clamp(0.0, 1.0)),
                    ));
                }
            }
        }
        pointed
    });
    shown.inner
}

/// The panel's size at zoom 1, and each cell's place in it, in reading order.
fn lay_out(panel: &Panel, brush: &Brush) -> (Vec2, Vec<Rect>) {
    let width = panel.card_width.unwrap_or(DESIGN_SIZE.x - 2.0 * MARGIN);
    let padding = if panel.card_width.is_some() { CARD_PADDING } else { BAR_PADDING };
    let across = |share: f32| padding.x + share * (width - 2.0 * padding.x + GAP.x);
    let (mut top, mut rects) = (padding.y, Vec::new());
    for (row, cells) in panel.rows.iter().enumerate() {
        let spans = (0..cells.len()).map(|column| panel.span((row, column)));
        let spans: Vec<_> =
            spans.map(|(start, end)| (across(start), across(end) - GAP.x)).collect();
        let heights =
            cells.iter().zip(&spans).map(|(cell, (left, right))| brush.height(cell, right - left));
        let height = heights.fold(0.0, f32::max);
        if row + 1 == panel.rows.len() {
            top = top.max(panel.least_height - padding.y - height);
        }
        let bottom = top + height;
        rects.extend(
            spans
                .iter()
                .map(|&(left, right)| Rect::from_min_max(pos2(left, top), pos2(right, bottom))),
        );
        top = bottom + GAP.y;
    }
    (vec2(width, top - GAP.y + padding.y), rects)
}

fn draw_notices(context: &egui::Context, theme: &Theme, notices: &Notices) {
    let painter =
        context.layer_painter(egui::LayerId::new(Order::Tooltip, Id::new("walris notices")));
    let Some(brush) = Brush::new(&painter, theme, window_zoom(context)) else { return };
    let mut room = context.content_rect().shrink(GAP.y * brush.scale);
    for notice in notices.iter() {
        room.min.y = brush.notice(notice, room).bottom() + GAP.y * brush.scale;
    }
}
