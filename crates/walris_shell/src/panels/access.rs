//! The access panel: larger text, high contrast, and a slower game.

use bevy::prelude::*;
use walris_render::DisplayOptions;
use walris_text::tr;
use walris_ui::{Button, Label, Layer, Panel, Widget, widgets};

use crate::page::{TO_OPTIONS, back_to_options_button};
use crate::{OpenPage, Page};

/// One step of the text's size or of the game's speed, in percent.
const STEP: u16 = 25;

/// How fast a live game runs, in percent. The access panel offers the setting only if this exists,
/// so an app inserts it only if it sets its clock by it.
#[derive(Resource, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Resource)]
pub struct GameSpeed(pub u16);

impl GameSpeed {
    /// The game is not slowed.
    pub const FULL: Self = Self(100);
}

#[derive(Message, Clone, Copy)]
pub(super) enum SetAccess {
    TextSize(u16),
    HighContrast(bool),
    GameSpeed(u16),
}

pub(super) fn respond(
    mut commands: Commands,
    mut changes: MessageReader<SetAccess>,
    mut display: ResMut<DisplayOptions>,
) {
    for &change in changes.read() {
        match change {
            SetAccess::TextSize(percent) => display.larger_text = percent - 100,
            SetAccess::HighContrast(is_on) => display.high_contrast = is_on,
            SetAccess::GameSpeed(percent) => commands.insert_resource(GameSpeed(percent)),
        }
    }
}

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
        percent_row("text-size", tr!("option-text-size"), size, [100, 150], SetAccess::TextSize);
    let toggle = SetAccess::HighContrast(!display.high_contrast);
    let label = tr!("option-high-contrast");
    sight.push(Widget::Spacer);
    sight.push(Button::switch("high-contrast", label, display.high_contrast, toggle).into());

    let mut pace = Vec::new();
    if let Some(speed) = speed {
        let name = tr!("option-game-speed");
        pace = percent_row("game-speed", name, speed.0, [STEP, 100], SetAccess::GameSpeed);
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
    [least, most]: [u16; 2],
    set: fn(u16) -> SetAccess,
) -> Vec<Widget> {
    let less = set(percent.saturating_sub(STEP).max(least));
    let more = set((percent + STEP).min(most));
    let value = Label::strong(tr!("percent", percent = percent));
    let mut row = widgets![Label::strong(&name).centred()];
    row.extend(Widget::stepper(id, &name, value, less, more));
    row
}
