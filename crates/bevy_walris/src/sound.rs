//! A sound for each message, and music that builds with the launch speed and the walls.

mod cues;
mod music;
mod pieces;

use bevy::prelude::*;
use cues::Cue;
use walris_audio::{Sound, SoundPlugin, Soundtrack};
use walris_core::{Control, Ending, State};
use walris_ecs::{GameSystems, add_once};

use crate::highlights::{Highlighted, HighlightsPlugin};
use crate::messages::*;
use crate::worlds::world_of;
use crate::{Board, BoundInput, Focused};

/// Plays the sound of the [`Focused`] board, if the app has `AudioPlugin`.
#[derive(Default)]
pub struct WalrisSoundPlugin;

impl Plugin for WalrisSoundPlugin {
    fn build(&self, app: &mut App) {
        add_once(app, SoundPlugin);
        add_once(app, HighlightsPlugin);
        app.register_required_components::<Board, Soundtrack>().add_systems(
            Update,
            (
                play(|m: &GameReplaced| {
                    (m.board, if m.cause == Control::Sought { Cue::Seek } else { Cue::NewGame })
                }),
                play(|m: &StateChanged| (m.board, Cue::State(m.state))),
                play(|m: &GameOver| {
                    (m.board, if m.ending == Ending::Won { Cue::Won } else { Cue::GameOver })
                }),
                play(|m: &LaunchSpeedRaised| (m.board, Cue::Faster(m.speed))),
                play(|m: &Launched| (m.board, Cue::Launch(m.side))),
                play(|m: &Steered| {
                    (
                        m.board,
                        if m.ignored { Cue::Refused(m.side) } else { Cue::Steer(m.side, m.steer) },
                    )
                }),
                play(|m: &Stepped| (m.board, Cue::Step(m.side))),
                play(|m: &Missed| (m.board, Cue::Miss(m.side))),
                play(|m: &Disintegrated| (m.board, Cue::Landing(m.shape.side(), m.shape.speed()))),
                play(|m: &WallCollapsed| (m.board, Cue::Wall(m.wall.x, m.wall.points))),
                play(|m: &Highlighted| (m.board, Cue::Highlight(m.highlight))),
                follow_game,
            )
                .in_set(GameSystems::of::<BoundInput>()),
        );
    }
}

/// A system that plays the cue of each `M`.
fn play<M: Message>(
    cue: fn(&M) -> (Entity, Cue),
) -> impl FnMut(MessageReader<M>, Query<&Board, With<Focused>>, Res<Sound>) {
    move |mut messages, focused, sound| {
        for (board, cue) in messages.read().map(cue) {
            if let Ok(board) = focused.get(board) {
                sound.play(cue.notes(board.game()));
            }
        }
    }
}

fn follow_game(mut boards: Query<(&Board, Has<Focused>, &mut Soundtrack)>) {
    for (board, is_focused, mut soundtrack) in &mut boards {
        let is_heard = is_focused && board.state() == State::Running && !board.demo_has_ended();
        soundtrack.0 = if is_heard {
            let game = board.game();
            Some(music::at(game.launch_speed(), game.walls(), world_of(game.setup())))
        } else {
            None
        };
    }
}

#[cfg(test)]
mod tests;
