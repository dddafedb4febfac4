//! What passes between the app and a platform, which is a desktop or a page.

use std::sync::Arc;

use bevy::prelude::*;
use walris_storage::{FileError, LooseFile};

/// A file has come from outside, or could not be read.
#[derive(Message, Clone)]
pub(crate) struct Arrived(pub Result<LooseFile, FileError>);

/// The players have opened a link that has this fragment.
#[derive(Message, Clone)]
pub(crate) struct LinkOpened(pub String);

/// The players want to keep this file outside the game.
#[derive(Message, Clone)]
#[cfg_attr(
    not(any(feature = "cli", target_arch = "wasm32")),
    allow(dead_code, reason = "no platform")
)]
pub(crate) struct HandOut(pub Arc<LooseFile>);

/// The players want to choose a file to load.
#[derive(Message, Clone, Copy)]
pub(crate) struct PickFile;

/// The address of the page that the program runs in. Only a browser has it, so panels offer links by it, and otherwise name the data folder.
#[derive(Resource)]
pub(crate) struct PageAddress(pub String);

/// A platform's systems in `First`. What they send takes effect in the same frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PlatformSystems;
