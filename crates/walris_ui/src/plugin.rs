//! The plugin, and the order of its systems.

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::{EguiPostUpdateSet, EguiPrimaryContextPass};
use walris_ecs::add_once;
use walris_input::{DevicesPlugin, Nav, PressSystems, Repeater};
use walris_render::ThemePlugin;
use walris_render::screen::CoverSystems;

use crate::{
    AccessRequest, Notice, Notices, Panel, PanelArea, ShownPanel, draw, navigate, notice, outline,
    own_egui, shown,
};

/// Where systems offer their panels, in `Update`, with `commands.write_message(panel)`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OfferPanels;

/// The steps of [`PressSystems::Navigate`], which run in this order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PanelSystems {
    /// A panel that listens to keys in its own way, such as a name prompt, takes its presses.
    Capture,
    /// The other presses move the focus and choose buttons.
    Choose,
    /// The chosen buttons' messages are read.
    Respond,
}

/// Shows panels and notices. It adds egui if the app renders and has no egui of its own.
pub struct PanelPlugin;

impl Plugin for PanelPlugin {
    fn build(&self, app: &mut App) {
        use PanelSystems::*;
        add_once(app, DevicesPlugin);
        add_once(app, ThemePlugin);
        app.register_type::<(ShownPanel, Notices, PanelArea, Repeater<Nav>)>()
            .init_resource::<ShownPanel>()
            .init_resource::<Notices>()
            .init_resource::<PanelArea>()
            .init_resource::<Repeater<Nav>>()
            .add_message::<Panel>()
            .add_message::<Notice>()
            .add_message::<AccessRequest>()
            .configure_sets(
                PreUpdate,
                (Capture, Choose, Respond).chain().in_set(PressSystems::Navigate),
            )
            .add_systems(
                PreUpdate,
                (shown::follow_input_method, shown::claim_input).chain().before(PressSystems::Read),
            )
            .add_systems(
                PreUpdate,
                (outline::carry_out_requests, navigate::click, navigate::navigate)
                    .chain()
                    .in_set(Choose),
            )
            .add_systems(
                Update,
                (shown::show_topmost.in_set(CoverSystems), notice::collect).after(OfferPanels),
            )
            // `bevy_egui` leaves this order open. The other way round, the renderer hears of a new
            // glyph a frame after the text that needs it, and draws that text with letters missing.
            .configure_sets(
                PostUpdate,
                EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
            )
            .add_systems(EguiPrimaryContextPass, draw::draw);
    }

    /// Egui is added here and not in `build`, because the app may add its own after this plugin.
    fn finish(&self, app: &mut App) {
        own_egui::add_if_missing(app);
    }
}
