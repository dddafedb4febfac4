//! A runner's keys: the default ones, and those that `settings.ron` keeps.

use bevy::prelude::*;
use walris_core::{Key, Side};
use walris_input::{Action, Bindings, InputSettings, Preset};
use walris_render::Tint;
use walris_text::tr;
use walris_ui::Notice;

use super::board::{GameRunner, RunnerBot};
use super::game::{KeyPreset, RunnerGame, RunnerInput};
use crate::KeysRebound;

pub(super) fn default_bindings<R: RunnerGame>() -> Bindings<RunnerInput<R::Input>> {
    let mut actions = R::actions();
    let mut presets = Vec::new();
    for KeyPreset { label, words } in R::presets() {
        let mut keys = Vec::new();
        for side in Side::BOTH {
            for (action, word) in actions.iter().zip(words[side].split_whitespace()) {
                keys.push((action.input(side), Key::from_word(word).expect("a preset names keys")));
            }
        }
        keys.push((RunnerInput::Pause, Key::Character('p')));
        keys.push((RunnerInput::Help, Key::Character('h')));
        keys.push((RunnerInput::Restart, Key::Character('r')));
        presets.push(Preset { label, keys });
    }
    actions.extend([
        Action::shared("pause", || tr!("action-pause"), Some(R::PAUSE_BUTTON), RunnerInput::Pause),
        Action::shared("help", || tr!("action-help"), R::HELP_BUTTON, RunnerInput::Help),
        // A restart throws a game away, so a pad reaches it through the pause panel.
        Action::shared("restart", || tr!("action-restart"), None, RunnerInput::Restart),
    ]);
    let keys = presets[0].keys.clone();
    Bindings { game_id: R::ID, actions, keys, presets, has_focus_mode: false, lone_side: None }
}

pub(super) fn restore_keys<R: RunnerGame>(
    _: On<Add, GameRunner<R>>,
    settings: Res<InputSettings>,
    mut bindings: ResMut<Bindings<RunnerInput<R::Input>>>,
    mut notices: MessageWriter<Notice>,
) {
    if let Some(saved) = settings.keys.get(R::ID)
        && let Err(reason) = bindings.restore_keys(saved)
    {
        let text = tr!("notice-default-keys", reason = reason);
        notices.write(Notice { text, tint: Tint::Danger });
    }
}

pub(super) fn follow_settings<R: RunnerGame>(
    board: Single<(&GameRunner<R>, &RunnerBot)>,
    mut rebound: MessageReader<KeysRebound>,
    mut settings: ResMut<InputSettings>,
    mut bindings: ResMut<Bindings<RunnerInput<R::Input>>>,
) {
    if rebound.read().count() > 0 {
        settings.keys.insert(R::ID.to_owned(), bindings.saved_keys());
    }
    let (runner, bot) = *board;
    let lone_side = match R::sides(runner.on_screen().options()) {
        &[side] => Some(side),
        _ => bot.lone_side(),
    };
    if bindings.lone_side != lone_side {
        bindings.lone_side = lone_side;
    }
}
