//! The *journey* is the stages and the daily game. This module has their panels, and the stars and
//! results that those show.

mod actions;
mod buttons;
mod calendar;
mod daily_panels;
mod daily_result;
mod files;
mod front_door;
mod map;
mod own_stages;
mod record;
mod stage_panels;
mod state;
mod wording;

use bevy::prelude::*;
use state::Journey;
use walris_ecs::{GameSystems, TickSystems, tick_schedule};
use walris_input::PressSystems;
use walris_render::screen::CoverSystems;
use walris_shell::{MoreWaysToPlay, ShellSystems};
use walris_ui::OfferPanels;

use crate::daily_par::DailyPar;
use crate::{Board, BoundInput};

pub(crate) fn plugin(app: &mut App) {
    let tick_schedule = tick_schedule(app);
    let game = GameSystems::of::<BoundInput>();
    let respond = (actions::retry_on_restart_key, actions::respond)
        .chain()
        .after(crate::tutorial::respond)
        .before(ShellSystems::QueueCommands);
    let prepare = (files::read, daily_panels::work_out_par, front_door::add_buttons).chain();
    let offers =
        (calendar::offer, daily_panels::offer, map::offer, own_stages::offer, stage_panels::offer);
    app.register_type::<(Journey, DailyPar)>()
        .init_resource::<Journey>()
        .register_required_components::<Board, DailyPar>()
        .register_required_components::<Board, MoreWaysToPlay>()
        .add_message::<actions::JourneyAction>()
        .add_systems(PreUpdate, respond.in_set(PressSystems::Act).in_set(game))
        .add_systems(tick_schedule, record::follow.in_set(TickSystems::React).in_set(game))
        .add_systems(Update, prepare.before(OfferPanels).before(CoverSystems).in_set(game))
        .add_systems(Update, offers.in_set(OfferPanels).in_set(game))
        .add_systems(Last, files::write.in_set(ShellSystems::Persist).in_set(game));
}
