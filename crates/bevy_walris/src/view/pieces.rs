//! Shapes and tiles. In the field one unit is one cell, so a new layout moves only the field.

use bevy::prelude::*;
use walris_core::{Side, Speed};
use walris_render::sprites::{self, Art, Drawn, Gliding, Layout, TileImages, centre, tinted};
use walris_render::{DisplayOptions, Drawing, Theme, Tint, art};

use super::mosaic;
use crate::{Board, Field, Shape, ShapeCell, Tile};

const LEAST_FOR_DIGITS: u32 = 10;
/// On a huge area a shape is a speck, and gets a halo of this size so that it can be found.
const LEAST_WITHOUT_HALO: f32 = 4.0;
const HALO: f32 = 32.0;

/// An image for each builder and speed if a board's tiles show their digits, and otherwise none.
#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct NumberedTiles(Vec<(Option<Side>, Speed, Handle<Image>)>);

pub(super) fn draw_numbered_tiles(
    mut commands: Commands,
    theme: Res<Theme>,
    options: Res<DisplayOptions>,
    mut assets: ResMut<Assets<Image>>,
    boards: Query<(Entity, &TileImages), (Changed<TileImages>, With<Board>)>,
) {
    for (board, &TileImages { pixels, .. }) in &boards {
        let mut images = Vec::new();
        if options.speed_digits && pixels >= LEAST_FOR_DIGITS {
            for builder in [Some(Side::Left), Some(Side::Right), None] {
                for speed in (1..=Speed::MAX.get()).filter_map(Speed::new) {
                    let image =
                        sprites::numbered_tile(pixels, theme.tile(builder, speed), speed.get());
                    images.push((builder, speed, assets.add(image)));
                }
            }
        }
        commands.entity(board).try_insert(NumberedTiles(images));
    }
}

pub(super) fn fit_fields(
    mut commands: Commands,
    boards: Query<Ref<Layout>>,
    fields: Query<(Entity, Ref<Field>)>,
) {
    for (entity, field) in &fields {
        let Ok(layout) = boards.get(field.board) else { continue };
        if field.is_added() || layout.is_changed() {
            commands.entity(entity).try_insert(layout.field());
        }
    }
}

/// Gives sprites to new shapes and cells, and to all of them when the images have changed.
pub(super) fn dress_shapes(
    mut commands: Commands,
    (art, theme): (Res<Art>, Res<Theme>),
    boards: Query<(&Layout, Ref<TileImages>)>,
    fields: Query<&Field>,
    shapes: Query<(Entity, Ref<Shape>, &ChildOf, &Children)>,
    cells: Query<(Entity, Ref<ShapeCell>)>,
) {
    for (entity, shape, field, children) in &shapes {
        let Ok((layout, images)) =
            fields.get(field.parent()).and_then(|field| boards.get(field.board))
        else {
            continue;
        };
        if shape.is_added() {
            commands
                .entity(entity)
                .try_insert(Transform::from_translation(centre(shape.corner()).extend(0.2)));
        }
        if shape.is_added() || images.is_changed() {
            let size = if layout.tile < LEAST_WITHOUT_HALO {
                HALO * layout.zoom / layout.tile
            } else {
                0.0
            };
            commands
                .entity(entity)
                .try_insert(art.glow(Vec2::splat(size), theme.side(shape.side()).with_alpha(0.3)));
        }
        for (entity, cell) in
            cells.iter_many(children).filter(|(_, cell)| cell.is_added() || images.is_changed())
        {
            let sprite = Sprite {
                flip_x: shape.side() == Side::Right,
                ..tinted(&images.flying, Vec2::ONE, Color::WHITE)
            };
            commands
                .entity(entity)
                .try_insert((sprite, Transform::from_xyz(cell.x as f32, -cell.y as f32, 0.0)));
        }
    }
}

