//! Behind each shape a wake that grows with its speed, and before it a cue that fills until its next step.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use walris_core::{Cell, Game, PerSide, Shape, Side};
use walris_render::DisplayOptions;
use walris_render::sprites::{Canvas, Layers, Layout, depth};

use crate::Board;

/// With reduced motion a cue fills in this many jumps.
const STILL_STEPS: f32 = 3.0;

/// Fills the cell that a side's shape will enter next.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct StepCue {
    board: Entity,
    side: Side,
    /// Its size when it is full.
    size: Vec2,
}

/// Each shape's cells and speed.
#[derive(PartialEq)]
pub(super) struct Wakes(PerSide<Option<(Vec<Cell>, u8)>>);

pub(super) fn build(boards: Query<(Entity, &Board, Ref<Layout>)>, mut layers: Layers<Wakes>) {
    for (entity, board, layout) in &boards {
        let game = board.game();
        let wakes = PerSide::from_fn(|side| {
            game.shape(side).map(|shape| (shape.cells().collect(), shape.speed().get()))
        });
        let Some(mut canvas) = layers.refresh(entity, &layout, Wakes(wakes)) else { continue };
        for shape in Side::BOTH.into_iter().filter_map(|side| game.shape(side)) {
            draw(&mut canvas, game, shape);
        }
    }
}

fn draw(canvas: &mut Canvas, game: &Game, shape: &Shape) {
    let layout = canvas.layout;
    let side = shape.side();
    let color = canvas.theme.side(side);
    let is_open = |cell| {
        game.area().contains(cell)
            && game.area().tile(cell).is_none()
            && !shape.cells().any(|it| it == cell)
    };
    for cell in shape.cells() {
        let ahead = |columns: i32| Cell::new(cell.x + columns * side.forward(), cell.y);

        let most = 1 + i32::from(shape.speed().get()) / 2;
        let length = (1..=most).take_while(|&back| is_open(ahead(-back))).count() as i32;
        if length > 0 {
            let span = layout.span(ahead(-1), ahead(-length));
            let wake =
                canvas.art.fade(span.size() - Vec2::Y * 0.3 * layout.tile, color.with_alpha(0.3));
            canvas.add(
                Sprite { flip_x: side == Side::Right, ..wake },
                span.center(),
                depth::HINT + 0.01,
            );
        }
        if is_open(ahead(1)) {
            // It is thin and low, so that it is no cell of the shape, and strikes through no ghost or dot.
            let size = Vec2::new(1.0, 0.1) * layout.tile;
            let start = layout.span(cell, cell).center()
                + Vec2::new(0.5 * side.forward() as f32, 0.42) * layout.tile;
            let anchor =
                if side == Side::Left { Anchor::CENTER_LEFT } else { Anchor::CENTER_RIGHT };
            let cue = StepCue { board: canvas.board, side, size };
            canvas.add(
                (Sprite::from_color(color, Vec2::ZERO), anchor, cue),
                start,
                depth::HINT + 0.02,
            );
        }
    }
}

pub(super) fn show(
    options: Res<DisplayOptions>,
    boards: Query<&Board>,
    mut cues: Query<(&StepCue, &mut Sprite)>,
) {
    for (cue, mut sprite) in &mut cues {
        let Some(shape) = boards.get(cue.board).ok().and_then(|board| board.game().shape(cue.side))
        else {
            continue;
        };
        let mut part = shape.progress() as f32 / Shape::STEP as f32;
        if options.reduced_motion {
            part = (part * STILL_STEPS).floor() / STILL_STEPS;
        }
        sprite.custom_size = Some(cue.size * Vec2::new(part, 1.0));
    }
}
