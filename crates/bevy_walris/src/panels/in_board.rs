//! Panels that keep within their board.

use bevy::prelude::*;
use walris_render::sprites::Layout;
use walris_ui::PanelArea;

use crate::{Focused, WalrisViewSystems};

/// On a [`Board`](crate::Board): its panels keep within its own rectangle, and leave the rest of the
/// window to your app. That rectangle is its [`ViewSize`](crate::ViewSize), around its transform.
#[derive(Component, Reflect, Clone, Copy, Debug, Default)]
#[reflect(Component, Default)]
pub struct PanelsInBoard;

pub(super) fn plugin(app: &mut App) {
    app.register_type::<PanelsInBoard>().add_systems(Update, follow_board.after(WalrisViewSystems));
}

fn follow_board(
    board: Option<Single<(&Layout, &GlobalTransform), (With<Focused>, With<PanelsInBoard>)>>,
    mut area: ResMut<PanelArea>,
) {
    area.set_if_neq(match board.as_deref() {
        Some((layout, transform)) => {
            let corner = (layout.size / 2.0).extend(0.0);
            PanelArea::World([
                transform.transform_point(-corner),
                transform.transform_point(corner),
            ])
        }
        None => PanelArea::Window,
    });
}
