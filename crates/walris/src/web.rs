//! Runs the app in a browser's page, which is in `web/`.

mod engine;
mod events;
mod log;
mod page;
mod sound;
mod storage;

use bevy::prelude::*;
use walris_input::Seats;
use walris_render::Tint;
use walris_shell::{FullScreen, OffersCopying};
use walris_text::tr;
use walris_ui::Notice;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::window::build_app_on;
use crate::window::transfer::PageAddress;
use crate::{Game, Opening};

/// Starts the app, which then runs in the page's animation frames.
///
/// `address` is the page's own, for links to it. `tab_id` is `None` if storage is forbidden.
#[wasm_bindgen]
pub fn start(address: String, tab_id: Option<String>, is_debug: bool, is_touch: bool) {
    log::install(is_debug);
    let dir = storage::open(tab_id.as_deref());
    let mut app = build_app_on(engine::plugins(), dir, Opening::new(Game::Walris, None));
    app.insert_resource(PageAddress(address))
        .init_resource::<OffersCopying>()
        .add_plugins((events::plugin, sound::plugin));

    let world = app.world_mut();
    world.resource_mut::<Seats>().is_touch = is_touch;
    // The engine learns the size only after a frame, for which all the art would be painted in vain.
    for mut window in world.query::<&mut Window>().iter_mut(world) {
        window.resolution.set(page::width(), page::height());
    }
    // A page may fill the screen only after a press, and on some phones not at all.
    if page::can_fill_screen() {
        world.insert_resource(FullScreen(false));
    } else {
        world.remove_resource::<FullScreen>();
    }
    if tab_id.is_none() {
        world.write_message(Notice { text: tr!("notice-storage-forbidden"), tint: Tint::Danger });
    }
    walris_ecs::run_on_one_thread(&mut app);
    app.run();
}
