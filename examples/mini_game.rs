//! Walris as a mini-game in a host that has its own states, camera, egui and 64 Hz step:
//! `cargo run --example mini_game`. Each wall pays the host's coins.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};
use bevy_walris::messages::WallCollapsed;
use bevy_walris::prelude::*;
use bevy_walris::{Tutorial, ViewSize};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Place {
    #[default]
    Tavern,
    Arcade,
}

#[derive(Resource, Default)]
struct Purse {
    owner: String,
    coins: u32,
}

fn main() -> AppExit {
    App::new()
        // The host's egui may come before or after Walris.
        .add_plugins((DefaultPlugins, WalrisPlugins, EguiPlugin::default()))
        .insert_resource(Time::<Fixed>::from_hz(64.0))
        .init_state::<Place>()
        .init_resource::<Purse>()
        .add_systems(Startup, |mut commands: Commands| _ = commands.spawn(Camera2d))
        .add_systems(OnEnter(Place::Arcade), spawn_board)
        .add_systems(FixedUpdate, pay.after(WalrisSystems::Collapse))
        .add_systems(EguiPrimaryContextPass, show_purse)
        .run()
}

/// Leaving the state despawns the board, and that is all the cleaning up there is.
fn spawn_board(mut commands: Commands) {
    commands.spawn((
        Board::default(),
        Bot::playing([Side::Right]),
        ViewSize(Vec2::new(900.0, 580.0)),
        Transform::from_xyz(60.0, 0.0, 0.0),
        DespawnOnExit(Place::Arcade),
    ));
}

/// Demos, replays and lessons have walls too, and pay nothing.
fn pay(
    mut walls: MessageReader<WallCollapsed>,
    boards: Query<&Board, Without<Tutorial>>,
    mut purse: ResMut<Purse>,
) {
    for collapsed in walls.read() {
        if boards.get(collapsed.board).is_ok_and(|board| !board.in_demo()) {
            purse.coins += collapsed.wall.points;
        }
    }
}

fn show_purse(
    mut contexts: EguiContexts,
    mut purse: ResMut<Purse>,
    place: Res<State<Place>>,
    mut next: ResMut<NextState<Place>>,
) -> Result {
    let (label, other) = match **place {
        Place::Tavern => ("Play Walris", Place::Arcade),
        Place::Arcade => ("Back to the tavern", Place::Tavern),
    };
    egui::Window::new("Purse").auto_sized().show(contexts.ctx_mut()?, |ui| {
        if ui.button(label).clicked() {
            next.set(other);
        }
        // While this has the focus, Walris leaves the keys alone.
        ui.add(
            egui::TextEdit::singleline(&mut purse.owner)
                .hint_text("Your name")
                .desired_width(110.0),
        );
        ui.label(format!("{} coins", purse.coins));
    });
    Ok(())
}
