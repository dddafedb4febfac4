//! The panels of a stage: before a try, in a pause, and after a win or a loss.

use bevy::prelude::*;
use walris_core::{Crew, Key, NamedKey, Stage};
use walris_input::{Controls, PadButton};
use walris_render::Tint;
use walris_session::{Phase, Session};
use walris_shell::{Practice, ProgramButtons, SetPage, StartingAgain};
use walris_text::{clock, tr};
use walris_ui::{Button, Illustration, Label, Layer, Panel, Widget, widgets};

use super::actions::JourneyAction;
use super::buttons::{paused, retry, star, start_row, watch};
use super::state::{Journey, MAP};
use super::wording;
use crate::worlds::index_of;
use crate::{Board, Bot, BoundInput, Focused, Remote};

const TO_MAP: SetPage = SetPage(Some(MAP));

pub(super) fn offer(
    mut commands: Commands,
    focused: Single<
        (&Board, &Bot, Has<Remote>),
        (With<Focused>, Without<StartingAgain>, Without<Practice>),
    >,
    controls: Controls<BoundInput>,
    (journey, program): (Res<Journey>, Res<ProgramButtons>),
) {
    let (board, &bot, is_online) = *focused;
    let Some(stage) = board.game().setup().stage() else { return };
    // There is no undo online, where it would take back the partner's moves too.
    let undo = || undo_button(&controls).enabled(board.can_undo() && !is_online);
    let panel = match board.phase() {
        Phase::Ready => {
            let mut buttons = start_row(bot, &controls);
            // Everybody has the built-in stages already.
            if index_of(stage).is_none() {
                buttons.extend(program.share.clone().map(Widget::from));
            }
            briefing(stage, &journey, buttons)
        }
        Phase::Paused => {
            let remark = if board.is_taken_over() {
                tr!("stage-one-star-only")
            } else if board.is_slowed() {
                tr!("stage-slowed")
            } else {
                wording::progress(stage, board.game())
            };
            let buttons = vec![retry(&controls), undo(), map_button()];
            paused(remark, buttons, &controls, &program)
        }
        Phase::Over if board.stars().goal => won(stage, board, &journey, retry(&controls)),
        Phase::Over => lost(stage, board, &journey, [retry(&controls), undo()]),
        _ => return,
    };
    commands.write_message(panel);
}

fn map_button() -> Button {
    Button::new("map", tr!("button-map"), TO_MAP)
}

fn undo_button(controls: &Controls<BoundInput>) -> Button {
    let key = Key::Named(NamedKey::Backspace);
    let pad_button = PadButton::LB;
    let cap = if controls.seats.has_pad() { pad_button.cap() } else { walris_input::key_cap(key) };
    let button = Button::new("undo", tr!("button-undo"), JourneyAction::Undo);
    button.shortcut(key, pad_button).key_hint(cap)
}

fn solution_button(stage: &Stage, journey: &Journey) -> Widget {
    if !journey.offers_solution(stage) {
        return Widget::Vacancy;
    }
    let action = JourneyAction::WatchSolution(stage.clone());
    Button::new("solution", tr!("button-solution"), action).tint(Tint::Accent).into()
}

fn briefing(stage: &Stage, journey: &Journey, mut buttons: Vec<Widget>) -> Panel {
    let mut tasks = Vec::new();
    for (task, is_earned) in wording::tasks(stage).into_iter().zip(journey.stars(stage).to_array())
    {
        // The goal stands out, since the feats are only extras.
        let label = if tasks.is_empty() { Label::strong(task) } else { Label::body(task) };
        tasks.extend(widgets![star(is_earned, 24.0), label, Widget::Spacer]);
    }
    buttons.extend(widgets![solution_button(stage, journey), map_button().hint_escape()]);
    let heading = widgets![
        Label::title(wording::title(stage)),
        Widget::Spacer,
        Label::strong(wording::limit(stage)).tint(Tint::Accent).flush_right(),
    ];
    Panel::bar("stage ready", Layer::State)
        .on_back(TO_MAP)
        .row(heading)
        .row(widgets![Label::body(stage.shown_idea())])
        .row(tasks)
        .row(buttons)
}

fn lost(stage: &Stage, board: &Board, journey: &Journey, [retry, undo]: [Button; 2]) -> Panel {
    let game = board.game();
    Panel::bar("stage lost", Layer::State)
        .on_back(TO_MAP)
        .row(widgets![
            Label::title(wording::loss(game)),
            Label::body(wording::progress(stage, game))
        ])
        .row(widgets![
            retry.first_focus(true),
            undo,
            solution_button(stage, journey),
            map_button().hint_escape(),
        ])
}

fn won(stage: &Stage, board: &Board, journey: &Journey, retry: Button) -> Panel {
    let earned_now = board.stars().to_array();
    let earned_ever = journey.stars(stage).merged(board.stars()).to_array();
    // Each star is a column: its picture, its task, and a note if an earlier try earned it.
    let mut rows = vec![Vec::new(); 3];
    for (index, task) in wording::tasks(stage).into_iter().enumerate() {
        let is_earlier = earned_ever[index] && !earned_now[index];
        let column = widgets![
            Illustration { is_centred: true, ..star(earned_ever[index], 84.0) },
            Label::strong(task)
                .tint(if earned_ever[index] { Tint::Text } else { Tint::Muted })
                .centred(),
            Label::note(if is_earlier { tr!("stage-earned-earlier") } else { String::new() })
                .centred(),
        ];
        for (row, widget) in rows.iter_mut().zip(column) {
            row.push(widget);
        }
    }

    let index = index_of(stage);
    let next = index.and_then(|index| Stage::built_in().get(index + 1));
    let (headline, first) = match next {
        Some(next) => {
            let action = JourneyAction::OpenStage(next.clone());
            (
                tr!("stage-won", name = stage.shown_name()),
                Button::new("next", tr!("button-next"), action).hint(next.shown_name()),
            )
        }
        None if index.is_some() => (tr!("journey-won"), map_button()),
        None => (tr!("stage-won", name = stage.shown_name()), map_button()),
    };
    let mut buttons = widgets![first.large().first_focus(true), Widget::Covered, retry, watch()];
    if next.is_some() {
        buttons.push(map_button().hint_escape().into());
    }
    Panel::ending("stage won", Layer::State)
        .on_back(TO_MAP)
        .row(widgets![Label::title(headline).tint(Tint::Accent).centred()])
        .row(widgets![Label::body(remark_on_win(board)).tint(Tint::Muted).centred()])
        .table(rows)
        .row(buttons)
}

fn remark_on_win(board: &Board) -> String {
    let game = board.game();
    if board.crew() == Crew::Bots {
        tr!("stage-won-by-bots")
    } else if board.is_taken_over() {
        tr!("stage-one-star-only")
    } else if board.is_slowed() {
        tr!("stage-slowed")
    } else {
        let time = clock(game.elapsed().as_secs_f32().ceil() as u64);
        tr!("stage-result", time = time, shapes = game.shapes_spent(), score = game.score())
    }
}
