//! The shell's plugins, and the order of their systems.

use std::marker::PhantomData;

use bevy::prelude::*;
use bevy::window::{ExitSystems, RequestRedraw};
use walris_audio::Volumes;
use walris_ecs::{BestScore, GameSystems, TickSystems, add_once, tick_schedule};
use walris_input::{InputTarget, PressSystems};
use walris_render::screen::CoverSystems;
use walris_ui::{OfferPanels, PanelPlugin, PanelSystems};

use crate::lifecycle::{self, Checkpoint, LastUnfinishedGame};
use crate::loading::{self, Load, Loading, SeekPoints};
use crate::name_prompt::{self, ClaimScore, NameEdit, NamePrompt, TypedNames};
use crate::problem::{SaveAgain, UnsavedScores};
use crate::replay_links::ListReplays;
use crate::saved_game::SaveFailedVerification;
use crate::{
    CommandChosen, CopyText, FileProblem, HighScores, LifecycleEvent, OffersCopying, OpenPage,
    Practice, ReplayChosen, ReplayLinks, SavedGame, ScoreEvent, SetBot, SetPage, ShellGame,
    ShellSystems, best_score, command, front_door_motion, page, panels, play_again,
};

/// Gives the active board of the game `G` its panels and top tens.
pub struct ShellPlugin<G>(PhantomData<G>);

impl<G> Default for ShellPlugin<G> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<G: ShellGame> Plugin for ShellPlugin<G> {
    fn build(&self, app: &mut App) {
        add_once(app, CommonPagesPlugin);
        let tick_schedule = tick_schedule(app);
        let game = GameSystems::of::<G::Input>();
        let queue_commands = (
            name_prompt::respond::<G>,
            loading::start_jobs::<G>,
            loading::work::<G>,
            command::set_bot::<G>,
            command::queue_commands::<G>,
            play_again::begin::<G>,
        );
        let react = (
            page::close_when_the_game_moves_on::<G>,
            lifecycle::send_checkpoints::<G>,
            name_prompt::follow_checkpoints::<G>,
            play_again::end::<G>,
        );
        app.register_required_components::<G, LastUnfinishedGame<G::Replay>>()
            .init_resource::<HighScores<G::Replay>>()
            .register_required_components::<G, BestScore>()
            .insert_resource(NamePrompt::<G::Replay>::Closed)
            .insert_resource(SavedGame::<G::Replay>(None))
            .insert_resource(Loading::<G::Replay>(None))
            .insert_resource(SeekPoints::<G::Replay>(default()))
            .add_message::<CommandChosen<G::Replay>>()
            .add_message::<SetBot<G::Bot>>()
            .add_message::<LifecycleEvent<G::Replay>>()
            .add_message::<Checkpoint<G::Replay>>()
            .add_message::<ScoreEvent<G::Replay>>()
            .add_message::<ClaimScore<G::Replay>>()
            .add_message::<ListReplays<G::Replay>>()
            .add_message::<SaveFailedVerification<G::Replay>>()
            .add_observer(close_page::<G>)
            .add_systems(
                PreUpdate,
                queue_commands.chain().in_set(ShellSystems::QueueCommands).in_set(game),
            )
            .add_systems(tick_schedule, react.chain().in_set(TickSystems::React).in_set(game))
            .add_systems(
                Last,
                name_prompt::save_unanswered::<G>.in_set(ShellSystems::FinishNaming).in_set(game),
            )
            .add_systems(Update, best_score::follow::<G>.before(CoverSystems).in_set(game))
            .add_plugins(panels::game_plugin::<G>);
    }
}

/// Closes the open page when its board stops being the active one.
fn close_page<G: ShellGame>(_: On<Remove, InputTarget<G::Input>>, mut open: ResMut<OpenPage>) {
    open.0 = None;
}

/// The parts of the shell that belong to no one game: the open page, the options and the notices of
/// bad files. A game with no ticks can add this alone.
pub struct CommonPagesPlugin;

impl Plugin for CommonPagesPlugin {
    fn build(&self, app: &mut App) {
        add_once(app, PanelPlugin);
        app.register_type::<(
            BestScore,
            OffersCopying,
            OpenPage,
            Practice,
            play_again::StartingAgain,
            TypedNames,
            UnsavedScores,
            Volumes,
        )>()
        .init_resource::<OpenPage>()
        .init_resource::<TypedNames>()
        .add_message::<play_again::PlayAgain>()
        .init_resource::<UnsavedScores>()
        .init_resource::<Volumes>()
        .add_message::<CopyText>()
        .add_message::<SetPage>()
        .add_message::<Load>()
        .add_message::<NameEdit>()
        .add_message::<ReplayChosen>()
        .add_message::<FileProblem>()
        .add_message::<SaveAgain>()
        .add_message::<RequestRedraw>()
        .configure_sets(PreUpdate, ShellSystems::QueueCommands.in_set(PressSystems::Act))
        .configure_sets(
            Last,
            (ShellSystems::FinishNaming, ShellSystems::Persist).chain().after(ExitSystems),
        )
        .configure_sets(Update, ShellSystems::ListReplays.before(OfferPanels))
        .add_systems(PreUpdate, page::set_page.in_set(PanelSystems::Respond))
        .add_systems(Update, panels::show_problems.before(OfferPanels))
        .add_systems(Update, front_door_motion::follow.before(OfferPanels).in_set(CoverSystems))
        .add_plugins(panels::common_plugin);
    }
}

/// Lets an inspector see the shell's components and resources for the game `G`.
pub fn register_types<G: ShellGame<Replay: TypePath>>(app: &mut App) {
    app.register_type::<LastUnfinishedGame<G::Replay>>()
        .register_type::<HighScores<G::Replay>>()
        .register_type::<NamePrompt<G::Replay>>()
        .register_type::<SavedGame<G::Replay>>()
        .register_type::<Loading<G::Replay>>()
        .register_type::<SeekPoints<G::Replay>>()
        .register_type::<ReplayLinks<G::Replay>>();
}
