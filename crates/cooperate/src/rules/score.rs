//! What a clear is worth.

/// Halves that are completed at most this many ticks apart earn the co-op bonus.
pub(super) const TOGETHER_TICKS: u64 = 100;

/// One row of a [`Clear`](super::Clear).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClearedRow {
    /// The row's height before the clear.
    pub y: i32,
    /// Whether its halves were completed together, which earns the co-op bonus.
    pub is_together: bool,
}

/// The points of one clear, each part already multiplied by the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Points {
    /// For the number of rows.
    pub base: i64,
    /// For the rows whose halves were completed together.
    pub bonus: i64,
    /// For the clears that led up to this one.
    pub combo: i64,
}

impl Points {
    /// The points for some rows, as the `combo`-th clear in a row.
    pub(super) fn new(rows: &[ClearedRow], combo: u32, level: u32) -> Self {
        let base = match rows.len() as i64 {
            1 => 100,
            2 => 300,
            3 => 500,
            count => 800 + 200 * (count - 4),
        };
        let together = rows.iter().filter(|row| row.is_together).count() as i64;
        let level = i64::from(level);
        Self {
            base: base * level,
            bonus: 200 * together * level,
            combo: 50 * i64::from(combo - 1) * level,
        }
    }

    /// What the score rises by.
    pub fn total(self) -> i64 {
        self.base + self.bonus + self.combo
    }
}
