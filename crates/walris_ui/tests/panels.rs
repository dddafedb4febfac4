//! Panels as egui draws them: their sizes, and their place in a host's window.

use bevy::app::AppExit;
use bevy_egui::egui::{Area, Context, Order, RawInput, Rect, Shape, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use walris_render::Theme;
use walris_ui::{
    Button, DrawnPanel, Label, Layer, Panel, Pointed, ScorePlot, Widget, draw_panel,
    rects_over_panel, widgets,
};

fn harness(panel: Panel, window: Vec2) -> Harness<'static> {
    let theme = Theme::default();
    let draw = move |ui: &mut bevy_egui::egui::Ui| {
        draw_panel(ui.ctx(), ui.ctx().content_rect(), &theme, &panel, None);
    };
    let mut harness = Harness::builder().with_size(window).build_ui(draw);
    harness.run();
    harness
}

#[test]
fn a_tall_panel_is_never_cut_off() {
    let row = |_| widgets![Label::strong("W".repeat(200)), Button::key_cap("Watch")];
    let panel = Panel::card("test", Layer::Page, [580.0, 0.0].into())
        .table((0..14).map(row).collect())
        .row(widgets![Button::new("test", "Close", AppExit::Success)]);
    for window in [vec2(880.0, 560.0), vec2(480.0, 300.0), vec2(200.0, 900.0), vec2(1920.0, 120.0)]
    {
        let harness = harness(panel.clone(), window);
        let close = harness.get_by_label("Close").rect();
        assert!(
            Rect::from_min_size(Default::default(), window).contains_rect(close),
            "{close} in {window}"
        );
    }
}

#[test]
fn a_bar_leaves_the_hosts_own_buttons_their_clicks() {
    let theme = Theme::default();
    let bar = Panel::bar("test", Layer::State).row(widgets![Button::new(
        "test",
        "Quit",
        AppExit::Success
    )]);
    let draw = move |ui: &mut bevy_egui::egui::Ui, clicks: &mut u32| {
        *clicks += u32::from(ui.button("The host's").clicked());
        draw_panel(ui.ctx(), ui.ctx().content_rect(), &theme, &bar, None);
    };
    let mut harness = Harness::builder().with_size(vec2(880.0, 560.0)).build_ui_state(draw, 0);
    harness.run();
    harness.get_by_label("The host's").click();
    harness.run();
    assert_eq!(*harness.state(), 1);
}

#[test]
fn a_button_is_as_wide_as_its_label_needs() {
    let width_of = |label: &str| {
        let row = widgets![Label::body("Some text"), Button::new("test", label, AppExit::Success)];
        let harness = harness(Panel::bar("test", Layer::State).row(row), vec2(880.0, 560.0));
        harness.get_by_label(label).rect().width()
    };
    assert_eq!(width_of("On"), width_of("Resume"));
    assert!(width_of("Von hier aus selbst weiterspielen") > 2.0 * width_of("Resume"));
}

#[test]
fn a_panel_stays_inside_the_area_that_it_is_given() {
    let area = Rect::from_min_size([500.0, 100.0].into(), vec2(300.0, 200.0));
    let row = widgets![Label::title("Paused"), Button::new("test", "Quit", AppExit::Success)];
    for panel in
        [Panel::bar("bar", Layer::State), Panel::card("card", Layer::Page, [780.0, 520.0].into())]
    {
        let panel = panel.row(row.clone());
        let draw = move |ui: &mut bevy_egui::egui::Ui| {
            draw_panel(ui.ctx(), area, &Theme::default(), &panel, None);
        };
        let mut harness = Harness::builder().with_size(vec2(880.0, 560.0)).build_ui(draw);
        harness.run();
        assert!(area.contains_rect(harness.get_by_label("Quit").rect()));
    }
}

