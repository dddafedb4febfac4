//! A tutorial that is played: the real rules, on prepared boards.
//!
//! A lesson needs an area and a setup of its own, which no function of a game can give it. So the
//! tutorial replaces the [`Board`] component, and keeps the players' session until it is left.

mod lessons;

use bevy::prelude::*;
use lessons::{LESSONS, Lesson, Partner, Verdict};
use walris_core::{Function, Session, Side, State};
use walris_input::Controls;
use walris_render::Tint;
use walris_session::SessionCommand;
use walris_shell::{Newcomer, Practice, command_button};
use walris_text::tr;
use walris_ui::{Button, Label, Layer, Panel, Widget, widgets};

use crate::bot::Scripted;
use crate::{Board, Bot, BoundInput, Focused, InputQueue};

/// The bot waits this many ticks between its moves in a lesson, so that a person can follow them.
const PARTNER_PAUSE: u64 = 40;

/// On a [`Board`] while it shows the tutorial. Its own game waits in here.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub struct Tutorial {
    suspended: Session,
    /// The board's own bot, which it gets back afterwards.
    bot: Bot,
    /// Whether the bot plays the right side of the lessons.
    has_partner: bool,
    /// How many of the lesson's moves the bot has made.
    moves_made: usize,
    lesson: usize,
    verdict: Option<Verdict>,
}

#[derive(Message, Clone, Copy)]
pub(crate) enum TutorialAction {
    /// Opens a lesson, by its number from 0.
    Open(usize),
    /// Begins the lesson again, with the bot at the right side or without it.
    SetPartner(bool),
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
    let had_partner = tutorial.map_or(bot.seats.left || bot.seats.right, |it| it.has_partner);
    let (lesson, has_partner) = match action {
        TutorialAction::Open(lesson) => (lesson, had_partner),
        TutorialAction::SetPartner(has_partner) => {
            (tutorial.map_or(0, |it| it.lesson), has_partner)
        }
        TutorialAction::Leave => {
            commands.entity(entity).try_insert((Board::from(suspended), bot)).try_remove::<(
                Tutorial,
                Practice,
                Scripted,
            )>();
            return;
        }
    };
    let board = Board::from(Session::new(LESSONS[lesson].setup(), 0));
    let partner = if has_partner { Bot::playing([Side::Right]) } else { Bot::default() };
    let tutorial = Tutorial { suspended, bot, has_partner, moves_made: 0, lesson, verdict: None };
    let mut entity = commands.entity(entity);
    entity.try_insert((board, partner, tutorial, Practice)).try_remove::<Scripted>();
    if has_partner && LESSONS[lesson].partner != Partner::Thinks {
        entity.try_insert(Scripted);
    }
    commands.remove_resource::<Newcomer>();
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

/// Makes the bot's moves in a lesson that scripts them.
pub(crate) fn play_partner(
    mut boards: Query<(&Board, &mut Tutorial, &mut InputQueue), With<Scripted>>,
) {
    for (board, mut tutorial, mut queue) in &mut boards {
        let game = board.game();
        if game.ticks() == 0 {
            // The restart key has begun the lesson again.
            tutorial.moves_made = 0;
        }
        let Partner::Moves { after_columns, moves } = LESSONS[tutorial.lesson].partner else {
            continue;
        };
        let (Some(&steer), Some(shape)) = (moves.get(tutorial.moves_made), game.shape(Side::Right))
        else {
            continue;
        };
        let columns_flown = game.area().width() - shape.corner().x - shape.pattern().width();
        let is_due = game.ticks() >= PARTNER_PAUSE * (tutorial.moves_made as u64 + 1)
            && columns_flown >= after_columns;
        if is_due && game.state() == State::Running {
            queue.press(Function::Steer(Side::Right, steer));
            tutorial.moves_made += 1;
        }
    }
}

pub(crate) fn offer(
    mut commands: Commands,
    focused: Single<(&Board, &Tutorial), With<Focused>>,
    controls: Controls<BoundInput>,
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

    let task = widgets![Label::body((lesson.task)(&keys(lesson, &controls)))];
    let panel = match tutorial.verdict {
        Some(Verdict::Passed) => {
            let buttons = if is_last {
                widgets![
                    Button::new("finish", tr!("button-finish"), next).key_hint(tr!("key-enter"))
                ]
            } else {
                widgets![
                    Button::new("next", tr!("button-next"), next).key_hint(tr!("key-enter")),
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
            let other = TutorialAction::SetPartner(!tutorial.has_partner);
            let partner =
                Button::switch("partner", tr!("lesson-partner"), tutorial.has_partner, other);
            let go = command_button::<Board>("go", tr!("button-go"), SessionCommand::TogglePause);
            bar(
                "lesson ready",
                widgets![go.key_hint(controls.cap(Function::Pause)), partner, leave],
            )
            .row(task)
        }
    };
    commands.write_message(panel);
}

/// A phrase that names the keys for a lesson, as they are bound now.
fn keys(lesson: &Lesson, controls: &Controls<BoundInput>) -> String {
    let [left, right] = Side::BOTH.map(|side| {
        let caps: Vec<_> =
            lesson.steers.iter().map(|&steer| controls.cap(Function::Steer(side, steer))).collect();
        caps.join(" ")
    });
    if controls.focus().is_some() {
        tr!("lesson-keys-focus", keys = left, pass = controls.pass_focus_cap())
    } else if left == right || controls.bindings.lone_side.is_some() {
        left
    } else {
        tr!("lesson-keys-each", left = left, right = right)
    }
}
