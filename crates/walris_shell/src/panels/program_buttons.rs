//! The buttons that the program adds to every game's panels.

use bevy::prelude::*;
use walris_ui::Button;

/// What only a whole program can offer. A host app has none of these.
#[derive(Resource, Reflect, Default)]
#[reflect(Resource)]
pub struct ProgramButtons {
    /// Opens the menu of games.
    #[reflect(ignore)]
    pub games: Option<Button>,
    /// Opens [`Page::Files`](crate::Page::Files).
    #[reflect(ignore)]
    pub files: Option<Button>,
    /// Opens [`Page::Language`](crate::Page::Language).
    #[reflect(ignore)]
    pub language: Option<Button>,
    /// Hands out the replay or the stage on screen.
    #[reflect(ignore)]
    pub share: Option<Button>,
    /// Leads to online play.
    #[reflect(ignore)]
    pub online: Option<Button>,
    /// Ends the program.
    #[reflect(ignore)]
    pub quit: Option<Button>,
}
