//! Telling one game's systems from another's.

use std::any::TypeId;

use bevy::prelude::*;

/// The systems that work for one game, in any schedule.
///
/// Different games' systems use the same resources, but only one game is on screen at a time. So
/// the program can declare that their order does not matter, and still check the order within each.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameSystems(TypeId);

impl GameSystems {
    /// The systems of the game whose keys are bound to inputs of type `I`.
    pub fn of<I: 'static>() -> Self {
        Self(TypeId::of::<I>())
    }
}
