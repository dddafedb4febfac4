//! One message for each thing that happens, in the order of a tick. Each names its board.

use bevy::prelude::{App, Entity, Message};
use walris_core::{Cell, Control, Ending, Shape, Side, Speed, Stars, State, Steer, Wall};

/// Declares each message with its `board` field, and registers them all.
macro_rules! messages {
    ($($(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $field:ident: $type:ty,)* })*) => {
        $(
            $(#[$doc])*
            #[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
            #[non_exhaustive]
            pub struct $name {
                /// The [`Board`](crate::Board) that it happened on.
                pub board: Entity,
                $($(#[$field_doc])* pub $field: $type,)*
            }
        )*

        pub(crate) fn register(app: &mut App) {
            $(app.add_message::<$name>();)*
        }
    };
}

messages! {
    /// A restart, demo mode or a replay put another game on screen.
    GameReplaced {
        /// Which, and why.
        cause: Control,
    }

    /// The board was paused or resumed, showed its help, or its game ended.
    StateChanged {
        /// Its state now.
        state: State,
    }

    /// The launch speed went up.
    LaunchSpeedRaised {
        /// The launch speed now.
        speed: Speed,
    }

    /// The demo has nothing more to show.
    DemoEnded {}

    /// A side has a new shape.
    Launched {
        /// Whose.
        side: Side,
    }

    /// In Duet, a full meter cleared the tiles from the edge where a launch was blocked.
    Rescued {
        /// Whose edge.
        side: Side,
    }

    /// The game has ended.
    GameOver {
        /// Why.
        ending: Ending,
        /// The final score.
        score: i64,
        /// It was a demo's or a replay's game, which never enters a top ten.
        in_demo: bool,
    }

    /// A steering function met a shape.
    Steered {
        /// Whose shape.
        side: Side,
        /// What was asked of it.
        steer: Steer,
        /// It would not fit, or was at top speed, so nothing changed.
        ignored: bool,
    }

    /// A shape flew one column forward.
    Stepped {
        /// Whose.
        side: Side,
    }

    /// A shape hit something or was hit.
    Collided {
        /// Whose.
        side: Side,
    }

    /// A shape crossed the whole area and left play.
    Missed {
        /// Whose.
        side: Side,
        /// The points lost.
        cost: u32,
    }

    /// A collided shape became tiles.
    Disintegrated {
        /// The shape as it stopped.
        shape: Shape,
    }

    /// A wall scored and was removed.
    WallCollapsed {
        /// Its column and points, and the side that moved in.
        wall: Wall,
        /// What it added to the score. Only in Duet can that be more than its points.
        score: u32,
    }

    /// A wall of a stage had a fish in it.
    FishFreed {
        /// Where the fish was.
        cell: Cell,
    }

    /// A stage was won or lost. Its [`GameOver`] is sent too.
    StageEnded {
        /// [`Ending::Won`], or why it was lost.
        ending: Ending,
        /// What this try earned.
        stars: Stars,
        /// It was a replay, such as the stage's solution, and not the players' own try.
        in_demo: bool,
    }
}

/// The players gave their name for a score, which is now in its top ten. It is sent in `Last`.
#[cfg(feature = "panels")]
#[derive(Message, Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScoreEntered {
    /// The [`Board`](crate::Board) that asked for the name.
    pub board: Entity,
    /// The score and the name.
    pub entry: walris_core::Entry,
    /// The mode that was played.
    pub mode: walris_core::Mode,
    /// Who played. With the mode, it names one of the [`TopTens`](crate::TopTens).
    pub crew: walris_core::Crew,
}
