//! The order of the program's own systems among the games'.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy_walris::BoundInput;
use walris_ecs::{GameSystems, tick_schedule};
use walris_shell::ShellSystems;
use walris_shell::runner::RunnerInput;

/// The program's steps in `Last`, which follow the shell's writes in this order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ProgramSystems {
    /// The program's own files are written.
    Persist,
    /// Fonts are found for what is on screen.
    Fonts,
    /// The news for screen readers is gathered.
    Announce,
    /// The window and the screen follow the game.
    Window,
    /// The window decides whether to sleep.
    Sleep,
    /// What happened in this frame is logged.
    Log,
}

pub(super) fn plugin(app: &mut App) {
    use ProgramSystems::*;
    app.configure_sets(
        Last,
        (Persist, Fonts, Announce, Window, Sleep, Log).chain().after(ShellSystems::Persist),
    );

    // Only one game has a board at a time, so the order between two games' systems cannot matter.
    let games = [
        GameSystems::of::<BoundInput>(),
        GameSystems::of::<RunnerInput<cooperate::rules::Input>>(),
        GameSystems::of::<RunnerInput<dreamkatz::rules::Input>>(),
        GameSystems::of::<wrung::session::Key>(),
    ];
    let schedules = [
        PreUpdate.intern(),
        RunFixedMainLoop.intern(),
        tick_schedule(app),
        FixedLast.intern(),
        Update.intern(),
        Last.intern(),
    ];
    for schedule in schedules {
        for (index, &game) in games.iter().enumerate() {
            for &other in &games[..index] {
                app.configure_sets(schedule, game.ambiguous_with(other));
            }
        }
    }
}
