//! A score over time.

use bevy_egui::egui::{Rect, TextStyle, Ui, UiBuilder};
use egui_plot::{AxisHints, GridMark, Line, Plot, uniform_grid_spacer};
use walris_text::{clock, tr};

use super::brush::{Brush, Font, to_egui};
use crate::ScorePlot;

const SCORE_AXIS_WIDTH: f32 = 40.0;
const HALF_A_LABEL: f32 = 34.0;

/// The least round step, of `steps`, that cuts `span` into at most so many parts.
fn step_for(span: f64, parts: f64, steps: impl IntoIterator<Item = f64>) -> f64 {
    steps.into_iter().find(|step| span / step <= parts).unwrap_or(span / parts)
}

pub(super) fn draw(ui: &mut Ui, brush: &Brush, rect: Rect, plot: &ScorePlot) {
    let ScorePlot { ref points, counts_turns } = *plot;
    let mut ui = ui.new_child(UiBuilder::new().max_rect(rect));
    let style = ui.style_mut();
    style.text_styles.insert(TextStyle::Body, brush.font_id(Font { size: 13.0, is_bold: false }));
    style.visuals.override_text_color = Some(to_egui(brush.theme.muted));

    let seconds = points.last().map_or(0.0, |[time, _]| *time).max(1.0);
    let (least, most) = points.iter().fold((0.0_f64, 10.0_f64), |(least, most), [_, score]| {
        (least.min(*score), most.max(*score))
    });
    let time_step = step_for(
        seconds,
        6.0,
        [1.0, 2.0, 5.0, 10.0, 30.0, 60.0, 120.0, 300.0, 600.0, 1800.0, 3600.0],
    );
    let score_step = step_for(
        most - least,
        2.4,
        (0..12).flat_map(|power| [1.0, 2.0, 5.0].map(|lead| lead * 10_f64.powi(power))),
    );
    let axis = |hints: AxisHints<'static>| vec![hints.label_spacing(1.0..=2.0)];
    let times = AxisHints::new_x().formatter(move |mark: GridMark, _| {
        // The room beyond the line's end is for the last label to stick out into.
        if mark.value > seconds {
            return String::new();
        }
        let value = mark.value.max(0.0) as u64;
        if counts_turns { tr!("plot-turn", turn = value) } else { clock(value) }
    });

    // A label at the very end sticks out by half its width, however narrow the plot is.
    let line_width = rect.width() / brush.scale - SCORE_AXIS_WIDTH - HALF_A_LABEL;
    let overhang = f64::from(HALF_A_LABEL / line_width.max(HALF_A_LABEL));

    Plot::new("walris score plot")
        .width(rect.width())
        .height(rect.height())
        .custom_x_axes(axis(times))
        .custom_y_axes(axis(AxisHints::new_y().min_thickness(SCORE_AXIS_WIDTH * brush.scale)))
        .x_grid_spacer(uniform_grid_spacer(move |_| [time_step; 3]))
        .y_grid_spacer(uniform_grid_spacer(move |_| [score_step; 3]))
        .default_x_bounds(-0.03 * seconds, (1.0 + overhang) * seconds)
        .default_y_bounds(least - 0.16 * (most - least), most + 0.16 * (most - least))
        .show_background(false)
        .show_grid([false, true])
        .show_x(false)
        .show_y(false)
        .sense(bevy_egui::egui::Sense::hover())
        .allow_zoom(false)
        .allow_scroll(false)
        .reset()
        .show(&mut ui, |plot| {
            plot.line(
                Line::new("score", points.to_vec())
                    .color(to_egui(brush.theme.accent))
                    .width(2.5 * brush.scale)
                    .fill(0.0)
                    .fill_alpha(0.2)
                    .allow_hover(false),
            );
        });
}
