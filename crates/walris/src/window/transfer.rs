//! Files that come in and go out: exports, dropped files, and shared replays and stages.
//!
//! A platform sends [`Arrived`], and answers [`HandOut`] and [`PickFile`].

mod arrival;
mod files_page;
mod kinds;
mod platform;
mod sharing;

use bevy::ecs::message::MessageUpdateSystems;
use bevy::prelude::*;
pub(crate) use kinds::file_kinds;
pub(crate) use platform::{Arrived, HandOut, LinkOpened, PageAddress, PickFile, PlatformSystems};
use walris_shell::ProgramButtons;

use walris_ui::{OfferPanels, PanelSystems};

use super::language::{self, LanguageSystems};

pub(super) fn plugin(app: &mut App) {
    language::on_change(app, |mut buttons: ResMut<ProgramButtons>| {
        buttons.files = Some(files_page::button());
        buttons.share = Some(sharing::button());
    });
    let respond = (files_page::respond, sharing::respond, arrival::dismiss).chain();
    app.add_message::<Arrived>()
        .add_message::<LinkOpened>()
        .add_message::<HandOut>()
        .add_message::<PickFile>()
        .add_message::<arrival::Dismiss>()
        .add_message::<files_page::FilesAction>()
        .add_message::<sharing::ShareAction>()
        .init_resource::<arrival::LoadErrors>()
        .init_resource::<sharing::Shared>()
        .configure_sets(First, PlatformSystems.after(MessageUpdateSystems))
        .add_systems(First, arrival::receive.after(PlatformSystems).before(LanguageSystems))
        .add_systems(PreUpdate, respond.in_set(PanelSystems::Respond))
        .add_systems(
            Update,
            (arrival::offer, files_page::offer, sharing::offer).in_set(OfferPanels),
        );
}
