//! What a stage asks of its players.

/// What wins a stage. It is tested at the end of each tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Every fish is free: each tile that held one has been removed with a wall.
    FreeFish,
    /// At least this many walls have been removed.
    Walls(u32),
    /// The score is at least this.
    Score(u32),
}

/// What stops a stage's launches. Once it is spent and no shape is in flight, the stage is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StageLimit {
    /// Each side launches at most this many shapes.
    Shapes(u32),
    /// No shape launches after this many seconds of play.
    Seconds(u32),
}

/// What earns a star in a stage that is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Feat {
    /// No shape flew out.
    NoMiss,
    /// At most this many shapes landed or flew out, on both sides together.
    Shapes(u32),
    /// The stage took at most this many seconds.
    Seconds(u32),
    /// The score is at least this.
    Score(u32),
    /// At least this many walls were removed in one tick.
    WallsAtOnce(u32),
    /// The two shapes stopped each other at least this many times.
    Catches(u32),
    /// Sliding tiles pushed a shape at least this many times.
    Pushes(u32),
    /// At least this many walls were [shared](crate::Wall::is_shared).
    SharedWalls(u32),
}
