//! The events and signals that online play passes to the plugin. They are hidden from the docs,
//! and may change in any release.

use serde::{Deserialize, Serialize};

use crate::{Collapse, Shape, Side, Speed, Steered};

/// One thing that happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "a box would make a tick allocate")]
pub enum TickEvent {
    /// A side has a new shape.
    Launched(Side),
    /// A full meter cleared a side's edge.
    Rescued(Side),
    /// A steering function met a shape.
    Steered(Steered),
    /// A shape flew one column forward.
    Stepped(Side),
    /// A shape hit something or was hit.
    Collided(Side),
    /// A shape left play, at this cost.
    Missed(Side, u32),
    /// A shape became tiles.
    Disintegrated(Shape),
    /// A wall was removed.
    Collapsed(Collapse),
    /// The launch speed went up to this.
    LaunchSpeedRaised(Speed),
}

/// A wordless message to the partner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Signal {
    /// "Here": where the sender's shape is heading.
    Here,
    /// "Wait."
    Wait,
    /// "Go."
    Go,
}

impl Signal {
    /// Its name in the art, the texts and the log.
    pub fn id(self) -> &'static str {
        match self {
            Self::Here => "here",
            Self::Wait => "wait",
            Self::Go => "go",
        }
    }
}
