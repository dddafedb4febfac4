//! Draws with OpenGL on a Linux machine whose graphics adapter has no Vulkan driver.
//!
//! Bevy cannot do that by itself. It gives OpenGL no display, and then panics because the adapter
//! that it chose cannot draw to the window.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::{RenderCreation, WgpuSettings};
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use wgpu::{
    Adapter, Backends, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor,
    RequestAdapterOptions,
};

/// Takes the place of Bevy's `RenderPlugin`, and adds that with the backend that suits the machine.
pub struct GraphicsPlugin;

impl Plugin for GraphicsPlugin {
    fn build(&self, app: &mut App) {
        // The default settings follow `WGPU_BACKEND`.
        let mut settings = WgpuSettings::default();
        let opengl = opengl_if_better(&settings, app.world().resource());
        settings.backends = settings.backends.map(|backends| backends - Backends::GL);
        let render_creation = opengl.unwrap_or_else(|| settings.into());
        app.add_plugins(RenderPlugin { render_creation, ..default() });
    }
}

/// How well a backend can draw, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Support {
    None,
    Software,
    Hardware,
}

impl Support {
    fn of(adapter: Option<&Adapter>) -> Self {
        match adapter.map(|adapter| adapter.get_info().device_type) {
            None => Self::None,
            Some(DeviceType::Cpu) => Self::Software,
            Some(_) => Self::Hardware,
        }
    }
}

/// OpenGL is not even loaded where Vulkan has hardware.
fn prefers_opengl(vulkan: Support, opengl: impl FnOnce() -> Support) -> bool {
    vulkan != Support::Hardware && opengl() > vulkan
}

fn opengl_if_better(
    settings: &WgpuSettings,
    display: &DisplayHandleWrapper,
) -> Option<RenderCreation> {
    let allowed = settings.backends?;
    let open = |backend: Backends| {
        let descriptor = InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()));
        let instance =
            Instance::new(InstanceDescriptor { backends: allowed & backend, ..descriptor });
        let options =
            RequestAdapterOptions { power_preference: settings.power_preference, ..default() };
        let adapter = block_on(instance.request_adapter(&options)).ok()?;
        Some((instance, adapter))
    };
    let support = |opened: &Option<(Instance, Adapter)>| {
        Support::of(opened.as_ref().map(|(_, adapter)| adapter))
    };

    let vulkan = support(&open(Backends::VULKAN));
    let mut opengl = None;
    let try_opengl = || {
        opengl = open(Backends::GL);
        support(&opengl)
    };
    if !prefers_opengl(vulkan, try_opengl) {
        return None;
    }

    let (instance, adapter) = opengl?;
    let wanted = DeviceDescriptor { required_limits: adapter.limits(), ..default() };
    let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
    debug!("drawing with OpenGL");
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}

#[cfg(test)]
mod tests {
    use super::Support::*;
    use super::*;

    #[test]
    fn opengl_is_used_only_where_it_is_better_than_vulkan() {
        assert!(prefers_opengl(Software, || Hardware));
        assert!(prefers_opengl(None, || Software));
        assert!(!prefers_opengl(Software, || Software));
        assert!(!prefers_opengl(None, || None));
        assert!(!prefers_opengl(Hardware, || unreachable!("OpenGL was loaded")));
    }
}
