//! What a key or a pad's button can be bound to.

use bevy::prelude::*;
use walris_core::{Function, Key, Keys, Side};

/// What a key or a pad's button does. It is public only for the Walris program, and may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Reflect)]
pub enum BoundInput {
    /// One of the fifteen functions.
    Function(Function),
    /// Accelerates a side's shape again and again, until it has top speed.
    Dash(Side),
}

impl BoundInput {
    /// Each of the fifteen functions with its key.
    pub fn pair_with(keys: &Keys) -> Vec<(Self, Key)> {
        keys.iter().map(|(function, key)| (function.into(), key)).collect()
    }
}

impl From<Function> for BoundInput {
    fn from(function: Function) -> Self {
        Self::Function(function)
    }
}
