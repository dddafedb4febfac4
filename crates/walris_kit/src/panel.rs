//! Panels that work alike by keyboard, pad and mouse.
//!
//! A panel is plain data. Each frame, every system with something to show offers a [`Panel`], and
//! the one on the highest [`Layer`] is shown. Choosing a button sends that button's message. So a
//! panel cannot fall out of step with what it shows, and none of its logic needs egui to be tested.

mod bot_seats;
mod cell;
mod controls;
mod draw;
mod help;
mod model;
mod name_prompt;
mod navigate;
mod notice;
mod options;
mod own_egui;
mod shown;
mod stopped;
mod verb_table;
mod viewer;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub use cell::{Cell, Picture};
pub use controls::{ControlsPanelPlugin, KeysRebound, OpenControls};
pub use draw::draw_panel;
pub use help::{Help, HelpNote, Term};
pub use model::{Layer, Panel};
pub use name_prompt::{NameGiven, NamePrompt, letter_rows};
pub use notice::{Notice, Notices};
pub use options::{OffersFullScreen, OpenOptions};
pub use shown::Shown;
pub use stopped::{BAR_WIDTH, Newcomer, ProgramButtons, stopped_bar};
pub use viewer::{OffersDemo, ReplaySpeed, Viewer, ViewerRequest};

use crate::add_once;
use crate::input::{DevicesPlugin, Nav, Repeater, StrokeSystems};
use crate::screen::FooterTaken;
use crate::theme::ThemePlugin;
pub use crate::theme::Tint;

/// Where systems offer their panels, in `Update`, with `commands.write_message(panel)`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OfferPanels;

/// Shows panels and notices. It adds egui if the app renders and has none of its own.
pub struct PanelPlugin;

impl Plugin for PanelPlugin {
    fn build(&self, app: &mut App) {
        add_once(app, DevicesPlugin);
        add_once(app, ThemePlugin);
        app.init_resource::<FooterTaken>()
            .init_resource::<options::IsOpen>()
            .add_message::<OpenOptions>()
            .add_message::<options::Step>()
            .init_resource::<HelpNote>()
            .init_resource::<Shown>()
            .init_resource::<Notices>()
            .init_resource::<NamePrompt>()
            .init_resource::<ProgramButtons>()
            .init_resource::<Repeater<Nav>>()
            .add_message::<ViewerRequest>()
            .add_message::<viewer::SetSpeed>()
            .add_message::<Panel>()
            .add_message::<Notice>()
            .add_message::<NameGiven>()
            .add_message::<name_prompt::Edit>()
            .add_systems(
                PreUpdate,
                (
                    name_prompt::take_typing,
                    navigate::navigate,
                    name_prompt::edit,
                    options::step,
                    viewer::set_speed,
                )
                    .chain()
                    .in_set(StrokeSystems::Navigate),
            )
            .add_systems(PreUpdate, shown::claim_input_and_footer.before(StrokeSystems::Read))
            .add_systems(Update, (name_prompt::offer, options::offer).in_set(OfferPanels))
            .add_systems(Update, (shown::show_topmost, notice::collect).after(OfferPanels))
            .add_systems(EguiPrimaryContextPass, draw::draw);
    }

    /// Only now is it known whether the app has an egui of its own, which it may add after this.
    fn finish(&self, app: &mut App) {
        own_egui::add_if_missing(app);
    }
}
