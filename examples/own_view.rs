//! The host's own drawing and input over the bare simulation: `cargo run --example own_view`.
//! The arrows and Space steer the left shape, the bot has the right one, and Enter starts again.

use bevy::color::palettes::css::{LIME, MAGENTA};
use bevy::prelude::*;
use bevy_walris::prelude::*;
use bevy_walris::rules::Cell;
use bevy_walris::{Field, Shape, ShapeCell, SimulationPlugin, Tile};

const CELL: f32 = 40.0;
const KEYS: [(KeyCode, Steer); 5] = [
    (KeyCode::ArrowUp, Steer::Up),
    (KeyCode::ArrowDown, Steer::Down),
    (KeyCode::Space, Steer::Rotate),
    (KeyCode::ArrowLeft, Steer::Flip),
    (KeyCode::ArrowRight, Steer::Accelerate),
];

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, SimulationPlugin))
        // Sprites need their ancestors to be visible, and the simulation knows nothing of that.
        .register_required_components::<Field, Visibility>()
        .register_required_components::<Shape, Visibility>()
        .add_systems(Startup, spawn_board)
        .add_systems(Update, (press_keys, draw))
        .run()
}

fn spawn_board(mut commands: Commands) {
    commands.spawn(Camera2d);
    let board = Board::default();
    let area = board.game().area();
    let size = CELL * Vec2::new(area.width() as f32, area.height() as f32);
    commands.spawn((Sprite::from_color(Color::BLACK, size), Transform::from_xyz(0.0, 0.0, -1.0)));

    let mut queue = InputQueue::default();
    queue.press(Function::Pause); // A new game is paused.
    let top_left_cell = Transform::from_xyz((CELL - size.x) / 2.0, (size.y - CELL) / 2.0, 0.0);
    commands.spawn((
        board,
        queue,
        Bot::playing([Side::Right]),
        top_left_cell,
        Visibility::default(),
    ));
}

/// Keys are read once a frame and queued, so no tick misses or doubles a press.
fn press_keys(keys: Res<ButtonInput<KeyCode>>, mut queue: Single<&mut InputQueue>) {
    for (_, steer) in KEYS.into_iter().filter(|(key, _)| keys.just_pressed(*key)) {
        queue.press(Function::Steer(Side::Left, steer));
    }
    if keys.just_pressed(KeyCode::Enter) {
        queue.interrupt(); // Only a game that is not running can be restarted.
        queue.press(Function::Restart);
        queue.press(Function::Pause);
    }
}

/// A tick changes only the entities that it touched, so `Changed` finds all the work there is.
fn draw(
    mut commands: Commands,
    tiles: Query<(Entity, &Tile), Changed<Tile>>,
    shapes: Query<(Entity, &Shape), Changed<Shape>>,
    cells: Query<(Entity, &ShapeCell), Added<ShapeCell>>,
) {
    let at = |cell: Cell| Transform::from_xyz(CELL * cell.x as f32, -CELL * cell.y as f32, 0.0);
    let square = |color| Sprite::from_color(color, Vec2::splat(CELL - 2.0));
    for (entity, tile) in &tiles {
        commands.entity(entity).insert((square(LIME), at(tile.cell)));
    }
    for (entity, shape) in &shapes {
        commands.entity(entity).insert(at(shape.corner()));
    }
    for (entity, cell) in &cells {
        commands.entity(entity).insert((square(MAGENTA), at(**cell)));
    }
}
