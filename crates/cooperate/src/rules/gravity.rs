//! The speed of each level.

use std::time::Duration;

/// `(0.8 − 0.007 × (level − 1)) ^ (level − 1)` seconds, in microseconds.
const ROW_MICROS: [u64; 20] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152,
    42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824, 455,
];

/// The time that a piece takes to fall one row. It shrinks no further after level 20.
pub fn row_time(level: u32) -> Duration {
    Duration::from_micros(ROW_MICROS[(level as usize).clamp(1, ROW_MICROS.len()) - 1])
}
