//! The notice for a file that could not be read or written.

use bevy::prelude::*;
use walris_render::Tint;
use walris_text::tr;
use walris_ui::Notice;

use crate::{Consequence, FileProblem};

pub(crate) fn show_problems(mut commands: Commands, mut problems: MessageReader<FileProblem>) {
    for FileProblem { consequence, error } in problems.read() {
        let file = error.file_name();
        let reason = error.reasons().first().map_or("", String::as_str);
        let text = match consequence {
            Consequence::NotSaved => tr!("notice-not-saved", file = file, reason = reason),
            Consequence::NoSavedGame => tr!("notice-no-saved-game", file = file, reason = reason),
            Consequence::NoReplay => tr!("notice-no-replay", file = file, reason = reason),
            Consequence::NoProgress => tr!("notice-no-progress", file = file, reason = reason),
            Consequence::ScoresLeftOut => {
                tr!("notice-scores-left-out", file = file, reason = reason)
            }
            Consequence::DefaultSettings => {
                tr!("notice-default-settings", file = file, reason = reason)
            }
        };
        commands.write_message(Notice { text, tint: Tint::Danger });
    }
}
