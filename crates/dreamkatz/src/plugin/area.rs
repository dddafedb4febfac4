//! The well, under a pause or a Freeze too, and the cat beside it.

use bevy::prelude::*;
use walris_blocks::{BlockGame, Field, Piece, PieceCell};
use walris_core::{Cell, PerSide, Side};
use walris_render::sprites::{Canvas, Layers, Layout, TileImages, depth, tinted};
use walris_render::{Drawing, Theme, Tint, art};
use walris_session::{Phase, Rules, Session};
use walris_shell::runner::RunnerGame;

use super::aliases::GameRunner;
use super::colours::FROST;
use super::spell_names::spell_icon;
use crate::rules::{Block, Game, Spell, WIDTH};

#[derive(Clone, PartialEq)]
pub(super) struct Area {
    phase: Phase,
    is_frozen: bool,
    is_tall: bool,
    landings: PerSide<Option<Block>>,
}

/// A pause hides the area, or it would give the thinking time of a Freeze at no cost.
fn shows_play(phase: Phase) -> bool {
    !matches!(phase, Phase::Ready | Phase::Paused)
}

pub(super) fn hide_field(
    board: Single<(&GameRunner, &Field)>,
    mut visibilities: Query<&mut Visibility>,
) {
    let (runner, field) = *board;
    if let Ok(mut visibility) = visibilities.get_mut(field.entity()) {
        visibility.set_if_neq(if shows_play(runner.phase()) {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
    }
}

pub(super) fn build(
    board: Single<(Entity, &GameRunner, Ref<Layout>, &TileImages)>,
    mut layers: Layers<Area>,
) {
    let (board, runner, layout, images) = board.into_inner();
    let game = runner.game();
    let area = Area {
        phase: runner.phase(),
        is_frozen: game.is_frozen(),
        is_tall: game.is_in_danger(Side::Left),
        landings: PerSide::from_fn(|side| game.landing(side)),
    };
    let Some(mut canvas) = layers.refresh(board, &layout, area.clone()) else { return };
    let theme = canvas.theme;
    canvas.ground(layout.area);
    // A Freeze is for thinking, so it shows in the rim and nothing covers the pile.
    let is_frozen = area.is_frozen && shows_play(area.phase);
    let (rim, width) = if is_frozen {
        (theme.tint(FROST), 8.0)
    } else {
        (theme.tint(Tint::Hue(5)).mix(&theme.area, 0.6), 5.5)
    };
    canvas.rounded(layout.area.inflate(width * layout.zoom), 10.0, rim, depth::GLOW + 0.011);
    canvas.rounded(layout.area.inflate(2.0 * layout.zoom), 6.0, theme.area, depth::GLOW + 0.012);
    let (feet, width) = cat_place(&layout);
    canvas.mascot_on_floe(Drawing::new(art::CAT, "idle", Tint::Hue(5)), Side::Left, feet, width);
    if layout.is_front_door() {
        canvas.logo(Game::ID, Game::pitch());
        spell_icons(&mut canvas);
    }
    let top_line = layout.span(Cell::new(0, 0), Cell::new(WIDTH - 1, 0));
    let is_tall = area.is_tall && shows_play(area.phase);
    canvas.rect(top_line, theme.danger.with_alpha(if is_tall { 0.2 } else { 0.025 }), depth::HINT);
    for (side, block) in area.landings.iter() {
        if !shows_play(area.phase) {
            break;
        }
        let color = if game.options().two_players { theme.side(side) } else { theme.muted };
        for &cell in block.iter().flat_map(Block::cells) {
            canvas.tile(&images.ghost, cell, color, depth::GHOST);
        }
    }

    if is_frozen {
        canvas.rect(layout.area, theme.tint(FROST).with_alpha(0.05), depth::EFFECT);
    }
}

/// The middle of the cat's feet, and its width. In play it is under the figures and the keys.
pub(super) fn cat_place(layout: &Layout) -> (Vec2, f32) {
    let room = layout.beside(Side::Left).width();
    let width = (0.8 * room).min(if layout.has_hud() { 0.4 } else { 1.0 } * layout.area.height());
    let out = (room / 2.0).min(0.7 * width + 20.0 * layout.zoom);
    (Vec2::new(layout.outside(Side::Left, out / layout.zoom), layout.waterline()), width)
}

/// The nine icons in a square, across the area from the cat.
fn spell_icons(canvas: &mut Canvas) {
    let layout = canvas.layout;
    let (feet, width) = cat_place(layout);
    let middle = Vec2::new(layout.size.x - feet.x, layout.area.center().y);
    for (index, spell) in Spell::ALL.into_iter().enumerate() {
        let place = Vec2::new((index % 3) as f32 - 1.0, (index / 3) as f32 - 1.0);
        let rect = Rect::from_center_size(middle + place * 0.29 * width, Vec2::splat(0.19 * width));
        canvas.drawing(spell_icon(spell, Tint::Hue(index as u8)), rect, depth::HUD);
    }
}

/// With two players, each cell of a block carries an arrow to its player, in that player's colour.
pub(super) fn mark_blocks(
    mut commands: Commands,
    board: Single<(&GameRunner, &TileImages)>,
    theme: Res<Theme>,
    cells: Query<(Entity, &ChildOf), (With<PieceCell>, Changed<Sprite>)>,
    pieces: Query<&Piece>,
) {
    let (runner, images) = *board;
    if !runner.game().options().two_players {
        return;
    }
    for (cell, piece) in &cells {
        let Ok(&Piece { side, .. }) = pieces.get(piece.parent()) else { continue };
        let mark = Sprite {
            flip_x: side == Side::Left,
            ..tinted(&images.flying, Vec2::splat(0.72), theme.side(side))
        };
        commands
            .entity(cell)
            .despawn_children()
            .with_child((mark, Transform::from_xyz(0.0, 0.0, 0.01)));
    }
}
