//! The shell's panels on the focused board, and Walris's tutorial.

mod bot;
#[cfg(feature = "view")]
mod in_board;
mod lifecycle;
mod shell_game;
mod top_tens;

use bevy::prelude::*;
#[cfg(feature = "view")]
pub use in_board::PanelsInBoard;
pub use top_tens::TopTens;
use walris_ecs::{GameSystems, TickSystems, add_once, tick_schedule};
use walris_input::PressSystems;
use walris_shell::{ShellPlugin, ShellSystems};
use walris_ui::OfferPanels;

use crate::messages::ScoreEntered;
use crate::tutorial::{self, Tutorial, TutorialAction};
use crate::{Board, Bot, BoundInput, WalrisInputPlugin};

/// Shows egui panels and the tutorial on the [`Focused`](crate::Focused) board.
///
/// It adds [`WalrisInputPlugin`] if the app has not, and `EguiPlugin` if the app never does.
#[derive(Default)]
pub struct WalrisPanelsPlugin;

impl Plugin for WalrisPanelsPlugin {
    fn build(&self, app: &mut App) {
        add_once(app, WalrisInputPlugin::default());
        let tick_schedule = tick_schedule(app);
        let game = GameSystems::of::<BoundInput>();
        let respond = (shell_game::respond, tutorial::respond)
            .chain()
            .after(crate::input::queue_presses)
            .before(ShellSystems::QueueCommands);
        let announce =
            top_tens::announce.after(ShellSystems::FinishNaming).before(ShellSystems::Persist);
        app.add_plugins((ShellPlugin::<Board>::default(), walris_shell::register_types::<Board>))
            .add_plugins(crate::journey::plugin)
            .register_type::<Tutorial>()
            .register_required_components::<Board, Bot>()
            .add_observer(bot::keep_a_bot)
            .add_message::<shell_game::WalrisAction>()
            .add_message::<TutorialAction>()
            .add_message::<ScoreEntered>()
            .add_systems(PreUpdate, respond.in_set(PressSystems::Act).in_set(game))
            .add_systems(
                tick_schedule,
                (lifecycle::report, tutorial::judge, tutorial::play_partner)
                    .chain()
                    .in_set(TickSystems::Report)
                    .in_set(game),
            )
            .add_systems(Update, tutorial::offer.in_set(OfferPanels).in_set(game))
            .add_systems(Last, announce.in_set(game));
        #[cfg(feature = "sound")]
        app.init_resource::<walris_shell::OffersVolumes>();
        #[cfg(feature = "view")]
        app.add_plugins(in_board::plugin);
    }
}
