//! Runs the app in a browser's page, which is in `web/`.

mod engine;
mod events;
mod languages;
mod log;
mod mirror;
mod network;
mod page;
mod sound;
mod storage;

use bevy::prelude::*;
use walris_input::Seats;
use walris_net::Link;
use walris_render::{Lettering, Tint};
use walris_shell::{FullScreen, OffersCopying};
use walris_text::tr;
use walris_ui::Notice;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::window::online::{Network, Room};
use crate::window::transfer::PageAddress;
use crate::window::{ChosenLanguage, ProgramSystems, build_app_on};
use crate::{Game, Opening};

/// The code of the language to start in. The page fetches its files first, so that no English shows.
#[wasm_bindgen(js_name = firstLanguage)]
pub fn first_language(tab_id: Option<String>) -> String {
    let chosen = ChosenLanguage::stored(&storage::open(tab_id.as_deref()));
    languages::languages().wanted(chosen).code().to_owned()
}

/// Starts the app, which then runs in the page's animation frames.
///
/// `address` is the page's own, for links to it, and `folder` is where it lies. `room` is the link that it
/// was opened at, if that is a room's. `tab_id` is `None` if storage is forbidden.
#[wasm_bindgen]
pub fn start(
    address: String,
    folder: String,
    room: Option<String>,
    tab_id: Option<String>,
    is_debug: bool,
    is_touch: bool,
) {
    log::install(is_debug);
    let dir = storage::open(tab_id.as_deref());
    let opening = match room.and_then(|link| link.parse::<Link>().ok()) {
        Some(link) => Opening::from(Room::from(link)),
        None => Opening::new(Game::Walris, None),
    };
    let mut app = build_app_on(engine::plugins(), dir, opening, languages::languages());
    app.insert_resource(PageAddress(address))
        .insert_resource(Network(Box::new(network::Site { relay: folder })))
        .init_resource::<OffersCopying>()
        .add_plugins((events::plugin, sound::plugin))
        .add_systems(
            Last,
            (languages::set_page_language.run_if(resource_changed::<Lettering>), mirror::update)
                .chain()
                .in_set(ProgramSystems::Window),
        );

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
