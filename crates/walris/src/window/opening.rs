//! What the window opens on.

use std::sync::Arc;

use bevy::prelude::*;
use walris_core::{Daily, Replay, Side, Stage};
use walris_session::SeededRng;
use walris_shell::OpenPage;

use super::online::Room;
use crate::any_replay::AnyReplay;
use crate::game::{Game, random_seed};

/// What the window opens on. The first game takes from this what it needs, so none of it applies twice.
#[derive(Resource)]
pub struct Opening {
    pub(super) game: Game,
    seed: Option<u64>,
    pub(super) demo: bool,
    pub(super) replay: Option<AnyReplay>,
    pub(super) stage: Option<Stage>,
    pub(super) daily: Option<Daily>,
    pub(super) room: Option<Room>,
    /// A game to go on with, and the side that the bot takes over.
    pub(super) beside_bot: Option<(Arc<Replay>, Side)>,
    pub(super) wrung: Option<wrung::session::Session>,
}

impl Opening {
    /// A new game, with this seed or a random one.
    pub fn new(game: Game, seed: Option<u64>) -> Self {
        Self {
            game,
            seed,
            demo: false,
            replay: None,
            stage: None,
            daily: None,
            room: None,
            beside_bot: None,
            wrung: None,
        }
    }

    /// Whether Walris begins with its demo.
    #[must_use]
    pub fn with_demo(self, demo: bool) -> Self {
        Self { demo, ..self }
    }

    pub(super) fn beside_bot(game: Arc<Replay>, side: Side) -> Self {
        Self { beside_bot: Some((game, side)), ..Self::new(Game::Walris, None) }
    }

    /// The seed for a game that is being entered. Those of the games entered later follow from it, so
    /// that a given seed decides a whole run.
    pub(super) fn take_seed(&mut self) -> u64 {
        let seed = self.seed.unwrap_or_else(random_seed);
        self.seed = Some(SeededRng::new(seed).seed());
        seed
    }
}

/// Enters a game afresh, even the one on screen, so that it reads its files again. Leaving a game saves it.
impl Command for Opening {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.resource_mut::<NextState<Game>>().set(self.game);
        world.insert_resource(self);
        world.insert_resource(OpenPage(None));
    }
}

impl From<Room> for Opening {
    fn from(room: Room) -> Self {
        Self { room: Some(room), ..Self::new(Game::Walris, None) }
    }
}

impl From<wrung::session::Session> for Opening {
    fn from(resumed: wrung::session::Session) -> Self {
        Self { wrung: Some(resumed), ..Self::new(Game::Wrung, None) }
    }
}

impl From<AnyReplay> for Opening {
    fn from(replay: AnyReplay) -> Self {
        let game = replay.game();
        Self { replay: Some(replay), ..Self::new(game, None) }
    }
}

impl From<Stage> for Opening {
    fn from(stage: Stage) -> Self {
        Self { stage: Some(stage), ..Self::new(Game::Walris, None) }
    }
}

impl From<Daily> for Opening {
    fn from(daily: Daily) -> Self {
        Self { daily: Some(daily), ..Self::new(Game::Walris, None) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_given_seed_decides_those_of_the_games_that_are_entered_later() {
        let seeds = || {
            let mut opening = Opening::new(Game::Walris, Some(7));
            [(); 3].map(|()| opening.take_seed())
        };
        let [first, second, third] = seeds();
        assert_eq!(seeds(), [7, second, third]);
        assert!(first != second && second != third);
    }
}
