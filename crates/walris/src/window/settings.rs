//! Puts the stored settings in force, and stores them whenever one changes.

use bevy::prelude::*;
use bevy_walris::messages::WallCollapsed;
use bevy_walris::{Board, Bot, DisplayOptions, Tutorial, Volumes};
use walris_core::text::printable;
use walris_input::{Bounded, InputSettings};
use walris_net::LONGEST_NAME;
use walris_shell::persistence::Storage;
use walris_shell::{Consequence, FullScreen, GameSpeed, Newcomer, report_error};
use walris_storage::Versioned;

use super::online::PlayerName;
use super::settings_file::{
    BotSettings, ChosenLanguage, ChosenSize, Effects, Options, SettingsFile,
};
use super::systems::ProgramSystems;

pub(super) fn install(app: &mut App, settings: SettingsFile) {
    app.insert_resource(settings.options.full_screen())
        .insert_resource(settings.window)
        .add_systems(
            Last,
            (clear_newcomer, follow_bot, save).chain().in_set(ProgramSystems::Persist),
        );
    apply(app.world_mut(), settings);
}

/// Puts in force all but the window's own settings, which an import must not change.
pub(super) fn apply(world: &mut World, settings: SettingsFile) {
    if settings.newcomer {
        world.insert_resource(Newcomer);
    } else {
        world.remove_resource::<Newcomer>();
    }
    let mut display = settings.options.display();
    // `Effects` decides this one.
    display.plain_effects =
        world.get_resource::<DisplayOptions>().is_some_and(|it| it.plain_effects);
    world.insert_resource(display);
    world.insert_resource(settings.controls.clone());
    world.insert_resource(settings.options.volumes());
    world.insert_resource(settings.bot);
    world.insert_resource(settings.effects);
    world.insert_resource(settings.language);
    world.insert_resource(GameSpeed(settings.game_speed.get()));
    world.insert_resource(PlayerName(printable(&settings.name, LONGEST_NAME)));
    world.insert_resource(settings);
}

/// Whoever has made a wall needs no pointer to the tutorial.
fn clear_newcomer(
    mut commands: Commands,
    mut walls: MessageReader<WallCollapsed>,
    board: Single<&Board>,
) {
    if walls.read().count() > 0 && !board.in_demo() {
        commands.remove_resource::<Newcomer>();
    }
}

/// Gives a new board's bot the stored settings, and from then on copies the bot's changes back to them.
fn follow_bot(mut bot: Single<&mut Bot, Without<Tutorial>>, mut settings: ResMut<BotSettings>) {
    if bot.is_added() {
        bot.pace = settings.pace.into();
        bot.gives_hints = settings.hints;
    }
    *settings = BotSettings { pace: bot.pace.into(), hints: bot.gives_hints };
}

fn save(
    mut commands: Commands,
    (storage, exits): (Res<Storage>, MessageReader<AppExit>),
    (volumes, display, full_screen): (Res<Volumes>, Res<DisplayOptions>, Option<Res<FullScreen>>),
    (controls, bot, size): (Res<InputSettings>, Res<BotSettings>, Res<ChosenSize>),
    (newcomer, effects, name): (Option<Res<Newcomer>>, Res<Effects>, Res<PlayerName>),
    (language, speed): (Res<ChosenLanguage>, Res<GameSpeed>),
    mut stored: ResMut<SettingsFile>,
) {
    let settings = SettingsFile {
        version: SettingsFile::VERSION,
        newcomer: newcomer.is_some(),
        controls: controls.clone(),
        options: Options::new(
            *volumes,
            *display,
            full_screen.as_deref().copied().unwrap_or_default(),
        ),
        bot: *bot,
        effects: *effects,
        name: name.0.clone(),
        language: *language,
        game_speed: Bounded::new(speed.0),
        // The size changes in every frame of a drag, so it waits for the end.
        window: if exits.is_empty() { stored.window } else { *size },
    };
    if stored.set_if_neq(settings)
        && let Err(error) = stored.save(&storage)
    {
        report_error(&mut commands, Consequence::NotSaved, error);
    }
}
