//! Copying text, which only a whole program can do for its players.

use bevy::prelude::*;

/// While this exists, panels offer to copy text. The app that inserts it answers [`CopyText`].
#[derive(Resource, Reflect, Clone, Copy, Debug, Default)]
#[reflect(Resource)]
pub struct OffersCopying;

/// The players want this text on the clipboard.
#[derive(Message, Clone, Debug)]
pub struct CopyText(pub String);
