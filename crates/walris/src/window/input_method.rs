//! Turns the system's input method on while a name is typed, so that accents and CJK can be composed.
//!
//! It is off at all other times, because it would swallow the keys of play.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::outline::Outliner;
use super::systems::ProgramSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, follow_name_fields.in_set(ProgramSystems::Window));
}

fn follow_name_fields(outliner: Outliner, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    let takes_text = outliner.takes_text();
    if window.ime_enabled != takes_text {
        debug!("input method: {}", if takes_text { "on" } else { "off" });
        window.ime_enabled = takes_text;
        // The system shows its list of candidates here: near the name prompt's bar.
        window.ime_position = window.size() * Vec2::new(0.5, 0.8);
    }
}
