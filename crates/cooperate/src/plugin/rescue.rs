//! While one player is topped out: a caption that says what would rescue them, or that nothing can.

use bevy::prelude::*;
use walris_core::Side;
use walris_render::Tint;
use walris_session::{Phase, Session};
use walris_shell::end_game_button;
use walris_shell::runner::RunnerInput;
use walris_text::tr;
use walris_ui::{Label, Layer, Panel, widgets};

use super::aliases::{Controls, GameRunner};
use crate::rules::Rescue;

pub(super) fn offer(mut commands: Commands, runner: Single<&GameRunner>, controls: Controls) {
    if runner.phase() != Phase::Running {
        return;
    }
    for side in Side::BOTH {
        let Some(rescue) = runner.game().rescue(side) else { continue };
        let title =
            Label::title(tr!("cooperate-topped-out", side = side.id())).tint(Tint::Side(side));
        let panel = match rescue {
            Rescue::Possible { needed, .. } => {
                let advice = tr!("cooperate-rescue", rows = needed);
                Panel::bar("rescue", Layer::State).row(widgets![title, Label::body(advice)])
            }
            Rescue::Impossible => {
                let advice = tr!("cooperate-no-rescue", key = controls.cap(RunnerInput::Pause));
                Panel::bar("no rescue", Layer::State).row(widgets![
                    title,
                    Label::body(advice),
                    end_game_button()
                ])
            }
        };
        commands.write_message(panel.caption());
        return;
    }
}
