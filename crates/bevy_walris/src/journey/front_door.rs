//! The front door's buttons for online play, the stages and the daily game.

use bevy::prelude::*;
use walris_core::Daily;
use walris_session::{Phase, Session};
use walris_shell::persistence::Storage;
use walris_shell::{MoreWaysToPlay, ProgramButtons, SetPage};
use walris_text::tr;
use walris_ui::Button;

use super::actions::JourneyAction;
use super::state::{CALENDAR, Journey, MAP};
use crate::{Board, Focused};

/// Opens the calendar at a day.
pub(super) fn calendar_button(id: &str, label: String, day: Daily) -> Button {
    let month = day.month_start(0).unwrap_or(day);
    Button::new(id, label, JourneyAction::TurnCalendar { day, month }).then(SetPage(Some(CALENDAR)))
}

pub(super) fn add_buttons(
    focused: Single<(&Board, &mut MoreWaysToPlay), With<Focused>>,
    storage: Option<Res<Storage>>,
    (journey, program): (Res<Journey>, Res<ProgramButtons>),
) {
    let (board, mut more) = focused.into_inner();
    if board.phase() != Phase::Ready {
        return;
    }
    let mut stages = Button::new("stages", tr!("stages-title"), SetPage(Some(MAP)));
    if let (stars @ 1.., _) = journey.star_count() {
        stages = stages.hint(tr!("stars-count", stars = stars));
    }
    more.0 = Vec::from_iter(program.online.clone());
    more.0.push(stages);

    // The daily game needs the storage, for today's date and to keep the streak.
    if let Some(storage) = storage {
        let today = Daily::at(storage.now());
        let mut daily = calendar_button("daily", tr!("daily-button"), today);
        if let days @ 1.. = journey.progress.streak(today) {
            daily = daily.hint(tr!("daily-streak-hint", days = days));
        }
        more.0.push(daily);
    }
}
