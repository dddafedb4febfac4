//! Keeps any game's scores, saved game and replays in a `DataDir`.
//!
//! It listens to the rest of the shell and knows nothing of panels. However the program ends, at most
//! a few seconds of play are lost, and never a finished game's score:
//!
//! - A score is written in the frame in which its game ends. The name prompt only renames it.
//! - A game under way is written at each pause, on quitting, and on a timer.
//! - [`EmergencySave`] holds what has been played since, for an end that gives no warning.

mod autosave;
mod emergency_save;
mod exit_errors;
mod replays;
mod scores;
mod storage;

use std::marker::PhantomData;

use bevy::prelude::*;
pub use emergency_save::EmergencySave;
pub use exit_errors::ExitErrors;
pub use storage::Storage;
use walris_ecs::GameSystems;

use crate::replay_links::ListReplays;
use crate::{ReplayLinks, ShellGame, ShellSystems};
use autosave::Autosave;
use scores::ScoreWrites;

/// Keeps the games of `G` in the [`Storage`]. Insert that, and add `ShellPlugin<G>`, before this.
pub struct PersistencePlugin<G>(PhantomData<G>);

impl<G> Default for PersistencePlugin<G> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<G: ShellGame> Plugin for PersistencePlugin<G> {
    fn build(&self, app: &mut App) {
        // A score is written before its game's save is removed, so a crash between them loses neither.
        let systems = (
            scores::write::<G::Replay>,
            autosave::follow_checkpoints::<G::Replay>,
            autosave::set_aside_unverified::<G::Replay>,
            (scores::read::<G::Replay>, autosave::offer_saved_game::<G>)
                .chain()
                .run_if(storage::has_new_board::<G>),
            autosave::save_on_timer::<G>,
            autosave::report::<G::Replay>,
            replays::open::<G>,
        );
        app.init_resource::<ExitErrors>()
            .init_resource::<EmergencySave>()
            .init_resource::<Autosave<G::Replay>>()
            .init_resource::<ScoreWrites<G::Replay>>()
            .init_resource::<ReplayLinks<G::Replay>>()
            .add_systems(
                Update,
                replays::list::<G>
                    .run_if(on_message::<ListReplays<G::Replay>>)
                    .in_set(ShellSystems::ListReplays)
                    .in_set(GameSystems::of::<G::Input>()),
            )
            .add_observer(autosave::save_on_despawn::<G>)
            .add_systems(
                Last,
                systems.chain().in_set(ShellSystems::Persist).in_set(GameSystems::of::<G::Input>()),
            );
    }
}

/// Lets an inspector see the resources that [`PersistencePlugin`] adds for the game `G`.
pub fn register_types<G: ShellGame<Replay: TypePath>>(app: &mut App) {
    app.register_type::<(Storage, ExitErrors, EmergencySave, Autosave<G::Replay>, ScoreWrites<G::Replay>)>();
}
