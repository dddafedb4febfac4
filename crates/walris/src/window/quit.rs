//! The ways to quit, besides the window's own button and signals.

use bevy::prelude::*;
use walris_core::Key;
use walris_input::Shortcut;
use walris_shell::ProgramButtons;
use walris_text::tr;
use walris_ui::Button;

pub(super) fn plugin(app: &mut App) {
    super::language::on_change(app, |mut buttons: ResMut<ProgramButtons>| {
        buttons.quit = Some(Button::new("quit", tr!("button-quit"), AppExit::Success));
    });
    app.add_systems(Update, quit_on_control_q);
}

fn quit_on_control_q(mut commands: Commands, mut shortcuts: MessageReader<Shortcut>) {
    if shortcuts.read().any(|shortcut| shortcut.0.contains(&Key::Character('q'))) {
        commands.write_message(AppExit::Success);
    }
}
