//! The area on each of the three screens, and under a pause or a Freeze.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use walris_blocks::{Field, Piece, PieceCell};
use walris_core::{Cell, PerSide, Side};
use walris_input::InputMode;
use walris_render::sprites::{Canvas, Layers, Layout, TileImages, depth, tinted};
use walris_render::{Theme, Tint};
use walris_session::{Phase, Rules, Session};
use walris_text::tr;

use super::aliases::cap;
use super::aliases::{Controls, GameRunner};
use super::colours::FROST;
use crate::rules::{Action, Block, HEIGHT, Spell, WIDTH};

/// A pile this high is a danger.
const TALL: i32 = HEIGHT - 4;

#[derive(Clone, PartialEq)]
pub(super) struct Area {
    phase: Phase,
    is_frozen: bool,
    is_tall: bool,
    landings: PerSide<Option<Block>>,
    /// What to press, unless a name is being typed.
    start_cap: Option<String>,
}

/// A pause hides the area, so that it is no free Freeze.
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
    controls: Controls,
    mode: Res<InputMode>,
    mut layers: Layers<Area>,
) {
    let (board, runner, layout, images) = board.into_inner();
    let game = runner.game();
    let area = Area {
        phase: runner.phase(),
        is_frozen: game.is_frozen(),
        is_tall: game.pile().height() >= TALL,
        landings: PerSide::from_fn(|side| game.landing(side)),
        start_cap: match *mode {
            InputMode::Modal => None,
            _ => Some(cap(&controls, Side::Left, Action::Cast(Spell::Freeze))),
        },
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
    canvas.rounded(layout.area.inflate(width * layout.zoom), 10.0, rim, depth::GLOW + 0.01);
    let glow = canvas
        .art
        .glow(layout.area.size() * Vec2::new(4.5, 2.0), theme.tint(Tint::Hue(5)).with_alpha(0.025));
    canvas.add(glow, layout.area.center(), depth::GLOW);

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

    let press = area.start_cap.map(|cap| tr!("dreamkatz-press", key = cap)).unwrap_or_default();
    match area.phase {
        Phase::Ready => {
            cat(&mut canvas, images);
            sign(
                &mut canvas,
                0.72,
                theme.accent,
                &[(&tr!("dreamkatz-game-start"), 22.0), (&press, 15.0)],
            );
        }
        Phase::Paused => sign(
            &mut canvas,
            0.5,
            theme.text,
            &[(&tr!("dreamkatz-paused"), 22.0), (&tr!("dreamkatz-no-peeking"), 15.0)],
        ),
        Phase::Over => {
            let score = game.score().to_string();
            sign(
                &mut canvas,
                0.5,
                theme.text,
                &[(&tr!("dreamkatz-game-over"), 22.0), (&score, 40.0), (&press, 15.0)],
            );
        }
        _ if is_frozen => {
            canvas.rect(layout.area, theme.tint(FROST).with_alpha(0.05), depth::EFFECT)
        }
        _ => {}
    }
}

/// Lines of type on a dark band, `down` the area from 0 to 1. The last line is a caption.
fn sign(canvas: &mut Canvas, down: f32, color: Color, lines: &[(&str, f32)]) {
    let Layout { area, zoom, .. } = *canvas.layout;
    let height = lines.iter().map(|(_, size)| 1.35 * size * zoom).sum::<f32>();
    let centre = area.center().with_y(area.min.y + down * area.height());
    let band = Rect::from_center_size(centre, Vec2::new(area.width(), height + 24.0 * zoom));
    canvas.rect(band, canvas.theme.background, depth::HUD + 0.05);
    let mut y = centre.y - height / 2.0;
    for (index, &(text, size)) in lines.iter().enumerate() {
        let color = if index + 1 == lines.len() { canvas.theme.muted } else { color };
        canvas.text(text, size, color, Anchor::CENTER, centre.with_y(y + 0.675 * size * zoom));
        y += 1.35 * size * zoom;
    }
}

fn cat(canvas: &mut Canvas, images: &TileImages) {
    const ROWS: [&str; 6] =
        [".5....5.", ".55..55.", ".555555.", ".525525.", "55500555", ".555555."];
    for (y, row) in (2..).zip(ROWS) {
        for (x, hue) in (0..).zip(row.chars()).filter_map(|(x, c)| Some((x, c.to_digit(10)?))) {
            canvas.tile(
                &images.still,
                Cell::new(x, y),
                canvas.theme.tint(Tint::Hue(hue as u8)),
                depth::GHOST,
            );
        }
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
