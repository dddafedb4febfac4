//! The list of the stages that the players wrote themselves, and of their files that need mending.

use bevy::prelude::*;
use walris_core::text::printable;
use walris_render::Tint;
use walris_shell::persistence::Storage;
use walris_shell::{OpenPage, SetPage};
use walris_text::tr;
use walris_ui::{Button, Label, Layer, Panel, Widget, widgets};

use super::actions::JourneyAction;
use super::buttons::star;
use super::state::{Journey, MAP, OWN_STAGES};

const ROWS_A_PAGE: usize = 6;
const LONGEST_FILE_NAME: usize = 24;

pub(super) fn offer(
    mut commands: Commands,
    page: Res<OpenPage>,
    (journey, storage): (Res<Journey>, If<Res<Storage>>),
) {
    if !page.is(OWN_STAGES) {
        return;
    }
    let mut rows = Vec::new();
    for error in &journey.bad_files {
        let file = Label::strong(printable(&error.file_name(), LONGEST_FILE_NAME));
        let reason = error.reasons().first().map_or("", String::as_str);
        let mut row = widgets![file.tint(Tint::Danger), Label::note(reason).tint(Tint::Text)];
        row.extend([Widget::Empty, Widget::Empty, Widget::Empty]);
        rows.push(row);
    }
    for stage in &journey.own_stages {
        let button = Button::new(stage.id(), stage.name(), JourneyAction::OpenStage(stage.clone()));
        let mut row = widgets![button, Label::note(stage.idea())];
        for is_earned in journey.progress.stars(stage).to_array() {
            row.push(star(is_earned, 20.0).into());
        }
        rows.push(row);
    }

    let pages = rows.len().div_ceil(ROWS_A_PAGE).max(1);
    let shown = journey.own_page.min(pages - 1);
    let mut heading = widgets![Label::title(tr!("own-stages-title")), Widget::Spacer];
    if pages > 1 {
        let value = Label::strong(tr!("page-of", page = shown + 1, pages = pages));
        let [less, more] =
            [shown + pages - 1, shown + 1].map(|it| JourneyAction::TurnOwnStages(it % pages));
        heading.extend(Widget::stepper("page", &tr!("own-stages-title"), value, less, more));
    }
    let remark = if cfg!(target_arch = "wasm32") {
        tr!("own-stages-remark-in-browser")
    } else {
        tr!("own-stages-remark", folder = storage.stages_location().display().to_string())
    };
    let back = Button::new("back", tr!("button-back"), SetPage(Some(MAP))).hint_escape();
    let panel = Panel::card("own stages", Layer::Page, Vec2::new(856.0, 480.0))
        .on_back(SetPage(Some(MAP)))
        .row(heading)
        .table(rows.into_iter().skip(shown * ROWS_A_PAGE).take(ROWS_A_PAGE).collect())
        .row(widgets![Label::note(remark), back]);
    commands.write_message(panel);
}
