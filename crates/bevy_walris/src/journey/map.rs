//! The map of the built-in stages: a trail of eight for each world.

use bevy::prelude::*;
use walris_core::Stage;
use walris_render::{Scenery, Tint};
use walris_shell::persistence::Storage;
use walris_shell::{OpenPage, SetPage};
use walris_text::tr;
use walris_ui::{Button, Illustration, Label, Layer, MapStop, Panel, ShownPanel, Widget, widgets};

use super::actions::JourneyAction;
use super::buttons::{close, star};
use super::state::{Journey, MAP, OWN_STAGES};
use super::wording;
use crate::worlds::index_of;
use crate::{Board, Focused};

pub(super) fn offer(
    mut commands: Commands,
    board: Single<&Board, With<Focused>>,
    (page, shown): (Res<OpenPage>, Res<ShownPanel>),
    (journey, storage): (Res<Journey>, Option<Res<Storage>>),
) {
    if !page.is(MAP) {
        return;
    }
    let stages = Stage::built_in();
    let first_focus = first_focus(&journey, &board);
    let mut trails = Vec::new();
    for (world, scenery) in Scenery::ALL.into_iter().enumerate() {
        trails.push(trail(&journey, world, scenery, first_focus));
    }

    // The foot of the map is about the stage that has the focus.
    let focused = shown.focused().and_then(Widget::id).and_then(Stage::find);
    let stage = focused.as_ref().unwrap_or(&stages[first_focus]);
    let [goal, ..] = wording::tasks(stage);
    let mut foot =
        widgets![Label::strong(wording::title(stage)), Label::body(goal).tint(Tint::Muted)];
    if storage.is_some() {
        foot.push(own_stages_button(&journey).into());
    }
    foot.push(close().into());

    let (stars, all) = journey.star_count();
    let heading = widgets![
        Label::title(tr!("stages-title")),
        Label::note(tr!("stages-remark")),
        star(true, 26.0),
        Label::title(tr!("stars-of-all", stars = stars, all = all)).flush_right(),
    ];
    let panel = Panel::card("stages", Layer::Page, Vec2::new(856.0, 0.0))
        .on_back(JourneyAction::Close)
        .row(heading)
        .table(trails)
        .gap()
        .row(foot);
    commands.write_message(panel);
}

/// The stage that is on the board, or else the first that is open and not won.
fn first_focus(journey: &Journey, board: &Board) -> usize {
    let progress = &journey.progress;
    let stages = Stage::built_in();
    let on_board =
        board.game().setup().stage().and_then(index_of).filter(|&it| progress.is_open(it));
    let is_next = |&index: &usize| progress.is_open(index) && !progress.stars(&stages[index]).goal;
    on_board.or((0..stages.len()).find(is_next)).unwrap_or(0)
}

fn trail(journey: &Journey, world: usize, scenery: Scenery, first_focus: usize) -> Vec<Widget> {
    let first = world * Stage::PER_WORLD;
    let emblem =
        Illustration { drawing: scenery.emblem(), size: Vec2::splat(46.0), is_centred: false };
    let name = Label::strong(tr!("world-name", world = world + 1)).tint(scenery.tint());
    let mut row = widgets![emblem, name];
    for place in 0..Stage::PER_WORLD {
        let stage = &Stage::built_in()[first + place];
        let stop = MapStop {
            place,
            is_last: place + 1 == Stage::PER_WORLD,
            stars: journey.progress.stars(stage).to_array(),
        };
        let is_open = journey.progress.is_open(first + place);
        let title = wording::title(stage);
        let stars = tr!("stars-count", stars = journey.progress.stars(stage).count());
        let button = Button::new(
            stage.id(),
            (place + 1).to_string(),
            JourneyAction::OpenStage(stage.clone()),
        )
        .on_map(stop)
        .tint(scenery.tint())
        .spoken(if is_open { title } else { tr!("spoken-locked", name = title) })
        .hint(stars)
        .enabled(is_open)
        .first_focus(first + place == first_focus);
        row.push(button.into());
    }
    row
}

fn own_stages_button(journey: &Journey) -> Button {
    let button = Button::new("own-stages", tr!("own-stages-title"), SetPage(Some(OWN_STAGES)));
    match (journey.own_stages.len(), journey.bad_files.len()) {
        (0, 0) => button,
        (stages, 0) => button.hint(stages.to_string()),
        (_, files) => button.hint(tr!("own-stages-bad", files = files)).tint(Tint::Danger),
    }
}
