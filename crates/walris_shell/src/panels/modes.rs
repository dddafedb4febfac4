//! The page of a game's modes and options, and its tutorial.

use bevy::prelude::*;
use walris_input::Controls;
use walris_text::tr;
use walris_ui::{Button, Label, Layer, Panel, Widget, widgets};

use crate::{Active, OpenPage, Page, SetPage, ShellGame, close_button};

pub(super) fn offer<G: ShellGame>(
    mut commands: Commands,
    page: Res<OpenPage>,
    board: Single<&G, Active<G>>,
    controls: Controls<G::Input>,
) {
    if !page.is(Page::Modes) {
        return;
    }
    let choices = board.choices(&controls);
    let mode_row = |(button, meaning): (Button, String)| {
        widgets![button.large(), Widget::Empty, Label::body(meaning)]
    };
    let mut last_row = Vec::from_iter(choices.tutorial);
    last_row.extend(choices.others);
    last_row.push(close_button());

    let panel = Panel::card("modes", Layer::Page, Vec2::new(680.0, 0.0))
        .on_back(SetPage(None))
        .row(widgets![Label::title(tr!("modes-title"))])
        .table(choices.modes.into_iter().map(mode_row).collect())
        .gap()
        .row(last_row.into_iter().map(Widget::from).collect());
    commands.write_message(panel);
}
