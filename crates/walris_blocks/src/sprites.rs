//! Gives tiles and pieces their sprites. The same systems serve every game.

use bevy::prelude::*;
use walris_render::Theme;
use walris_render::sprites::{
    Gliding, Layout, MARKS, TileImageSystems, TileImages, ViewSystems, centre, marked_tile, tinted,
};

use crate::{Field, Piece, PieceCell, Tile};

/// How far a settled cell's colour is toward the ground's, so that a falling piece stands out.
const SETTLED_DIMMING: f32 = 0.14;

pub(crate) struct BlockSpritesPlugin;

impl Plugin for BlockSpritesPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(
            Update,
            (fit_field, add_tile_sprites, add_piece_sprites).chain().in_set(ViewSystems::Build),
        )
        .add_systems(Update, draw_images.after(TileImageSystems).before(ViewSystems::Build));
    }
}

/// On a board: the white images of its tiles, with each emblem and with none.
#[derive(Component)]
pub struct BlockImages {
    plain: Handle<Image>,
    marked: Vec<Handle<Image>>,
}

impl BlockImages {
    /// A square sprite with this emblem.
    pub fn sprite(&self, mark: Option<u8>, side: f32, color: Color) -> Sprite {
        let marked = mark.and_then(|mark| self.marked.get(usize::from(mark)));
        tinted(marked.unwrap_or(&self.plain), Vec2::splat(side), color)
    }
}

fn draw_images(
    mut commands: Commands,
    mut assets: ResMut<Assets<Image>>,
    board: Single<(Entity, &TileImages), (With<Field>, Changed<TileImages>)>,
) {
    let (board, images) = *board;
    let marked = (0..MARKS).map(|mark| assets.add(marked_tile(images.pixels, mark))).collect();
    commands.entity(board).insert(BlockImages { plain: images.ice.clone(), marked });
}

fn fit_field(
    mut commands: Commands,
    board: Single<(&Field, &Layout)>,
    transforms: Query<&Transform>,
) {
    let (field, layout) = *board;
    if transforms.get(field.entity()).is_ok_and(|transform| *transform != layout.field()) {
        commands.entity(field.entity()).insert(layout.field());
    }
}

fn add_tile_sprites(
    mut commands: Commands,
    theme: Res<Theme>,
    images: Single<Ref<BlockImages>>,
    tiles: Query<(Entity, Ref<Tile>, Has<Sprite>)>,
) {
    for (entity, tile, has_sprite) in &tiles {
        if !has_sprite || images.is_changed() {
            let color = theme.tint(tile.look.tint).mix(&theme.area, SETTLED_DIMMING);
            let at = Transform::from_translation(centre(tile.cell).extend(0.1));
            commands.entity(entity).insert((images.sprite(tile.look.mark, 1.0, color), at));
        }
        if has_sprite && tile.is_changed() {
            commands.entity(entity).insert(Gliding::tile(centre(tile.cell)));
        }
    }
}

fn add_piece_sprites(
    mut commands: Commands,
    theme: Res<Theme>,
    images: Single<Ref<BlockImages>>,
    pieces: Query<(Entity, Ref<Piece>), Changed<Piece>>,
    cells: Query<(Entity, Ref<PieceCell>)>,
) {
    for (entity, piece) in &pieces {
        if piece.is_added() {
            commands
                .entity(entity)
                .insert(Transform::from_translation(centre(piece.corner).extend(0.2)));
        } else {
            commands.entity(entity).insert(Gliding::piece(centre(piece.corner)));
        }
    }
    for (entity, part) in &cells {
        if part.is_added() || images.is_changed() {
            let at = Transform::from_xyz(part.cell.x as f32, -part.cell.y as f32, 0.0);
            commands
                .entity(entity)
                .insert((images.sprite(part.look.mark, 1.0, theme.tint(part.look.tint)), at));
        }
    }
}
