//! The shell's system sets.

use bevy::prelude::*;

/// The shell's systems that others need to be ordered against.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ShellSystems {
    /// In `PreUpdate`: the commands of buttons join the queue. A game queues its keys before this.
    QueueCommands,
    /// In `Update`, before the panels are offered: the stored replays are listed for the top tens.
    ListReplays,
    /// In `Last`: a name prompt that can no longer be answered keeps its score.
    FinishNaming,
    /// In `Last`: files are written. It follows `AppExit`, and so sees the last frame before a quit.
    Persist,
}
