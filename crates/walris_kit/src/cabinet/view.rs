//! What every cabinet shows: its tiles, its pieces and its shared keys. It fills the primary window.

use bevy::prelude::*;

use super::{Cabinet, Command, Field, Mirrored, Piece, PieceCell, Tile};
use crate::add_once;
use crate::art::{Gliding, Layers, Layout, Measure, TileImages, ViewSystems, centre, tinted};
use crate::input::Controls;
use crate::screen::FooterTaken;
use crate::theme::Theme;

/// How far a settled cell's colour is toward the ground's, so that a falling piece stands out.
const SETTLED: f32 = 0.22;

pub(super) fn plugin<R: Mirrored>(app: &mut App) {
    add_once(app, DressPlugin);
    app.add_systems(Update, measure::<R>.in_set(ViewSystems::Measure))
        .add_systems(Update, shared_keys::<R>.in_set(ViewSystems::Build));
}

fn measure<R: Mirrored>(mut measure: Measure, board: Single<Entity, With<Cabinet<R>>>) {
    let (size, density) = measure.window();
    measure
        .lay_out(*board, Layout::fit(R::CELLS.as_vec2(), R::MARGINS, f32::INFINITY, size, density));
}

#[derive(Component, PartialEq)]
struct SharedKeys(Vec<(String, &'static str)>);

/// At the very bottom, under whatever the game has in the footer.
fn shared_keys<R: Mirrored>(
    board: Single<(Entity, Ref<Layout>), With<Cabinet<R>>>,
    controls: Controls<Command<R::Input>>,
    footer_taken: Res<FooterTaken>,
    mut layers: Layers<SharedKeys>,
) {
    let (board, layout) = board.into_inner();
    let keys = [(Command::Pause, "pause"), (Command::Help, "help")]
        .into_iter()
        .filter(|_| !footer_taken.0);
    let keys = Vec::from_iter(keys.map(|(command, name)| (controls.cap(command), name)));
    if let Some(mut canvas) = layers.refresh(board, &layout, SharedKeys(keys.clone())) {
        canvas.key_row(
            keys,
            canvas.theme.text,
            Vec2::new(layout.size.x / 2.0, layout.in_footer(140.0)),
        );
    }
}

/// The same systems serve every game.
struct DressPlugin;

impl Plugin for DressPlugin {
    fn build(&self, app: &mut App) {
        app.register_required_components::<Piece, Visibility>()
            .register_required_components::<Piece, Transform>()
            .add_systems(
                Update,
                (fit_field, dress_tiles, dress_pieces).chain().in_set(ViewSystems::Build),
            );
    }
}

fn fit_field(board: Single<(&Field, &Layout)>, mut transforms: Query<&mut Transform>) {
    let (field, layout) = *board;
    if let Ok(mut transform) = transforms.get_mut(field.entity()) {
        transform.set_if_neq(layout.field());
    }
}

fn dress_tiles(
    mut commands: Commands,
    theme: Res<Theme>,
    images: Single<Ref<TileImages>, With<Field>>,
    tiles: Query<(Entity, Ref<Tile>, Has<Sprite>)>,
) {
    for (entity, tile, is_dressed) in &tiles {
        if !is_dressed || images.is_changed() {
            let color = theme.tint(tile.tint).mix(&theme.area, SETTLED);
            let at = Transform::from_translation(centre(tile.cell).extend(0.1));
            commands.entity(entity).insert((tinted(&images.still, Vec2::ONE, color), at));
        }
        if is_dressed && tile.is_changed() {
            commands.entity(entity).insert(Gliding::tile(centre(tile.cell)));
        }
    }
}

fn dress_pieces(
    mut commands: Commands,
    theme: Res<Theme>,
    images: Single<Ref<TileImages>, With<Field>>,
    mut pieces: Query<(Entity, Ref<Piece>, &mut Transform), Changed<Piece>>,
    cells: Query<(Entity, Ref<PieceCell>)>,
) {
    for (entity, piece, mut transform) in &mut pieces {
        if piece.is_added() {
            transform.translation = centre(piece.corner).extend(0.2);
        } else {
            commands.entity(entity).insert(Gliding::piece(centre(piece.corner)));
        }
    }
    for (entity, part) in cells.iter().filter(|(_, part)| part.is_added() || images.is_changed()) {
        let at = Transform::from_xyz(part.cell.x as f32, -part.cell.y as f32, 0.0);
        commands
            .entity(entity)
            .insert((tinted(&images.still, Vec2::ONE, theme.tint(part.tint)), at));
    }
}
