//! The bar under a game that is not running: ready, paused or over.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use walris_input::Controls;
use walris_render::Tint;
use walris_session::{Phase, Playback, Recording, Session, SessionCommand};
use walris_text::tr;
use walris_ui::{Button, Label, Layer, Panel, Widget, widgets};

use super::end_game::end_game_button;
use super::program_buttons::ProgramButtons;
use crate::loading::Load;
use crate::name_prompt::ClaimScore;
use crate::problem::{SaveAgain, UnsavedScores};
use crate::{
    Active, BotSeating, CommandChosen, HighScores, Page, SavedGame, SetPage, ShellGame,
    command_button,
};

/// While this exists, the first panel of a game with a tutorial points to it.
#[derive(Resource, Reflect, Clone, Copy, Debug, Default)]
#[reflect(Resource)]
pub struct Newcomer;

/// A pause panel with its first row: a title, a remark and the main buttons.
pub fn pause_bar(id: &'static str, title: String, remark: Label, buttons: Vec<Widget>) -> Panel {
    let mut row = widgets![Label::title(title), remark];
    row.extend(buttons);
    Panel::bar(id, Layer::State).row(row)
}

#[derive(SystemParam)]
pub(super) struct PauseBar<'w, G: ShellGame> {
    controls: Controls<'w, <G as ShellGame>::Input>,
    scores: Res<'w, HighScores<<G as ShellGame>::Replay>>,
    saved: Res<'w, SavedGame<<G as ShellGame>::Replay>>,
    unsaved: Res<'w, UnsavedScores>,
    program: Res<'w, ProgramButtons>,
    newcomer: Option<Res<'w, Newcomer>>,
}

pub(super) fn offer<G: ShellGame>(
    mut commands: Commands,
    active: Single<(&G, &G::Bot), Active<G>>,
    bar: PauseBar<G>,
) {
    let (board, bot) = *active;
    let extra = board.extra_buttons(&bar.controls);
    let panel = match board.session().phase() {
        // A replay has the viewer, and a demo's own pauses are part of the show.
        Phase::Running | Phase::Replay(_) | Phase::Demo(Playback::Playing) => return,
        Phase::Ready => bar.ready(extra.main),
        Phase::Paused => bar.paused(board),
        Phase::Over => {
            let mut buttons = widgets![bar.new_game_button()];
            buttons.extend(extra.main);
            pause_bar("over", board.headline(), Label::body(board.result()), buttons)
        }
        Phase::Demo(Playback::Held) => demo_bar(
            "demo paused",
            tr!("demo-paused"),
            board,
            bar.pause_button("resume", tr!("button-resume")),
        ),
        Phase::Demo(Playback::Ended) => {
            demo_bar("demo over", tr!("demo-over"), board, bar.new_game_button())
        }
    };
    commands.write_message(panel.row(extra.options).row(bar.last_row(board, bot, extra.pages)));
}

fn demo_bar<G: ShellGame>(id: &'static str, title: String, board: &G, first: Button) -> Panel {
    let leave =
        command_button::<G>("back-to-game", tr!("button-back-to-game"), SessionCommand::Leave)
            .hint_escape();
    pause_bar(id, title, Label::body(board.result()), widgets![first, leave])
        .on_back(CommandChosen::<G::Replay>(SessionCommand::Leave))
}

impl<G: ShellGame> PauseBar<'_, G> {
    fn pause_button(&self, id: &str, label: String) -> Button {
        command_button::<G>(id, label, SessionCommand::TogglePause)
            .hint(self.controls.cap(G::PAUSE))
    }

    fn restart_button(&self, id: &str, label: String) -> Button {
        command_button::<G>(id, label, SessionCommand::Restart).hint(self.controls.cap(G::RESTART))
    }

    fn new_game_button(&self) -> Button {
        self.restart_button("new-game", tr!("button-new-game"))
    }

    fn ready(&self, extra_buttons: Vec<Widget>) -> Panel {
        let mut buttons = widgets![self.pause_button("play", tr!("button-play"))];
        let remark = if let Some(saved) = &self.saved.0 {
            buttons.push(
                Button::new("continue", tr!("button-continue"), Load::SavedGame)
                    .tint(Tint::Accent)
                    .into(),
            );
            Label::body(tr!("saved-game-remark", score = saved.summary().score)).tint(Tint::Accent)
        } else if self.newcomer.is_some() && G::HAS_TUTORIAL {
            Label::body(tr!("newcomer-remark")).tint(Tint::Accent)
        } else {
            Label::body(G::tagline())
        };
        buttons.extend(extra_buttons);
        pause_bar("ready", G::title(), remark, buttons)
    }

    fn paused(&self, board: &G) -> Panel {
        let summary = board.session().summary();
        let remark = if summary.is_taken_over { tr!("taken-over-remark") } else { board.result() };
        let mut buttons = widgets![self.pause_button("resume", tr!("button-resume"))];
        if summary.is_under_way() {
            buttons.push(end_game_button().into());
        }
        buttons.push(self.restart_button("restart", tr!("button-restart")).into());
        pause_bar("paused", tr!("paused-title"), Label::note(remark), buttons)
            .on_back(CommandChosen::<G::Replay>(SessionCommand::TogglePause))
    }

    fn last_row(&self, board: &G, bot: &G::Bot, extra_pages: Vec<Widget>) -> Vec<Widget> {
        let page_button =
            |id, label, page| Widget::from(Button::new(id, label, SetPage(Some(page))));
        let mut row = Vec::new();
        if let Some(game) = self.scores.next_unclaimed() {
            let label = tr!("button-claim-score", score = game.summary().score);
            row.push(
                Button::new("claim-score", label, ClaimScore(Arc::clone(game)))
                    .tint(Tint::Accent)
                    .into(),
            );
        }
        let help = command_button::<G>("help", tr!("help-title"), SessionCommand::ToggleHelp);
        row.push(help.hint(self.controls.cap(G::HELP)).into());
        row.extend(extra_pages);
        if G::HAS_BOT {
            row.push(page_button("bot", tr!("bot-title"), Page::Bot));
        }
        let table = board.session().summary().table.for_players(bot.seats().crew());
        row.push(page_button("top-ten", tr!("top-ten"), Page::TopTen(table)));
        row.push(page_button("options", tr!("options-title"), Page::Options));
        row.push(page_button("controls", tr!("controls-title"), Page::Controls));
        if !self.unsaved.games.is_empty() {
            row.push(
                Button::new("save-again", tr!("button-save-again"), SaveAgain)
                    .tint(Tint::Danger)
                    .into(),
            );
        }
        row.extend(self.program.widgets());
        row
    }
}
