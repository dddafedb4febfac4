//! How boards and panels share a window.

use bevy::prelude::*;

/// The window that sizes are designed for.
pub const DESIGN_SIZE: Vec2 = Vec2::new(880.0, 560.0);

/// The height, at zoom 1, of the front door's buttons.
pub const FRONT_DOOR_FOOTER: f32 = 164.0;
/// The height, at zoom 1, of the panel under a finished game.
pub const ENDING_FOOTER: f32 = 344.0;

/// How much larger than designed to draw type and panels in a window of this size.
///
/// They grow more slowly than the window, which leaves the gain to the board.
pub fn zoom(window: Vec2) -> f32 {
    let growth = (window / DESIGN_SIZE).min_element().max(0.1);
    if growth < 1.0 { growth } else { growth.powf(0.7) }
}

/// What the panels do to the board that they belong to. A later variant outranks an earlier one.
#[derive(Resource, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[reflect(Resource)]
pub enum PanelCover {
    /// No panel shows, and the board has the whole view.
    #[default]
    Nothing,
    /// A card lies over the board, which stays as it is.
    Card,
    /// The board makes way for a bar of this height, at zoom 1.
    Bar(u16),
    /// The board shrinks above the results of its game.
    Ending,
    /// The board is the picture behind the front door.
    FrontDoor,
}

impl PanelCover {
    /// The height that the board leaves free at the bottom, at zoom 1.
    pub fn footer(self) -> f32 {
        match self {
            Self::Nothing | Self::Card => 0.0,
            Self::Bar(height) => height.into(),
            Self::Ending => ENDING_FOOTER,
            Self::FrontDoor => FRONT_DOOR_FOOTER,
        }
    }
}

/// How much taller than its [footer](PanelCover::footer) the panel turned out, at zoom 1. Large text
/// and long words take more lines than were planned for.
#[derive(Resource, Reflect, Clone, Copy, Debug, Default, PartialEq)]
#[reflect(Resource)]
pub struct PanelExcess(pub f32);

/// Whether the picture behind the front door is moving. It comes to rest when nobody is there.
#[derive(Resource, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[reflect(Resource)]
pub struct FrontDoorMoves(pub bool);

/// The systems that set [`PanelCover`] and [`FrontDoorMoves`], in `Update`. Boards are laid out after them.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CoverSystems;
