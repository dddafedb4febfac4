//! Mirrors the outline of the screen as HTML, for the browser's screen readers and input methods.

use bevy::prelude::*;
use bevy::window::WindowEvent;
use walris_ui::{AccessAction, AccessRequest, Item, Outline, Role};
use wasm_bindgen::prelude::wasm_bindgen;

use super::events::send;
use super::page;
use crate::window::{Announcement, Outliner};

pub(super) fn update(
    outliner: Outliner,
    mut announcements: MessageReader<Announcement>,
    mut mirrored: Local<Outline>,
) {
    let outline = outliner.outline();
    if outline != *mirrored {
        for item in &outline.items {
            let Rect { min, max } = item.rect;
            let (role, state) = role_and_state(item);
            let place = [min.x, min.y, max.x - min.x, max.y - min.y];
            page::mirror_item(
                &item.key,
                role,
                &item.label,
                &item.description,
                state,
                &place,
                item.is_disabled,
            );
        }
        let focused = outline.items.iter().find(|item| item.has_focus);
        page::finish_mirror(&outline.title, focused.map(|item| item.key.clone()));
        *mirrored = outline;
    }
    for Announcement(text) in announcements.read() {
        page::announce(text);
    }
}

/// The role as ARIA names it, and the state or the value that goes with it.
fn role_and_state(item: &Item) -> (&'static str, String) {
    match &item.role {
        Role::Heading => ("heading", String::new()),
        Role::Text => ("paragraph", String::new()),
        Role::Image => ("img", String::new()),
        Role::Button { is_current } => ("button", is_current.to_string()),
        Role::Switch(is_on) => ("switch", is_on.to_string()),
        Role::TextField(text) => ("textbox", text.clone()),
        Role::Slider(along) => ("slider", format!("{:.0}", 100.0 * along)),
    }
}

/// A screen reader has clicked a mirrored item.
#[wasm_bindgen(js_name = itemChosen)]
pub fn item_chosen(key: String) {
    send(AccessRequest { key, action: AccessAction::Choose });
}

/// A screen reader has moved to a mirrored field.
#[wasm_bindgen(js_name = itemFocused)]
pub fn item_focused(key: String) {
    send(AccessRequest { key, action: AccessAction::Focus });
}

/// An input method is composing this text in a mirrored field.
#[wasm_bindgen(js_name = textComposing)]
pub fn text_composing(value: String) {
    send(WindowEvent::Ime(Ime::Preedit { window: Entity::PLACEHOLDER, value, cursor: None }));
}

/// A screen reader has moved a mirrored slider.
#[wasm_bindgen(js_name = itemSlid)]
pub fn item_slid(key: String, percent: f32) {
    send(AccessRequest { key, action: AccessAction::Slide(percent / 100.0) });
}
