//! The count of what the two sides do together.

/// What the two sides have done together. Every mode counts it, and only [`Mode::Duet`](crate::Mode::Duet) pays for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Teamwork {
    /// The walls that were [shared](crate::Wall::is_shared).
    pub shared_walls: u64,
    /// How often the two shapes stopped each other.
    pub catches: u64,
    /// How often sliding tiles pushed a shape.
    pub pushes: u64,
    /// The most walls that went in one tick.
    pub most_walls_at_once: u32,
    /// Duet's rescue meter, from 0 to [`FULL_METER`](Self::FULL_METER). A shared wall adds 1, and
    /// so does a catch.
    pub meter: u8,
    /// How often a full meter cleared a blocked launch.
    pub rescues: u64,
    /// In Duet, the extra points from shared walls.
    #[doc(hidden)]
    pub shared_bonus: i64,
    /// In Duet, the extra points from removing several walls in one tick.
    #[doc(hidden)]
    pub multiple_bonus: i64,
}

impl Teamwork {
    /// The meter at which a blocked launch is rescued.
    pub const FULL_METER: u8 = 10;

    /// In Duet, a shared wall's points are multiplied by this.
    #[doc(hidden)]
    pub const SHARED_FACTOR: u32 = 2;
}
