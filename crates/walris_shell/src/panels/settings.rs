//! The list that leads to the options, the controls and what else is seldom needed.

use bevy::prelude::*;
use walris_input::Controls;
use walris_session::{Session, SessionCommand};
use walris_text::tr;
use walris_ui::{Button, Label, Layer, Panel, widgets};

use super::program_buttons::ProgramButtons;
use crate::{Active, BotSeating, OpenPage, Page, SetPage, ShellGame, close_button, command_button};

/// The list, with a game's own buttons after Options. It is `None` unless it or one of its pages is open.
pub fn settings_panel(
    page: &OpenPage,
    own_buttons: Vec<Button>,
    program: &ProgramButtons,
) -> Option<Panel> {
    // The list stays on offer under its pages, and so keeps its focus for when they close.
    if !matches!(
        page.0?,
        Page::Settings
            | Page::Options
            | Page::Access
            | Page::Language
            | Page::Controls
            | Page::Bot
            | Page::Files
    ) {
        return None;
    }
    let mut buttons =
        vec![Button::new("options", tr!("options-title"), SetPage(Some(Page::Options)))];
    buttons.extend(own_buttons);
    buttons.extend(program.files.clone());
    buttons.extend(program.quit.clone());
    let panel = Panel::list("settings", Layer::Menu)
        .on_back(SetPage(None))
        .row(widgets![Label::title(tr!("settings-title")).centred()])
        .column(buttons);
    Some(panel.gap().column([close_button()]))
}

/// Opens the top ten that a session's game would enter, with the bot where it sits now.
fn top_ten_button(session: &impl Session, bot: &impl BotSeating) -> Button {
    let table = session.summary().table.for_players(bot.seats().crew());
    Button::new("top-ten", tr!("top-ten"), SetPage(Some(Page::TopTen(table))))
}

/// Opens the help of the game `G`.
pub fn help_button<G: ShellGame>(controls: &Controls<G::Input>) -> Button {
    command_button::<G>("help", tr!("help-title"), SessionCommand::ToggleHelp)
        .key_hint(controls.cap(G::HELP))
}

pub(super) fn offer<G: ShellGame>(
    mut commands: Commands,
    (page, program): (Res<OpenPage>, Res<ProgramButtons>),
    active: Single<(&G, &G::Bot), Active<G>>,
    controls: Controls<G::Input>,
) {
    if page.0.is_none() {
        return;
    }
    let (board, bot) = *active;
    let mut buttons =
        vec![Button::new("controls", tr!("controls-title"), SetPage(Some(Page::Controls)))];
    if G::HAS_BOT {
        buttons.push(Button::new("bot", tr!("bot-title"), SetPage(Some(Page::Bot))));
    }
    buttons.extend([top_ten_button(board.session(), bot), help_button::<G>(&controls)]);
    if let Some(panel) = settings_panel(&page, buttons, &program) {
        commands.write_message(panel);
    }
}
