//! Pause, help, game over, results and the top tens, for the focused board.

mod bot;
mod help;
mod milestones;
mod results;
mod stopped;
mod viewer;

use bevy::prelude::*;
use walris_core::{Function, Mode, Replay};
use walris_kit::add_once;
use walris_kit::input::{BotSeats, Controls, StrokeSystems};
use walris_kit::panel::{Cell, ControlsPanelPlugin, NamePrompt, OfferPanels};
use walris_kit::records::{FollowMilestones, HighScores, RecordsPlugin, SavedGame};

use crate::messages::{GameReplaced, StateChanged};
use crate::{Board, Bot, Focused, InputQueue, WalrisInputPlugin, tutorial};

/// Shows egui panels and the tutorial on the [`Focused`] board.
///
/// It adds [`WalrisInputPlugin`] if the app has not, and `EguiPlugin` if the app never does.
#[derive(Default)]
pub struct WalrisPanelsPlugin;

impl Plugin for WalrisPanelsPlugin {
    fn build(&self, app: &mut App) {
        add_once(app, WalrisInputPlugin::default());
        app.add_plugins(ControlsPanelPlugin::<Function>::default())
            .add_plugins(RecordsPlugin::<Replay>::default())
            .register_required_components::<Board, Bot>()
            .register_required_components::<Board, HighScores>()
            .register_required_components::<Board, Page>()
            .add_observer(keep_a_bot)
            .add_observer(close_on_losing_focus)
            .add_message::<Request>()
            .add_message::<tutorial::Request>()
            .add_systems(
                PreUpdate,
                (act, viewer::act, tutorial::act)
                    .chain()
                    .after(crate::input::queue_presses)
                    .in_set(StrokeSystems::Act),
            )
            .add_systems(
                FixedPostUpdate,
                (close_pages, milestones::send, tutorial::judge).chain().before(FollowMilestones),
            )
            .add_systems(
                Update,
                (
                    stopped::offer,
                    help::offer,
                    bot::offer,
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
    Bot,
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
    Bot(Bot),
    Turn(Page),
}

fn act(
    mut commands: Commands,
    mut requests: MessageReader<Request>,
    focused: Single<
        (Entity, &mut InputQueue, &mut Page, &mut Bot, Option<&SavedGame>),
        With<Focused>,
    >,
) {
    let (board, mut queue, mut page, mut bot, saved) = focused.into_inner();
    for request in requests.read() {
        match *request {
            Request::Press(function) => queue.press(function),
            Request::LeaveDemo => queue.leave_demo(),
            Request::EndGame => queue.end_game(),
            Request::Continue => {
                if let Some(SavedGame(saved)) = saved {
                    queue.resume(saved.clone());
                    bot.seats = BotSeats::from(saved.crew).0;
                }
                commands.entity(board).try_remove::<SavedGame>();
            }
            Request::Mode(mode) => queue.choose_mode(mode),
            Request::Bot(new) => *bot = new,
            Request::Turn(to) => *page = to,
        }
    }
}

/// The game's keys work under a page, and what they do must not stay hidden behind it.
fn close_pages(
    mut changes: MessageReader<StateChanged>,
    mut new_games: MessageReader<GameReplaced>,
    mut pages: Query<(&mut Page, &mut HighScores)>,
) {
    for board in
        changes.read().map(|change| change.board).chain(new_games.read().map(|new| new.board))
    {
        if let Ok((mut page, scores)) = pages.get_mut(board) {
            HighScores::close(scores);
            *page = Page::None;
        }
    }
}

/// The panels go with the keys. A score that had no name yet can still be claimed.
fn close_on_losing_focus(
    lost: On<Remove, Focused>,
    mut boards: Query<&mut HighScores>,
    mut prompt: ResMut<NamePrompt>,
) {
    prompt.withdraw(lost.entity);
    boards.get_mut(lost.entity).into_iter().for_each(HighScores::close);
}

/// Players can always seat the bot, so a board that loses its own gets one with no seat.
fn keep_a_bot(removed: On<Remove, Bot>, mut commands: Commands) {
    commands.entity(removed.entity).try_insert_if_new(Bot::default());
}

/// A button for a function, showing the key that does the same.
pub(crate) fn function_button(
    label: &str,
    function: Function,
    controls: &Controls<Function>,
) -> Cell {
    Cell::button(label, Request::Press(function)).hint(controls.cap(function))
}