/// Gives sprites to new tiles, and to all of a field's when the images have changed.
/// Tiles that a [`mosaic`] shows have none.
pub(super) fn dress_tiles(
    mut commands: Commands,
    theme: Res<Theme>,
    boards: Query<(&Layout, Ref<TileImages>, &NumberedTiles)>,
    fields: Query<(&Field, Ref<Children>)>,
    tiles: Query<(Entity, Ref<Tile>)>,
    dressed_tiles: Query<Entity, (With<Tile>, With<Sprite>)>,
) {
    for (field, children) in &fields {
        let Ok((layout, images, numbered)) = boards.get(field.board) else { continue };
        if mosaic::is_used(layout) {
            if images.is_changed() {
                for entity in dressed_tiles.iter_many(&*children) {
                    commands.entity(entity).queue_silenced(|mut tile: EntityWorldMut| {
                        tile.despawn_children().remove_with_requires::<Sprite>();
                    });
                }
            }
            continue;
        }
        // A new tile changes its field's children, so most frames look at no tile.
        if !images.is_changed() && !children.is_changed() {
            continue;
        }
        for (entity, tile) in
            tiles.iter_many(&*children).filter(|(_, tile)| tile.is_added() || images.is_changed())
        {
            let color = theme.tile(tile.builder, tile.speed);
            let numbered = numbered
                .0
                .iter()
                .find(|(builder, speed, _)| (*builder, *speed) == (tile.builder, tile.speed));
            let sprite = match (numbered, tile.builder) {
                // Clear ice, through which the fish shows.
                _ if tile.has_fish => {
                    tinted(&images.still, Vec2::ONE, theme.text.mix(&theme.accent, 0.4))
                }
                (Some((.., image)), _) => tinted(image, Vec2::ONE, Color::WHITE),
                (None, Some(side)) => {
                    Sprite { flip_x: side == Side::Right, ..tinted(&images.ice, Vec2::ONE, color) }
                }
                (None, None) => tinted(&images.still, Vec2::ONE, color),
            };
            commands
                .entity(entity)
                .try_insert((sprite, Transform::from_translation(centre(tile.cell).extend(0.1))));
            if tile.has_fish {
                let fish =
                    Drawn::in_field(Drawing::new(art::JOURNEY, "fish", Tint::Text), 0.94, layout);
                commands.entity(entity).queue_silenced(move |mut tile: EntityWorldMut| {
                    tile.despawn_children().with_child((fish, Transform::from_xyz(0.0, 0.0, 0.01)));
                });
            }
        }
    }
}

pub(super) fn start_moves(
    mut commands: Commands,
    mut shapes: Query<(Entity, &Shape, &Children, &mut Transform), Changed<Shape>>,
    new_cells: Query<(), Added<ShapeCell>>,
) {
    for (entity, shape, cells, mut transform) in &mut shapes {
        let to = centre(shape.corner());
        // New cells about the old corner would show the shape where it never was.
        if cells.iter().any(|cell| new_cells.contains(cell)) {
            transform.translation = to.extend(transform.translation.z);
        }
        commands.entity(entity).try_insert(Gliding::piece(to));
    }
}

/// Slides each tile to its column. A wall can move thousands at once, which is too many to give each a
/// [`Gliding`] and take it away again.
pub(super) fn slide_tiles(
    time: Res<Time>,
    options: Res<DisplayOptions>,
    changed: Query<(), (Changed<Tile>, With<Sprite>)>,
    mut tiles: Query<(&Tile, &mut Transform), With<Sprite>>,
    mut is_sliding: Local<bool>,
) {
    if !*is_sliding && changed.is_empty() {
        return;
    }
    *is_sliding = false;
    let remaining =
        if options.reduced_motion { 0.0 } else { (-Gliding::TILE_RATE * time.delta_secs()).exp() };
    for (tile, mut transform) in &mut tiles {
        let goal = centre(tile.cell).x;
        if transform.translation.x != goal {
            let gap = (transform.translation.x - goal) * remaining;
            transform.translation.x = if gap.abs() < 0.01 { goal } else { goal + gap };
            *is_sliding = true;
        }
    }
}

/// The side that one player is steering, if the board is played in focus mode.
#[derive(Component, Clone, Copy, Default, PartialEq, Reflect)]
#[reflect(Component)]
pub(super) struct FocusedSide(pub Option<Side>);

pub(super) fn tint_shapes(
    theme: Res<Theme>,
    boards: Query<(&Layout, &FocusedSide)>,
    fields: Query<&Field>,
    shapes: Query<(&Shape, &ChildOf)>,
    mut cells: Query<(&ShapeCell, &ChildOf, &mut Sprite)>,
) {
    for (cell, parent, mut sprite) in &mut cells {
        let Ok((shape, field)) = shapes.get(parent.parent()) else { continue };
        let Ok((layout, focus)) =
            fields.get(field.parent()).and_then(|field| boards.get(field.board))
        else {
            continue;
        };
        let own = theme.side(shape.side());
        let color = match focus.0 {
            None => own,
            Some(side) if side == shape.side() => own.mix(&Color::WHITE, 0.55),
            Some(_) => own.mix(&theme.area, 0.5),
        };
        // What has flown out must not cover the other side's walrus.
        let is_inside = (0..layout.cells.x as i32).contains(&(shape.corner().x + cell.x));
        sprite.color = color.with_alpha(if is_inside { 1.0 } else { 0.0 });
    }
}
