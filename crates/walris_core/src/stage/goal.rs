//! What a stage asks of its players.

/// What wins a stage. It is tested after each tick's walls have gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Every tile with a fish has gone in a wall.
    FreeFish,
    /// So many walls have gone.
    Walls(u32),
    /// The score is at least this.
    Score(u32),
}

/// What stops a stage's launches. Once it is spent and no shape is in flight, the stage is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StageLimit {
    /// So many shapes for each side.
    Shapes(u32),
    /// So many seconds of play.
    Seconds(u32),
}

/// What earns a star in a stage that is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Feat {
    /// No shape flew out.
    NoMiss,
    /// At most so many shapes landed or flew out, on both sides together.
    Shapes(u32),
    /// It took at most so many seconds.
    Seconds(u32),
    /// The score is at least this.
    Score(u32),
    /// At least so many walls went in one tick.
    WallsAtOnce(u32),
    /// The two shapes stopped each other at least so often.
    Catches(u32),
    /// Sliding tiles pushed a shape at least so often.
    Pushes(u32),
    /// At least so many walls were [shared](crate::Wall::is_shared).
    SharedWalls(u32),
}
