//! The entity that holds a game.

use bevy::prelude::*;
use rand::TryRng;
use rand::rngs::SysRng;
use walris_core::{Queue, Session, Setup};

/// A game of Walris. Its shapes, tiles and walls are this entity's descendants.
///
/// Read the game through `Deref`, and play it through the entity's [`InputQueue`]. Inserting
/// another `Board` replaces the game and rebuilds the entities, with no message.
#[derive(Component, Clone, Debug, Deref, Reflect)]
#[reflect(Component)]
#[require(InputQueue, Transform)]
pub struct Board(pub(crate) Session);

impl Board {
    /// A new, paused game with a random seed.
    pub fn new(setup: Setup) -> Self {
        // A system with no randomness to give still gets a game.
        Self(Session::new(setup, SysRng.try_next_u64().unwrap_or_default()))
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::new(Setup::default())
    }
}

impl From<Session> for Board {
    fn from(session: Session) -> Self {
        Self(session)
    }
}

/// The presses that a [`Board`] has yet to play, one a tick.
#[derive(Component, Clone, Debug, Default, Deref, DerefMut, Reflect)]
#[reflect(Component)]
pub struct InputQueue(Queue);

/// Marks the one [`Board`] that keys, pads and panels act on, and whose scores count.
///
/// A board that is spawned while none has it gets it. Inserting it takes it from the board that had
/// it, and removing it keeps the keys for your app. A game that loses it runs on, unless you
/// [`interrupt`](Queue::interrupt) it. It is not handed on when its board is despawned.
#[derive(Component, Clone, Copy, Debug, Default, Reflect)]
#[reflect(Component)]
pub struct Focused;

pub(crate) fn focus_first_board(added: On<Add, Board>, mut commands: Commands) {
    let board = added.entity;
    // Boards may be spawned together, so look when the command runs and not before.
    commands.queue(move |world: &mut World| {
        if world.query::<&Focused>().iter(world).next().is_none()
            && let Ok(mut board) = world.get_entity_mut(board)
        {
            board.insert(Focused);
        }
    });
}

pub(crate) fn unfocus_others(
    added: On<Add, Focused>,
    mut commands: Commands,
    focused: Query<Entity, With<Focused>>,
) {
    for other in focused.iter().filter(|&board| board != added.entity) {
        commands.entity(other).try_remove::<Focused>();
    }
}
