//! What every falling-block board has: its layout, its shared keys, and its jingles.

use bevy::prelude::*;
use walris_audio::{Sound, jingles};
use walris_input::Controls;
use walris_render::screen::FooterTaken;
use walris_render::sprites::{Layers, Layout, Measure};
use walris_session::{Change, Replay};
use walris_shell::LifecycleEvent;
use walris_shell::runner::{GameRunner, RunnerInput};

use crate::BlockGame;

pub(crate) fn measure<R: BlockGame>(
    mut measure: Measure,
    board: Single<Entity, With<GameRunner<R>>>,
) {
    let (size, density) = measure.window();
    measure
        .lay_out(*board, Layout::fit(R::CELLS.as_vec2(), R::MARGINS, f32::INFINITY, size, density));
}

/// At the very bottom, under whatever the game has in the footer.
pub(crate) fn shared_keys<R: BlockGame>(
    board: Single<(Entity, Ref<Layout>), With<GameRunner<R>>>,
    controls: Controls<RunnerInput<R::Input>>,
    footer_taken: Res<FooterTaken>,
    mut layers: Layers<Vec<(String, String)>>,
) {
    let (board, layout) = board.into_inner();
    let mut keys = Vec::new();
    if !footer_taken.0 {
        keys = vec![controls.legend(RunnerInput::Pause), controls.legend(RunnerInput::Help)];
    }
    if let Some(mut canvas) = layers.refresh(board, &layout, keys.clone()) {
        canvas.key_row(
            keys,
            canvas.theme.text,
            Vec2::new(layout.size.x / 2.0, layout.in_footer(140.0)),
        );
    }
}

pub(crate) fn play_jingles<R: BlockGame>(
    mut events: MessageReader<LifecycleEvent<Replay<R>>>,
    sound: Res<Sound>,
) {
    for event in events.read() {
        sound.play(match event.change {
            Change::Started => jingles::start(),
            Change::Stopped => jingles::stop(),
            Change::Ended => jingles::game_over(),
            Change::Replaced => jingles::new_game(),
            Change::Switched => jingles::tick(),
        });
    }
}
