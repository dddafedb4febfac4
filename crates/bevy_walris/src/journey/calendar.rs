//! The page of the daily game: a month of days, with the chosen one's par and best score.

use bevy::prelude::*;
use walris_core::Daily;
use walris_render::Tint;
use walris_shell::persistence::Storage;
use walris_shell::{OffersCopying, OpenPage};
use walris_text::{date, number, tr};
use walris_ui::{Button, Label, Layer, Panel, Widget, widgets};

use super::actions::JourneyAction;
use super::buttons::close;
use super::daily_result::copy_button;
use super::state::{CALENDAR, Journey};
use crate::Focused;
use crate::daily_par::DailyPar;

const WEEKDAYS: usize = 7;
/// A month spans six weeks at most. Each gets that many rows, so the buttons below never move.
const WEEKS: usize = 6;

pub(super) fn offer(
    mut commands: Commands,
    par: Single<&DailyPar, With<Focused>>,
    (page, journey): (Res<OpenPage>, Res<Journey>),
    (storage, copying): (If<Res<Storage>>, Option<Res<OffersCopying>>),
) {
    let (true, Some((day, month))) = (page.is(CALENDAR), journey.calendar) else { return };
    let today = Daily::at(storage.now());
    let par = par.of(day);
    let record = journey.progress.day(day);

    let mut heading = widgets![
        Label::title(tr!("daily-title", date = date(day.year_month_day()))),
        Widget::Spacer
    ];
    heading.extend(month_stepper(
        day,
        month,
        today.max(journey.progress.last_day().unwrap_or(today)),
    ));
    let remark = if day == today {
        tr!("daily-remark", weekday = day.weekday())
    } else {
        tr!("daily-other-day")
    };
    let play = Button::new("play", tr!("button-play"), JourneyAction::OpenDaily(day));
    let watch =
        Button::new("watch-best", tr!("button-watch-best"), JourneyAction::WatchBestOf(day));
    let mut buttons =
        widgets![play.large().first_focus(true), Widget::Covered, watch.enabled(record.is_some())];
    if copying.is_some() {
        buttons.push(copy_button(day, record, par, journey.progress.streak(today)).into());
    }
    buttons.push(close().into());

    let panel = Panel::card("daily", Layer::Page, Vec2::new(800.0, 0.0))
        .on_back(JourneyAction::Close)
        .row(heading)
        .table(weeks(&journey, day, month, today))
        .row(widgets![Label::body(remark).tint(Tint::Muted).centred()])
        .row(facts_row(&journey, day, par, today))
        .row(buttons);
    commands.write_message(panel);
}

/// A day's par and best score, and the streak.
pub(super) fn facts_row(
    journey: &Journey,
    day: Daily,
    par: Option<i64>,
    today: Daily,
) -> Vec<Widget> {
    let par = match par {
        Some(par) => tr!("daily-par", par = par),
        None => tr!("daily-par-unknown"),
    };
    let best = match journey.progress.day(day) {
        Some(record) => tr!("menu-best", score = record.score),
        None => tr!("menu-no-score"),
    };
    let streak = journey.progress.streak(today);
    let streak_tint = if streak > 0 { Tint::Accent } else { Tint::Muted };
    widgets![
        Label::strong(par).centred(),
        Label::strong(best).centred(),
        Label::strong(tr!("daily-streak", days = streak)).tint(streak_tint).centred(),
    ]
}

/// The month's name, between buttons that turn the calendar as far as the month of `last_day`.
fn month_stepper(day: Daily, month: Daily, last_day: Daily) -> [Widget; 3] {
    let turn = |months| {
        let other = month.month_start(months).filter(|&first| months < 0 || first <= last_day);
        JourneyAction::TurnCalendar { day, month: other.unwrap_or(month) }
    };
    let (year, of_year, _) = month.year_month_day();
    let name = Label::strong(tr!("calendar-month", month = of_year, year = year.to_string()));
    Widget::stepper("month", &tr!("button-calendar"), name, turn(-1), turn(1))
}

/// A row of weekdays' names, and then a row for each week.
fn weeks(journey: &Journey, chosen: Daily, month: Daily, today: Daily) -> Vec<Vec<Widget>> {
    let mut cells = Vec::new();
    for weekday in 0..WEEKDAYS {
        cells.push(Label::note(tr!("calendar-weekday", weekday = weekday)).centred().into());
    }
    for place in 0..WEEKDAYS * WEEKS {
        let day = month.days_later(place as i32 - month.weekday() as i32);
        let Some(day) = day.filter(|day| day.month_start(0) == Some(month)) else {
            cells.push(Widget::Vacancy);
            continue;
        };
        let record = journey.progress.day(day);
        let label = day.year_month_day().2.to_string();
        let mut button =
            Button::new(&day.to_string(), label, JourneyAction::TurnCalendar { day, month })
                .spoken(date(day.year_month_day()))
                .lit(day == chosen)
                // A day that was played under a wrong clock stays within reach.
                .enabled(day <= today || record.is_some());
        if let Some(record) = record {
            button = if record.is_on_the_day {
                button.hint(number(record.score)).tint(Tint::Accent)
            } else {
                button.hint(tr!("calendar-played-late", score = record.score))
            };
        }
        cells.push(button.into());
    }
    cells.chunks(WEEKDAYS).map(<[Widget]>::to_vec).collect()
}
