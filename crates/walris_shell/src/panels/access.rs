//! The access panel: larger text, high contrast, and a slower game.

use bevy::prelude::*;
use walris_render::DisplayOptions;
use walris_text::tr;
use walris_ui::{Label, Layer, Panel, Widget, widgets};

use super::options::{GameSpeed, SetOption, percent_stepper, switch};
use crate::page::{TO_OPTIONS, back_to_options_button};
use crate::{OpenPage, Page};

/// One step of the text's size or of the game's speed, in percent.
const STEP: u16 = 25;

pub(super) fn offer(
    mut commands: Commands,
    page: Res<OpenPage>,
    display: Res<DisplayOptions>,
    speed: Option<Res<GameSpeed>>,
) {
    if !page.is(Page::Access) {
        return;
    }
    let size = (100.0 * display.text_scale()).round() as u16;
    let mut sight =
        percent_row("text-size", tr!("option-text-size"), size, [100, 150], SetOption::TextSize);
    let label = tr!("option-high-contrast");
    sight.push(Widget::Spacer);
    sight.push(
        switch("high-contrast", label, display.high_contrast, SetOption::HighContrast).into(),
    );

    let mut pace = Vec::new();
    if let Some(speed) = speed {
        let name = tr!("option-game-speed");
        pace = percent_row("game-speed", name, speed.0, [STEP, 100], SetOption::GameSpeed);
        pace.push(Label::note(tr!("assist-remark")).into());
    }
    let close = back_to_options_button().first_focus(true);
    // A bar, so that the board shows each change as it is made.
    let panel = Panel::bar("access", Layer::Page).modal().on_back(TO_OPTIONS).row(widgets![
        Label::title(tr!("access-title")),
        Widget::Spacer,
        close
    ]);
    commands.write_message(panel.row(sight).row(pace));
}

fn percent_row(
    id: &str,
    name: String,
    percent: u16,
    limits: [u16; 2],
    set: fn(u16) -> SetOption,
) -> Vec<Widget> {
    let mut row = widgets![Label::strong(&name).centred()];
    row.extend(percent_stepper(id, &name, percent, STEP, limits, set));
    row
}
