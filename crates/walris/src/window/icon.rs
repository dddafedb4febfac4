//! The window's icon, which the engine has no setting for. Wayland takes it from `walris.desktop`.

use std::io::Cursor;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
use winit::window::Icon;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

/// The marker keeps this on the main thread, where the windows are.
fn set_icon(_: NonSendMarker) {
    WINIT_WINDOWS.with_borrow(|open| {
        for window in open.windows.values() {
            window.set_window_icon(icon());
        }
    });
}

fn icon() -> Option<Icon> {
    let mut png = png::Decoder::new(Cursor::new(walris_assets::ICON)).read_info().ok()?;
    let mut pixels = vec![0; png.output_buffer_size()?];
    let frame = png.next_frame(&mut pixels).ok()?;
    Icon::from_rgba(pixels, frame.width, frame.height).ok()
}
