//! A [`Board`] as the shell sees it: how commands reach its queue, and what its panels say.

use bevy::prelude::*;
use walris_core::{Ending, Function, Mode, Replay};
use walris_input::Controls;
use walris_render::Tint;
use walris_session::{Phase, Playback, Session, SessionCommand};
use walris_shell::{ExtraButtons, Page, SetPage, ShellGame, Term};
use walris_text::tr;
use walris_ui::{Button, Label, Widget, widgets};

use crate::tutorial::TutorialAction;
use crate::{Board, Bot, Focused, InputQueue};

/// The page of a finished game's figures.
pub(super) const RESULTS: Page = Page::Own("results");

/// What the buttons do that only Walris has.
#[derive(Message, Clone, Copy)]
pub(super) enum WalrisAction {
    StartDemo,
    ChooseMode(Mode),
}

pub(super) fn respond(
    mut actions: MessageReader<WalrisAction>,
    mut queue: Single<&mut InputQueue, With<Focused>>,
) {
    for &action in actions.read() {
        match action {
            WalrisAction::StartDemo => queue.press(Function::Demo),
            WalrisAction::ChooseMode(mode) => queue.choose_mode(mode),
        }
    }
}

#[doc(hidden)]
impl ShellGame for Board {
    type Replay = Replay;
    type Input = Function;
    type Queue = InputQueue;
    type Bot = Bot;

    const HAS_BOT: bool = true;
    const HAS_TUTORIAL: bool = true;
    const PAUSE: Function = Function::Pause;
    const HELP: Function = Function::Help;
    const RESTART: Function = Function::Restart;

    fn session(&self) -> &impl Session<Replay = Replay> {
        &self.0
    }

    fn send(&self, queue: &mut InputQueue, command: SessionCommand<Replay>) {
        match command {
            SessionCommand::TogglePause if self.phase() == Phase::Replay(Playback::Ended) => {
                queue.seek(0);
                if self.demo_is_held() {
                    queue.press(Function::Pause);
                }
            }
            SessionCommand::TogglePause => queue.press(Function::Pause),
            SessionCommand::Interrupt => queue.interrupt(),
            SessionCommand::ToggleHelp => queue.press(Function::Help),
            SessionCommand::Restart => queue.press(Function::Restart),
            SessionCommand::EndGame => queue.end_game(),
            SessionCommand::Continue(cursor) => queue.resume_from(cursor),
            SessionCommand::Watch(replay) => queue.watch(replay),
            SessionCommand::Seek(cursor) => queue.seek_to(cursor),
            SessionCommand::Step => queue.step(),
            SessionCommand::TakeOver => queue.take_over(),
            SessionCommand::Leave => queue.leave_demo(),
        }
    }

    fn title() -> String {
        tr!("walris-title")
    }

    fn tagline() -> String {
        tr!("walris-invitation")
    }

    fn terms() -> Vec<Term> {
        vec![
            Term::new(tr!("walris-term-wall"), Tint::Accent, tr!("walris-term-wall-meaning")),
            Term::new(tr!("walris-term-miss"), Tint::Danger, tr!("walris-term-miss-meaning")),
            Term::new(tr!("game-over"), Tint::Muted, tr!("walris-term-game-over-meaning")),
        ]
    }

    fn mode_name(id: &str) -> Option<String> {
        id.parse().ok().map(mode_name)
    }

    fn headline(&self) -> String {
        if self.game().ending() == Some(Ending::OutOfTime) {
            tr!("walris-time-is-up")
        } else {
            tr!("game-over")
        }
    }

    fn result(&self) -> String {
        let game = self.game();
        match game.ending() {
            Some(Ending::Blocked(side)) => tr!("walris-blocked", side = side.id()),
            _ => tr!("walris-summary", score = game.score(), walls = game.walls()),
        }
    }

    fn extra_buttons(&self, controls: &Controls<Function>) -> ExtraButtons {
        let mut extra = ExtraButtons::default();
        if self.phase() == Phase::Ready {
            extra.main =
                widgets![Button::new("tutorial", tr!("button-tutorial"), TutorialAction::Open(0))];
            extra.options = mode_row(self.game().setup().mode());
        } else if self.phase() == Phase::Over {
            extra.main =
                widgets![Button::new("results", tr!("button-results"), SetPage(Some(RESULTS)))];
        }
        if !self.in_demo() {
            extra.pages = widgets![
                Button::new("demo", tr!("button-demo"), WalrisAction::StartDemo)
                    .hint(controls.cap(Function::Demo))
            ];
        }
        extra
    }
}

pub(super) fn mode_name(mode: Mode) -> String {
    match mode {
        Mode::Marathon => tr!("mode-marathon"),
        Mode::ThreeMinutes => tr!("mode-three-minutes"),
        _ => tr!("mode-classic"),
    }
}

fn mode_row(chosen: Mode) -> Vec<Widget> {
    let mut row = Vec::new();
    for &mode in Mode::ALL {
        row.push(
            Button::new(&mode.slug(), mode_name(mode), WalrisAction::ChooseMode(mode))
                .lit(mode == chosen)
                .into(),
        );
    }
    let meaning = match chosen {
        Mode::Marathon => tr!("mode-marathon-meaning"),
        Mode::ThreeMinutes => tr!("mode-three-minutes-meaning"),
        _ => tr!("mode-classic-meaning"),
    };
    row.extend(widgets![Widget::Empty, Label::body(meaning).tint(Tint::Muted)]);
    row
}
