//! A tutorial that is played: the real rules, on prepared boards.
//!
//! A lesson needs an area and a setup of its own, which no function of a game can give it. So the
//! tutorial replaces the [`Board`] component, and keeps the players' session until it is left.

mod lessons;

use bevy::prelude::*;
use lessons::{LESSONS, Lesson, LessonKeys, Verdict};
use walris_core::{Function, Session, Side, State};
use walris_input::Controls;
use walris_render::Tint;
use walris_session::SessionCommand;
use walris_shell::{Newcomer, Practice, command_button};
use walris_text::tr;
use walris_ui::{Button, Label, Layer, Panel, Widget, widgets};

use crate::{Board, Bot, Focused, InputQueue};

/// On a [`Board`] while it shows the tutorial. Its own game waits in here.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub struct Tutorial {
    suspended: Session,
    /// The board's own bot. Lessons are for people.
    bot: Bot,
    lesson: usize,
    verdict: Option<Verdict>,
}

#[derive(Message, Clone, Copy)]
pub(crate) enum TutorialAction {
    /// Opens a lesson, by its number from 0.
    Open(usize),
    Leave,
}

pub(crate) fn respond(
    mut commands: Commands,
    mut actions: MessageReader<TutorialAction>,
    focused: Single<(Entity, &Board, &Bot, Option<&Tutorial>), With<Focused>>,
) {
    let Some(&action) = actions.read().last() else { return };
    let (entity, board, bot, tutorial) = *focused;
    let (suspended, bot) = match tutorial {
        Some(tutorial) => (tutorial.suspended.clone(), tutorial.bot),
        None => (board.0.clone(), *bot),
    };
    match action {
        TutorialAction::Open(lesson) => {
            let board = Board::from(Session::new(LESSONS[lesson].setup(), 0));
            let tutorial = Tutorial { suspended, bot, lesson, verdict: None };
            commands.entity(entity).try_insert((board, Bot::default(), tutorial, Practice));
            commands.remove_resource::<Newcomer>();
        }
        TutorialAction::Leave => {
            commands
                .entity(entity)
                .try_insert((Board::from(suspended), bot))
                .try_remove::<(Tutorial, Practice)>();
        }
    }
}

pub(crate) fn judge(mut boards: Query<(&Board, &mut Tutorial, &mut InputQueue)>) {
    for (board, mut tutorial, mut queue) in &mut boards {
        if board.in_demo() {
            // The demo was not made for a lesson's board.
            queue.leave_demo();
        } else if tutorial.verdict.is_none() {
            tutorial.verdict = LESSONS[tutorial.lesson].judge(board.game());
            if tutorial.verdict.is_some() {
                queue.interrupt();
            }
        }
    }
}

pub(crate) fn offer(
    mut commands: Commands,
    focused: Single<(&Board, &Tutorial), With<Focused>>,
    controls: Controls<Function>,
) {
    let (board, tutorial) = *focused;
    let lesson = &LESSONS[tutorial.lesson];
    let is_last = tutorial.lesson + 1 == LESSONS.len();
    let next =
        if is_last { TutorialAction::Leave } else { TutorialAction::Open(tutorial.lesson + 1) };
    let leave = Button::new("leave", tr!("button-leave"), TutorialAction::Leave).hint_escape();
    let bar = |id, buttons: Vec<Widget>| {
        let title = tr!(
            "lesson-heading",
            number = tutorial.lesson + 1,
            count = LESSONS.len(),
            title = (lesson.title)()
        );
        let mut row = widgets![Label::title(title), Widget::Spacer];
        row.extend(buttons);
        Panel::bar(id, Layer::Lesson).on_back(TutorialAction::Leave).row(row)
    };

    let task = widgets![Label::body((lesson.task)(keys(lesson, &controls)))];
    let panel = match tutorial.verdict {
        Some(Verdict::Passed) => {
            let buttons = if is_last {
                widgets![Button::new("finish", tr!("button-finish"), next).hint(tr!("key-enter"))]
            } else {
                widgets![
                    Button::new("next", tr!("button-next"), next).hint(tr!("key-enter")),
                    leave
                ]
            };
            bar("lesson passed", buttons)
                .modal()
                .row(widgets![Label::body((lesson.praise)()).tint(Tint::Accent)])
        }
        Some(Verdict::Failed) => {
            let again = Button::new(
                "try-again",
                tr!("button-try-again"),
                TutorialAction::Open(tutorial.lesson),
            );
            bar(
                "lesson failed",
                widgets![again, Button::new("skip", tr!("button-skip"), next), leave],
            )
            .modal()
            .row(task)
        }
        None if board.state() == State::Running => bar("lesson", Vec::new()).caption().row(task),
        None => {
            let go = command_button::<Board>("go", tr!("button-go"), SessionCommand::TogglePause);
            bar("lesson ready", widgets![go.hint(controls.cap(Function::Pause)), leave]).row(task)
        }
    };
    commands.write_message(panel);
}

fn keys(lesson: &Lesson, controls: &Controls<Function>) -> LessonKeys {
    let [left, right] = Side::BOTH.map(|side| {
        let caps: Vec<_> =
            lesson.steers.iter().map(|&steer| controls.cap(Function::Steer(side, steer))).collect();
        caps.join(" ")
    });
    let layout = if controls.focus().is_some() {
        "focus"
    } else if left == right {
        "same"
    } else {
        "own"
    };
    LessonKeys { layout, left, right, pass: controls.pass_focus_cap() }
}