#[test]
fn a_button_is_reported_where_it_is_drawn_and_a_click_on_it_once() {
    let row = widgets![Label::title("Paused"), Button::new("quit", "Quit", AppExit::Success)];
    let panel = Panel::bar("test", Layer::State).row(row);
    let draw = move |ui: &mut bevy_egui::egui::Ui, (place, seen): &mut (Rect, Vec<Pointed>)| {
        let DrawnPanel { rects, pointed, .. } =
            draw_panel(ui.ctx(), ui.ctx().content_rect(), &Theme::default(), &panel, None);
        if let Some(&(_, rect)) = rects.last() {
            *place = rect;
        }
        seen.extend(pointed.filter(|pointed| !matches!(pointed, Pointed::Hovered(_))));
    };
    let mut harness = Harness::builder()
        .with_size(vec2(880.0, 560.0))
        .build_ui_state(draw, (Rect::NOTHING, Vec::new()));
    harness.run();
    assert_eq!(harness.get_by_label("Quit").rect(), harness.state().0);
    harness.get_by_label("Quit").click();
    harness.run();
    harness.get_by_label("Quit").click_accesskit();
    harness.run();
    assert_eq!(harness.state().1, [Pointed::Clicked((0, 1)), Pointed::Activated((0, 1))]);
}

#[test]
fn only_what_a_host_draws_over_a_panel_shields_it_from_clicks() {
    let panel = Panel::bar("test", Layer::State).row(widgets![Label::title("Paused")]);
    let draw = move |ui: &mut bevy_egui::egui::Ui| {
        draw_panel(ui.ctx(), ui.ctx().content_rect(), &Theme::default(), &panel, None);
        for (name, order) in [("Under", Order::Middle), ("Over", Order::Tooltip)] {
            let area = Area::new(name.into()).order(order).fixed_pos([100.0, 500.0]);
            area.show(ui.ctx(), |ui| ui.label(name));
        }
    };
    let mut harness = Harness::builder().with_size(vec2(880.0, 560.0)).build_ui(draw);
    harness.run();
    assert_eq!(rects_over_panel(&harness.ctx), [harness.get_by_label("Over").rect()]);
}

#[test]
fn a_tall_panel_for_fingers_scrolls_over_a_last_row_that_stays() {
    let button = |label: String| Button::new("test", label, AppExit::Success);
    let mut panel = Panel::card("test", Layer::Page, [580.0, 0.0].into())
        .column((1..=10).map(|row| button(format!("Row {row}"))))
        .row(widgets![button("Close".into())]);
    panel.fit_for_touch(0.6);
    let mut harness = harness(panel, vec2(844.0, 330.0));
    let close = harness.get_by_label("Close").rect();
    assert!(close.height() >= 44.0 && close.bottom() <= 330.0, "{close}");
    assert!(harness.get_by_label("Row 1").rect().height() >= 44.0);
    assert!(harness.query_by_label("Row 10").is_none());

    harness.drag_at([400.0, 250.0].into());
    harness.step();
    harness.hover_at([400.0, -500.0].into());
    harness.run();
    let last = harness.get_by_label("Row 10").rect();
    assert!(last.height() >= 44.0 && last.bottom() <= close.top(), "{last}");
    assert_eq!(harness.get_by_label("Close").rect(), close);
    assert!(harness.query_by_label("Row 1").is_none());
}

#[test]
fn a_plots_labels_stay_inside_it_however_long_the_game_was() {
    let context = Context::default();
    let window = Rect::from_min_size([0.0, 0.0].into(), vec2(1920.0, 1080.0));
    let mut labels = 0;
    for turns in 1..200 {
        let points = vec![[0.0, 0.0], [f64::from(turns), 10.0]];
        let plot = Widget::Plot(ScorePlot { points, counts_turns: true });
        let panel = Panel::ending("test", Layer::State).row(vec![plot]);
        let mut rects = Vec::new();
        let input = RawInput { screen_rect: Some(window), ..RawInput::default() };
        let mut output = context.run_ui(input, |ui| {
            rects = draw_panel(ui.ctx(), window, &Theme::default(), &panel, None).rects;
        });
        output.textures_delta.clear();
        for clipped in output.shapes {
            if let Shape::Text(text) = clipped.shape {
                assert!(text.visual_bounding_rect().right() <= rects[0].1.right(), "{turns} turns");
                labels += 1;
            }
        }
    }
    assert!(labels > 500);
}
