//! Panels as egui draws them: the mouse, and small windows.
#![cfg(feature = "panels")]

use bevy::app::AppExit;
use bevy_egui::egui::{Rect, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use walris_kit::panel::{Cell, Layer, Panel, draw_panel};
use walris_kit::theme::Theme;

/// Draws `panel`, and keeps the place of each cell that is clicked.
fn harness(panel: Panel, window: Vec2) -> Harness<'static, Vec<(usize, usize)>> {
    let theme = Theme::default();
    let draw = move |ui: &mut bevy_egui::egui::Ui, clicks: &mut Vec<_>| {
        if let Some((spot, Some(_))) = draw_panel(ui.ctx(), &theme, &panel, None) {
            clicks.push(spot);
        }
    };
    let mut harness = Harness::builder().with_size(window).build_ui_state(draw, Vec::new());
    harness.run();
    harness
}

#[test]
fn a_click_chooses_its_button_once() {
    let buttons = ["Resume", "Quit"].map(|label| Cell::button(label, AppExit::Success));
    let mut harness = harness(
        Panel::bar("test", Layer::State).row([Cell::title("Paused")]).row(buttons),
        vec2(880.0, 560.0),
    );
    harness.get_by_label("Quit").click();
    harness.run();
    assert_eq!(harness.state(), &[(1, 1)]);
}

#[test]
fn a_tall_panel_is_never_cut_off() {
    let row = |_| [Cell::strong("W".repeat(200)), Cell::key("Watch")];
    let panel = Panel::card("test", Layer::Page, 580.0)
        .rows((0..14).map(row))
        .row([Cell::button("Close", AppExit::Success)]);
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
    let bar = Panel::bar("test", Layer::State).row([Cell::button("Quit", AppExit::Success)]);
    let draw = move |ui: &mut bevy_egui::egui::Ui, clicks: &mut u32| {
        *clicks += u32::from(ui.button("The host's").clicked());
        draw_panel(ui.ctx(), &theme, &bar, None);
    };
    let mut harness = Harness::builder().with_size(vec2(880.0, 560.0)).build_ui_state(draw, 0);
    harness.run();
    harness.get_by_label("The host's").click();
    harness.run();
    assert_eq!(*harness.state(), 1);
}
