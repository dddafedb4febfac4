//! The panels of a daily game: before it, in a pause, and after it.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use walris_core::Daily;
use walris_input::Controls;
use walris_render::Tint;
use walris_session::{Phase, Session};
use walris_shell::persistence::Storage;
use walris_shell::{
    CountUp, OffersCopying, OpenPage, ProgramButtons, Results, ShellGame, StartingAgain,
    help_button,
};
use walris_storage::DayRecord;
use walris_text::{date, tr};
use walris_ui::{Label, Layer, Panel, ScorePlot, Widget, widgets};

use super::actions::JourneyAction;
use super::buttons::{close, paused, retry, start_row, watch};
use super::calendar::facts_row;
use super::daily_result::{copy_button, percent_of_par};
use super::front_door::calendar_button;
use super::record::counts_for_its_day;
use super::state::{CALENDAR, Journey};
use crate::daily_par::DailyPar;
use crate::{Board, Bot, BoundInput, Focused};

/// Works on the par of the day that the calendar has chosen, or else of the daily game on screen.
pub(super) fn work_out_par(
    mut commands: Commands,
    focused: Single<(&Board, &mut DailyPar), With<Focused>>,
    (page, journey): (Res<OpenPage>, Res<Journey>),
) {
    let (board, mut par) = focused.into_inner();
    let day = match journey.calendar {
        Some((day, _)) if page.is(CALENDAR) => Some(day),
        _ => board.game().setup().daily(),
    };
    if let Some(day) = day
        && !par.work_on(day)
    {
        commands.write_message(RequestRedraw);
    }
}

pub(super) fn offer(
    mut commands: Commands,
    focused: Single<(&Board, &Bot, &DailyPar), (With<Focused>, Without<StartingAgain>)>,
    controls: Controls<BoundInput>,
    (journey, program): (Res<Journey>, Res<ProgramButtons>),
    (storage, copying): (Option<Res<Storage>>, Option<Res<OffersCopying>>),
    mut count_up: CountUp,
) {
    let (board, &bot, par) = *focused;
    if board.phase() != Phase::Over {
        count_up.reset();
    }
    let Some(day) = board.game().setup().daily() else { return };
    let par = par.of(day);
    // An app that stores nothing has no clock and no calendar, and can still be handed a day's replay.
    let now = storage.map(|storage| storage.now());
    let today = now.map_or(day, Daily::at);
    let calendar = now.map(|_| calendar_button("calendar", tr!("button-calendar"), day));
    let facts = facts_row(&journey, day, par, today);

    let panel = match board.phase() {
        Phase::Ready => {
            let mut buttons = start_row(bot, &controls);
            buttons.extend(calendar.map(Widget::from));
            buttons.push(close().into());
            let title = Label::title(tr!("daily-title", date = date(day.year_month_day())));
            Panel::bar("daily ready", Layer::State)
                .on_back(JourneyAction::Close)
                .row(widgets![title, Label::body(tr!("daily-remark", weekday = day.weekday()))])
                .row(facts)
                .row(buttons)
        }
        Phase::Paused => {
            let mut buttons = vec![retry(&controls), help_button::<Board>(&controls)];
            buttons.extend(calendar);
            paused(board.result(), buttons, &controls, &program)
        }
        Phase::Over => {
            let mut buttons = widgets![retry(&controls).large().first_focus(true), Widget::Covered];
            if let Some(now) = now
                && copying.is_some()
                && counts_for_its_day(board)
            {
                let record = DayRecord::new(board.game(), board.crew(), now);
                buttons.push(
                    copy_button(day, Some(record), par, journey.progress.streak(today)).into(),
                );
            }
            buttons.push(watch().into());
            buttons.extend(calendar.map(Widget::from));
            buttons.push(close().into());
            let panel = Panel::ending("daily over", Layer::State).on_back(JourneyAction::Close);
            results(board, par).add_to(panel, &mut count_up, None).row(facts).row(buttons)
        }
        _ => return,
    };
    commands.write_message(panel);
}

fn results(board: &Board, par: Option<i64>) -> Results {
    let score = board.game().score();
    let verdict = match par {
        _ if !counts_for_its_day(board) => Label::title(tr!("daily-not-kept")).tint(Tint::Muted),
        Some(par) if score >= par => Label::title(tr!("daily-par-reached")).tint(Tint::Accent),
        Some(par) => Label::title(tr!("daily-part-of-par", percent = percent_of_par(score, par))),
        None => Label::title(""),
    };
    Results {
        headline: board.headline(),
        remark: board.result(),
        score,
        verdict: verdict.centred(),
        plot: ScorePlot { points: board.0.score_history(), counts_turns: false },
        shares: board.shares(),
    }
}
