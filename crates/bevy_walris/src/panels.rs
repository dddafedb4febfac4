//! Pause, help, game over, results and the top tens, for the focused board.

mod help;
mod results;
mod scores;
mod stopped;
mod tables;
mod viewer;

use bevy::prelude::*;
pub use help::HelpNote;
pub use scores::{HighScores, ScoreEntered};
pub use stopped::SavedGame;
pub use tables::{ReplayChosen, ReplayLink, ReplayLinks};
pub use viewer::DemoChosen;
use walris_core::{Function, Mode};
use walris_kit::add_once;
use walris_kit::input::{Controls, StrokeSystems};
use walris_kit::panel::{Cell, ControlsPanelPlugin, OfferPanels};

use crate::messages::{GameReplaced, StateChanged};
use crate::{Board, Focused, InputQueue, WalrisInputPlugin, tutorial};

/// Shows egui panels and the tutorial on the [`Focused`] board. It needs [`WalrisInputPlugin`].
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
            .register_required_components::<Board, Page>()
            .add_message::<Request>()
            .add_message::<scores::Claim>()
            .add_message::<tutorial::Request>()
            .add_message::<ScoreEntered>()
            .add_message::<ReplayChosen>()
            .add_message::<DemoChosen>()
            .add_systems(
                PreUpdate,
                (act, viewer::act, scores::act, tutorial::act)
                    .chain()
                    .after(crate::input::queue_presses)
                    .in_set(StrokeSystems::Act),
            )
            .add_systems(
                FixedPostUpdate,
                (close_pages, scores::follow_game, tutorial::judge).chain(),
            )
            .add_systems(
                Update,
                (
                    stopped::offer,
                    help::offer,
                    tables::offer,
                    viewer::offer,
                    results::offer,
                    tutorial::offer,
                )
                    .in_set(OfferPanels),
            );
    }
}

/// The page that is open over a board's pause panel.
#[derive(Component, Clone, Copy, Default, PartialEq, Eq)]
enum Page {
    #[default]
    None,
    TopTen(Mode),
    Recent,
    Results,
}

/// What a button asks for. Like a key, it reaches the game only through the queue.
#[derive(Message, Clone, Copy)]
enum Request {
    Press(Function),
    LeaveDemo,
    EndGame,
    Continue,
    Mode(Mode),
    Turn(Page),
}

fn act(
    mut commands: Commands,
    mut requests: MessageReader<Request>,
    focused: Single<(Entity, &mut InputQueue, &mut Page, Option<&SavedGame>), With<Focused>>,
) {
    let (board, mut queue, mut page, saved) = focused.into_inner();
    for request in requests.read() {
        match *request {
            Request::Press(function) => queue.press(function),
            Request::LeaveDemo => queue.leave_demo(),
            Request::EndGame => queue.end_game(),
            Request::Continue => {
                saved.into_iter().for_each(|saved| queue.resume(saved.0.clone()));
                commands.entity(board).remove::<SavedGame>();
            }
            Request::Mode(mode) => queue.choose_mode(mode),
            Request::Turn(to) => *page = to,
        }
    }
}

/// The game's keys work under a page, and what they do must not stay hidden behind it.
fn close_pages(
    mut changes: MessageReader<StateChanged>,
    mut new_games: MessageReader<GameReplaced>,
    mut pages: Query<&mut Page>,
) {
    for board in
        changes.read().map(|change| change.board).chain(new_games.read().map(|new| new.board))
    {
        if let Ok(mut page) = pages.get_mut(board) {
            *page = Page::None;
        }
    }
}

/// A button for a function, showing the key that does the same.
pub(crate) fn function_button(
    label: &str,
    function: Function,
    controls: &Controls<Function>,
) -> Cell {
    Cell::button(label, Request::Press(function)).hint(controls.cap(function))
}
