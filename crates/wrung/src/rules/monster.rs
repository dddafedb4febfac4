//! A monster. `monster_moves` has what it does.

use serde::{Deserialize, Serialize};

use super::Spot;

/// A monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Monster {
    /// Where the monster is.
    pub spot: Spot,
    /// The platforms that the monster must fall through in one drop to die.
    pub strength: u16,
    /// Whether the monster jumps single holes.
    pub is_leaper: bool,
    /// The strength that the monster began with. A metamorph stays within one of it.
    #[serde(rename = "born")]
    pub(super) first_strength: u16,
    /// While the monster falls, the platforms that have given way under it.
    pub(super) drop: Option<u16>,
}

impl Monster {
    pub(super) fn new(spot: Spot, strength: u16, is_leaper: bool) -> Self {
        Self { spot, strength, is_leaper, first_strength: strength, drop: None }
    }
}
