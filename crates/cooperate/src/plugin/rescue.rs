//! While one player is topped out: what would rescue them, or that nothing can.

use bevy::prelude::*;
use walris_core::{PerSide, Side};
use walris_render::sprites::{Layers, Layout, depth};
use walris_session::{Phase, Session};
use walris_shell::AskToEndGame;
use walris_shell::runner::{RunnerBot, RunnerInput};
use walris_text::tr;

use super::aliases::{Controls, GameRunner};
use super::board::half;
use crate::rules::{Rescue, VISIBLE_HEIGHT};

/// Three lines of words for the half of each player who is topped out.
#[derive(Clone, PartialEq)]
pub(super) struct Explanations(PerSide<Option<[String; 3]>>);

/// The words are on the idle half, so that the partner's board keeps its size and place.
pub(super) fn explain(
    board: Single<(Entity, &GameRunner, Ref<Layout>)>,
    controls: Controls,
    mut layers: Layers<Explanations>,
) {
    let (board, runner, layout) = board.into_inner();
    let explanations = Explanations(PerSide::from_fn(|side| {
        let [advice, more] = match runner.game().rescue(side)? {
            Rescue::Possible { needed, .. } => {
                [tr!("cooperate-rescue-possible"), tr!("cooperate-rescue", rows = needed)]
            }
            Rescue::Impossible => [
                tr!("cooperate-no-rescue"),
                tr!("cooperate-no-rescue-advice", key = controls.cap(RunnerInput::Pause)),
            ],
        };
        Some([tr!("cooperate-topped-out", side = side.id()), advice, more])
    }));
    let Some(mut canvas) = layers.refresh(board, &layout, explanations.clone()) else { return };
    let theme = canvas.theme;
    for (side, lines) in explanations.0.iter() {
        let (Some(lines), true) = (lines, layout.has_hud()) else { continue };
        // The card is at the top, where it seldom covers the full rows that would rescue.
        let half = half(&layout, side, VISIBLE_HEIGHT - 4, VISIBLE_HEIGHT - 1);
        let card = Rect::from_center_size(
            half.center(),
            Vec2::new(half.width() - 8.0 * layout.zoom, 84.0 * layout.zoom),
        );
        canvas.rounded(card, 8.0, theme.panel, depth::HUD);
        for (line, (size, down, color)) in lines.iter().zip([
            (20.0, -24.0, theme.side(side)),
            (15.0, 3.0, theme.text),
            (15.0, 25.0, theme.text),
        ]) {
            canvas.text_within(
                line.clone(),
                size,
                0.94 * card.width(),
                color,
                card.center() + Vec2::Y * down * layout.zoom,
            );
        }
    }
}

/// Offers once to end the game, when the only person cannot be rescued and the bot would play on
/// alone.
pub(super) fn offer_the_end(
    mut commands: Commands,
    board: Single<(&GameRunner, &RunnerBot)>,
    mut has_asked: Local<bool>,
) {
    let (runner, bot) = *board;
    let is_hopeless = |side: Side| runner.game().rescue(side) == Some(Rescue::Impossible);
    if !bot.lone_side().is_some_and(is_hopeless) {
        *has_asked = false;
    } else if runner.phase() == Phase::Running && !*has_asked {
        *has_asked = true;
        commands.write_message(AskToEndGame);
    }
}
