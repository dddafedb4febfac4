//! The size of the area.

/// The area's columns. `x` counts from 0 at the left.
pub const WIDTH: i32 = 8;
/// The area's rows. `y` counts from 0 at the top.
pub const HEIGHT: i32 = 16;
