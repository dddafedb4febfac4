//! Marks a game that the assist slows: in its replay, and on screen.

use bevy::prelude::*;
use bevy_walris::Remote;
use walris_ecs::GameSystems;
use walris_render::sprites::{Layers, Layout, ViewSystems};
use walris_session::{Phase, Session, SessionCommand};
use walris_shell::{GameSpeed, ShellGame};
use walris_text::tr;

pub(super) fn plugin<G: ShellGame>(app: &mut App) {
    let game = GameSystems::of::<G::Input>();
    app.add_systems(
        RunFixedMainLoop,
        mark::<G>.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop).in_set(game),
    )
    .add_systems(Update, show_mark::<G>.in_set(ViewSystems::Build).in_set(game));
}

/// Marks a running game as slowed while the game speed is below 100%.
///
/// The clock slows only a game that has the mark, so no slowed game can lack it. An online game is
/// the partner's too, and is never slowed.
fn mark<G: ShellGame>(speed: Res<GameSpeed>, board: Single<(&G, &mut G::Queue), Without<Remote>>) {
    let (board, mut queue) = board.into_inner();
    let session = board.session();
    if *speed != GameSpeed::FULL
        && session.phase() == Phase::Running
        && !session.summary().is_slowed
    {
        board.send(&mut queue, SessionCommand::MarkSlowed);
    }
}

fn show_mark<G: ShellGame>(board: Single<(Entity, &G, Ref<Layout>)>, mut layers: Layers<bool>) {
    let (entity, board, layout) = board.into_inner();
    let is_shown = board.session().summary().is_slowed && layout.has_hud();
    if let Some(mut canvas) = layers.refresh(entity, &layout, is_shown)
        && is_shown
    {
        // On the area's ground, where no game has a figure and no tile is hidden.
        let at = Vec2::new(layout.area.center().x, layout.area.min.y + 16.0 * layout.zoom);
        let size = canvas.caption_size(&tr!("hud-slowed"), 0.3 * layout.area.width());
        canvas.text_behind_tiles(tr!("hud-slowed"), size, canvas.theme.accent, default(), at);
    }
}
