//! A tutorial that is played: the real rules, on prepared boards.

mod lessons;

use bevy::prelude::*;
use lessons::{LESSONS, Lesson, Verdict};
use walris_core::{Function, Session, Side, State};
use walris_kit::input::Controls;
use walris_kit::panel::{Cell, Layer, Newcomer, Panel, Tint};

use crate::panels::function_button;
use crate::{Board, Bot, Focused, InputQueue};

/// On a [`Board`] while it shows the tutorial. Its own game waits in here.
#[derive(Component)]
pub struct Tutorial {
    suspended: Session,
    /// Lessons are for people.
    bot: Bot,
    lesson: usize,
    verdict: Option<Verdict>,
}

#[derive(Message, Clone, Copy)]
pub(crate) enum Request {
    /// A lesson's number, from 0.
    Open(usize),
    Leave,
}

fn prepared(lesson: usize) -> Board {
    Session::new(LESSONS[lesson].setup(), 0).into()
}

pub(crate) fn act(
    mut commands: Commands,
    mut requests: MessageReader<Request>,
    focused: Single<(Entity, &Board, &Bot, Option<&Tutorial>), With<Focused>>,
) {
    let Some(&request) = requests.read().last() else { return };
    let (entity, board, bot, tutorial) = *focused;
    let bot = tutorial.map_or(*bot, |tutorial| tutorial.bot);
    let suspended = tutorial.map_or(&**board, |tutorial| &tutorial.suspended).clone();
    match request {
        Request::Open(lesson) => {
            commands.remove_resource::<Newcomer>();
            commands.entity(entity).try_insert((
                prepared(lesson),
                Bot::default(),
                Tutorial { suspended, bot, lesson, verdict: None },
            ));
        }
        Request::Leave => {
            _ = commands
                .entity(entity)
                .try_insert((Board::from(suspended), bot))
                .try_remove::<Tutorial>()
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
    let (board, &Tutorial { lesson: number, verdict, .. }) = *focused;
    let lesson = &LESSONS[number];
    let leave = || Cell::button("Leave", Request::Leave).hint("Esc");
    let bar = |id| Panel::bar(id, Layer::Lesson).on_back(Request::Leave);
    let task = || Cell::text(task(lesson, &controls));
    let (panel, words, buttons) = match verdict {
        Some(Verdict::Passed) => {
            let buttons = match number + 1 < LESSONS.len() {
                true => {
                    vec![Cell::button("Next", Request::Open(number + 1)).hint("Enter"), leave()]
                }
                false => vec![Cell::button("Finish", Request::Leave).hint("Enter")],
            };
            (
                bar("lesson passed").modal(),
                Cell::text(format!("Well done. {}", lesson.moral)).tint(Tint::Accent),
                buttons,
            )
        }
        Some(Verdict::Failed) => {
            let skip = Cell::button(
                "Skip",
                if number + 1 < LESSONS.len() { Request::Open(number + 1) } else { Request::Leave },
            );
            (
                bar("lesson failed").modal(),
                task(),
                vec![Cell::button("Try again", Request::Open(number)), skip, leave()],
            )
        }
        None if board.state() == State::Running => (bar("lesson").caption(), task(), Vec::new()),
        None => (
            bar("lesson ready"),
            task(),
            vec![function_button("Go", Function::Pause, &controls), leave()],
        ),
    };
    let title = Cell::title(format!("{} of {}:  {}", number + 1, LESSONS.len(), lesson.title));
    commands.write_message(
        panel
            .row([title.weight(6.0 - buttons.len() as f32)].into_iter().chain(buttons))
            .row([words]),
    );
}

/// The lesson's task, with the keys that are in force.
fn task(lesson: &Lesson, controls: &Controls<Function>) -> String {
    let [left, right] = Side::BOTH.map(|side| {
        let caps: Vec<_> =
            lesson.steers.iter().map(|&steer| controls.cap(Function::Steer(side, steer))).collect();
        caps.join(" ")
    });
    let keys = match controls.focus() {
        Some(_) => format!("{left} ({} for the other shape)", controls.pass_focus_cap()),
        None if left == right => left,
        None => format!("{left} on the left, {right} on the right"),
    };
    lesson.task.replace("{}", &keys)
}
