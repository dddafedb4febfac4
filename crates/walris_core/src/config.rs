//! The five numbers of `config.txt`, and their limits.

use std::fmt;
use std::time::Duration;

use walris_text::tr;

use crate::Speed;

/// One of the five settings of `config.txt`, with the range of its values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limit {
    /// The id by which a Fluent message selects its words for this setting.
    pub selector: &'static str,
    pub least: i64,
    pub most: i64,
}

impl Limit {
    /// The tick is at most 100 ms, because a slower one could not show ten tiles a second.
    pub const TICK_MS: Self = Self { selector: "tick", least: 1, most: 100 };
    pub const WIDTH: Self = Self { selector: "width", least: 4, most: 1024 };
    /// The height is at most 64, because a column is stored as the bits of one `u64`.
    pub const HEIGHT: Self = Self { selector: "height", least: 2, most: u64::BITS as i64 };
    pub const TILE_PX: Self = Self { selector: "tile-size", least: 4, most: 256 };
    pub const LAUNCH_SPEED: Self = Self {
        selector: "launch-speed",
        least: Speed::MIN.get() as i64,
        most: Speed::MAX.get() as i64,
    };

    /// The five settings, in the order of the file.
    pub const ALL: [Self; 5] =
        [Self::TICK_MS, Self::WIDTH, Self::HEIGHT, Self::TILE_PX, Self::LAUNCH_SPEED];

    pub fn check(self, value: i64) -> Result<u16, OutOfRange> {
        if (self.least..=self.most).contains(&value) {
            Ok(value as u16)
        } else {
            Err(OutOfRange { limit: self, value })
        }
    }
}

/// A number of a [`Config`] is outside its limits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutOfRange {
    limit: Limit,
    value: i64,
}

impl fmt::Display for OutOfRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!(
            "config-out-of-range",
            setting = self.limit.selector,
            // Fluent's numbers are floats, which would round a large value.
            value = self.value.to_string(),
            least = self.limit.least,
            most = self.limit.most
        ))
    }
}

impl std::error::Error for OutOfRange {}

/// The pace and size of a game, always within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
#[cfg_attr(feature = "reflect", reflect(opaque, Clone, Debug, PartialEq))]
pub struct Config {
    tick_ms: u16,
    width: u16,
    height: u16,
    tile_px: u16,
    launch_speed: Speed,
}

impl Config {
    /// Takes the numbers in the order of `config.txt`.
    ///
    /// # Errors
    ///
    /// Unless the tick is 1 to 100, the width 4 to 1,024, the height 2 to 64, the tile size 4 to
    /// 256 and the launch speed 1 to 10.
    pub fn new(
        tick_ms: u16,
        width: u16,
        height: u16,
        tile_px: u16,
        launch_speed: u16,
    ) -> Result<Self, OutOfRange> {
        let launch_speed = Limit::LAUNCH_SPEED.check(launch_speed.into())?;
        Ok(Self {
            tick_ms: Limit::TICK_MS.check(tick_ms.into())?,
            width: Limit::WIDTH.check(width.into())?,
            height: Limit::HEIGHT.check(height.into())?,
            tile_px: Limit::TILE_PX.check(tile_px.into())?,
            launch_speed: Speed::new(launch_speed as u8).expect("the limit is that of a speed"),
        })
    }

    /// The length of a tick.
    pub fn tick(self) -> Duration {
        Duration::from_millis(self.tick_ms.into())
    }

    /// The area's columns.
    pub fn width(self) -> i32 {
        self.width.into()
    }

    /// The area's rows.
    pub fn height(self) -> i32 {
        self.height.into()
    }

    /// The side of a tile when the window opens. The rules do not use it.
    pub fn tile_px(self) -> u16 {
        self.tile_px
    }

    /// The launch speed of a new game.
    pub fn launch_speed(self) -> Speed {
        self.launch_speed
    }
}
