//! Pause, help, game over and the top ten, for the focused board.

mod help;
mod scores;
mod stopped;

use bevy::prelude::*;
pub use help::HelpNote;
pub use scores::{HighScores, ScoreEntered};
use walris_core::Function;
use walris_kit::add_once;
use walris_kit::input::{Controls, StrokeSystems};
use walris_kit::panel::{Cell, ControlsPanelPlugin, OfferPanels};

use crate::{Board, Focused, InputQueue, WalrisInputPlugin, WalrisSystems};

/// Shows egui panels over the [`Focused`] board. They are worked through [`WalrisInputPlugin`].
///
/// It adds `EguiPlugin` unless the app has done so before.
#[derive(Default)]
pub struct WalrisPanelsPlugin;

impl Plugin for WalrisPanelsPlugin {
    fn build(&self, app: &mut App) {
        add_once(app, WalrisInputPlugin::default());
        app.add_plugins(ControlsPanelPlugin::<Function>::default())
            .init_resource::<HelpNote>()
            .register_required_components::<Board, HighScores>()
            .register_required_components::<Board, scores::Standing>()
            .add_message::<Request>()
            .add_message::<scores::Request>()
            .add_message::<ScoreEntered>()
            .add_systems(
                PreUpdate,
                (queue_requests.after(crate::input::queue_presses), scores::act)
                    .in_set(StrokeSystems::Act),
            )
            .add_systems(FixedUpdate, scores::follow_game.after(WalrisSystems::Collapse))
            .add_systems(Update, (stopped::offer, help::offer, scores::offer).in_set(OfferPanels));
    }
}

/// What a button asks of the board. Like a key, it can only write to the queue.
#[derive(Message, Clone, Copy)]
enum Request {
    Press(Function),
    LeaveDemo,
}

fn queue_requests(
    mut requests: MessageReader<Request>,
    mut queue: Single<&mut InputQueue, With<Focused>>,
) {
    for request in requests.read() {
        match *request {
            Request::Press(function) => queue.press(function),
            Request::LeaveDemo => queue.leave_demo(),
        }
    }
}

/// A button for a function, showing the key that does the same.
fn function_button(label: &str, function: Function, controls: &Controls<Function>) -> Cell {
    Cell::button(label, Request::Press(function)).hint(controls.cap(function))
}
