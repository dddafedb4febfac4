//! The parts of the engine that the page needs.

use bevy::app::{NoopPluginGroup, PluginGroupBuilder};
use bevy::prelude::*;

/// The plugins are listed one by one, because a plugin that is only disabled in `DefaultPlugins` is still downloaded.
pub(super) fn plugins() -> PluginGroupBuilder {
    PluginGroupBuilder::start::<NoopPluginGroup>()
        .add(bevy::app::PanicHandlerPlugin)
        .add(TaskPoolPlugin::default())
        .add(bevy::diagnostic::FrameCountPlugin)
        .add(bevy::time::TimePlugin)
        .add(TransformPlugin)
        .add(bevy::input::InputPlugin)
        .add(WindowPlugin::default())
        .add(bevy::a11y::AccessibilityPlugin)
        .add(AssetPlugin::default())
        .add(bevy::winit::WinitPlugin::default())
        .add(bevy::render::RenderPlugin::default())
        .add(ImagePlugin::default())
        .add(bevy::mesh::MeshPlugin)
        .add(bevy::camera::CameraPlugin)
        .add(bevy::core_pipeline::CorePipelinePlugin)
        .add(bevy::sprite::SpritePlugin)
        .add(bevy::sprite_render::SpriteRenderPlugin)
        .add(bevy::text::TextPlugin)
        .add(bevy::gilrs::GilrsPlugin)
        .add(bevy::state::app::StatesPlugin)
}
