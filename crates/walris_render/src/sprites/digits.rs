//! Figures drawn as strokes, for tiles that are too small or too many for text.

use bevy::prelude::*;

/// Each digit as one line through points of a grid 2 wide and 4 tall, from its top left.
#[rustfmt::skip]
const STROKES: [&[(u8, u8)]; 10] = [
    &[(0, 0), (2, 0), (2, 4), (0, 4), (0, 0)],
    &[(1, 0), (1, 4)],
    &[(0, 0), (2, 0), (2, 2), (0, 2), (0, 4), (2, 4)],
    &[(0, 0), (2, 0), (2, 2), (1, 2), (2, 2), (2, 4), (0, 4)],
    &[(0, 0), (0, 2), (2, 2), (2, 0), (2, 4)],
    &[(2, 0), (0, 0), (0, 2), (2, 2), (2, 4), (0, 4)],
    &[(2, 0), (0, 0), (0, 4), (2, 4), (2, 2), (0, 2)],
    &[(0, 0), (2, 0), (1, 4)],
    &[(0, 2), (0, 0), (2, 0), (2, 4), (0, 4), (0, 2), (2, 2)],
    &[(2, 2), (0, 2), (0, 0), (2, 0), (2, 4), (0, 4)],
];

/// The strokes of a number from 0 to 19, centred on the origin, on a grid of `step` pixels.
pub(super) fn strokes(number: u8, step: f32) -> Vec<Segment2d> {
    let digits: &[(u8, f32)] =
        if number < 10 { &[(number, -1.0)] } else { &[(1, -2.8), (number % 10, -0.2)] };
    let of_digit = |&(digit, left): &(u8, f32)| {
        let point = move |(x, y): (u8, u8)| {
            (Vec2::new(f32::from(x) + left, f32::from(y) - 2.0) * step).round()
        };
        STROKES[usize::from(digit)]
            .windows(2)
            .map(move |ends| Segment2d::new(point(ends[0]), point(ends[1])))
    };
    digits.iter().flat_map(of_digit).collect()
}
