//! The panel over a paused game, and the bar under a demo that has stopped.

use bevy::prelude::*;
use walris_input::Controls;
use walris_session::{Phase, Playback, Session, SessionCommand};
use walris_text::tr;
use walris_ui::{Button, Label, Layer, Panel, Widget, widgets};

use super::end_game::end_game_button;
use super::program_buttons::ProgramButtons;
use super::settings::help_button;
use crate::problem::UnsavedScores;
use crate::{Active, CommandChosen, Page, Practice, SetPage, ShellGame, command_button};

/// Any game's pause panel: a remark, `resume`, the game's other buttons and then the program's.
pub fn pause_panel(
    remark: String,
    resume: Button,
    mut buttons: Vec<Button>,
    program: &ProgramButtons,
) -> Panel {
    buttons.push(Button::new("settings", tr!("settings-title"), SetPage(Some(Page::Settings))));
    buttons.extend(program.games.clone());
    buttons.extend(program.quit.clone());
    Panel::top("paused", Layer::State)
        .row(widgets![Label::title(tr!("paused-title")), Label::body(remark), resume])
        .row(buttons.into_iter().map(Widget::from).collect())
}

pub(super) fn offer<G: ShellGame>(
    mut commands: Commands,
    board: Single<&G, (Active<G>, Without<Practice>)>,
    controls: Controls<G::Input>,
    (program, unsaved): (Res<ProgramButtons>, Res<UnsavedScores>),
) {
    let resume = || {
        command_button::<G>("resume", tr!("button-resume"), SessionCommand::TogglePause)
            .key_hint(controls.cap(G::PAUSE))
    };
    let restart = |id, label| {
        command_button::<G>(id, label, SessionCommand::Restart).key_hint(controls.cap(G::RESTART))
    };
    let panel = match board.session().phase() {
        Phase::Paused if !board.has_own_panels() => {
            let summary = board.session().summary();
            let remark = if summary.is_taken_over {
                tr!("taken-over-remark")
            } else if summary.is_slowed {
                tr!("rank-slowed")
            } else {
                board.result()
            };
            let mut buttons = Vec::from_iter(unsaved.retry_button());
            if summary.is_under_way() {
                buttons.push(end_game_button());
            }
            buttons
                .extend([restart("restart", tr!("button-restart")), help_button::<G>(&controls)]);
            pause_panel(remark, resume(), buttons, &program)
                .on_back(CommandChosen::<G::Replay>(SessionCommand::TogglePause))
        }
        Phase::Demo(Playback::Held) => {
            demo_bar("demo paused", tr!("demo-paused"), *board, resume())
        }
        Phase::Demo(Playback::Ended) => demo_bar(
            "demo over",
            tr!("demo-over"),
            *board,
            restart("new-game", tr!("button-new-game")),
        ),
        // The other phases have panels of their own, and a demo's own pauses are part of the show.
        _ => return,
    };
    commands.write_message(panel);
}

fn demo_bar<G: ShellGame>(id: &'static str, title: String, board: &G, first: Button) -> Panel {
    let leave =
        command_button::<G>("back-to-game", tr!("button-back-to-game"), SessionCommand::Leave)
            .hint_escape();
    Panel::bar(id, Layer::State)
        .on_back(CommandChosen::<G::Replay>(SessionCommand::Leave))
        .row(widgets![Label::title(title), Label::body(board.result()), first, leave])
}
