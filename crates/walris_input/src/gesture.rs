//! What one finger does on a touch screen, apart from pressing a button.

use bevy::prelude::*;
use walris_core::Side;
use walris_text::tr;

/// A finger that strays no further than this, in window pixels, has tapped.
pub const TAP_SLOP: f32 = 16.0;
/// A swipe is this many steps of a drag long. It cannot be taken back, so a wobble must not make one.
const SWIPE_STEPS: f32 = 2.0;
/// The most steps that one move of a finger makes. No playing area has more rows.
const MOST_STEPS: usize = 64;

/// A way to do an action with a finger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// The finger goes down and up in one place.
    Tap,
    /// One step of a drag upward. A longer drag has more of them.
    DragUp,
    /// One step of a drag downward.
    DragDown,
    /// One step of a drag to the left.
    DragLeft,
    /// One step of a drag to the right.
    DragRight,
    /// A stroke toward the other side.
    FlickInward,
    /// A stroke downward, which lasts until the finger lifts.
    PullDown,
}

impl Gesture {
    /// What to do, in a word or two.
    pub fn cap(self) -> String {
        match self {
            Self::Tap => tr!("gesture-tap"),
            Self::DragUp => tr!("gesture-drag-up"),
            Self::DragDown => tr!("gesture-drag-down"),
            Self::DragLeft => tr!("gesture-drag-left"),
            Self::DragRight => tr!("gesture-drag-right"),
            Self::FlickInward => tr!("gesture-flick-inward"),
            Self::PullDown => tr!("gesture-pull-down"),
        }
    }

    pub(crate) fn is_swipe(self) -> bool {
        matches!(self, Self::FlickInward | Self::PullDown)
    }
}

/// Follows one finger, from when it goes down.
#[derive(Clone, Debug)]
pub(crate) struct Stroke {
    pub side: Side,
    /// The length of one step of a drag, in window pixels.
    step: f32,
    /// Where the finger went down, or made its latest step.
    anchor: Vec2,
    progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Progress {
    Resting,
    Moving,
    /// It has swiped, and does nothing more.
    Spent,
}

impl Stroke {
    pub fn new(side: Side, at: Vec2, step: f32) -> Self {
        Self { side, step, anchor: at, progress: Progress::Resting }
    }

    /// The gestures that a move completes, of those that the game has a use for.
    pub fn move_to(&mut self, to: Vec2, known: &[Gesture]) -> Vec<Gesture> {
        if self.progress == Progress::Resting && self.anchor.distance(to) > TAP_SLOP {
            self.progress = Progress::Moving;
        }
        let mut gestures = Vec::new();
        while self.progress == Progress::Moving && gestures.len() < MOST_STEPS {
            let (way, distance) = main_direction(to - self.anchor);
            let Some(gesture) = known.iter().copied().find(|&it| self.way_of(it) == way) else {
                break;
            };
            let length = if gesture.is_swipe() { SWIPE_STEPS * self.step } else { self.step };
            if distance < length {
                break;
            }
            gestures.push(gesture);
            // A thumb moves in an arc, so each step discards its sideways drift.
            self.anchor = to - way * (distance - length);
            if gesture.is_swipe() {
                self.progress = Progress::Spent;
            }
        }
        gestures
    }

    /// Whether lifting the finger now makes a tap.
    pub fn is_tap(&self) -> bool {
        self.progress == Progress::Resting
    }

    fn way_of(&self, gesture: Gesture) -> Vec2 {
        match gesture {
            Gesture::Tap => Vec2::ZERO,
            Gesture::DragUp => Vec2::NEG_Y,
            Gesture::DragDown | Gesture::PullDown => Vec2::Y,
            Gesture::DragLeft => Vec2::NEG_X,
            Gesture::DragRight => Vec2::X,
            Gesture::FlickInward => Vec2::X * self.side.forward() as f32,
        }
    }
}

/// Whichever of the four directions a move is nearest to, and how far it goes that way.
fn main_direction(movement: Vec2) -> (Vec2, f32) {
    if movement.x.abs() > movement.y.abs() {
        (Vec2::X * movement.x.signum(), movement.x.abs())
    } else {
        (Vec2::Y * movement.y.signum(), movement.y.abs())
    }
}

#[cfg(test)]
mod tests {
    use super::Gesture::*;
    use super::*;

    const WALRIS: [Gesture; 4] = [DragUp, DragDown, Tap, FlickInward];

    /// The gestures of a finger that goes from (0, 0) through these points, with steps of 20.
    fn trace(side: Side, points: &[(f32, f32)]) -> Vec<Gesture> {
        let mut stroke = Stroke::new(side, Vec2::ZERO, 20.0);
        let mut gestures = Vec::new();
        for &point in points {
            gestures.extend(stroke.move_to(point.into(), &WALRIS));
        }
        if stroke.is_tap() {
            gestures.push(Tap);
        }
        gestures
    }

    #[test]
    fn a_drag_makes_a_step_for_each_length_and_can_turn_back() {
        let gestures = trace(Side::Left, &[(0.0, 65.0), (0.0, 45.0), (0.0, 39.0)]);
        assert_eq!(gestures, [DragDown, DragDown, DragDown, DragUp]);
    }

    #[test]
    fn only_a_finger_that_stays_put_taps() {
        assert_eq!(trace(Side::Left, &[(9.0, -9.0)]), [Tap]);
        assert_eq!(trace(Side::Left, &[(-30.0, 0.0), (0.0, 0.0)]), []);
    }

    #[test]
    fn inward_depends_on_the_side_and_a_flick_ends_the_stroke() {
        let path = [(0.0, -20.0), (45.0, -10.0), (200.0, 90.0)];
        assert_eq!(trace(Side::Left, &path), [DragUp, FlickInward]);
        assert_eq!(trace(Side::Right, &path), [DragUp]);
    }

    #[test]
    fn a_thumbs_arc_is_no_flick() {
        let arc: Vec<_> = (1..=10).map(|n| (12.0 * n as f32, 20.0 * n as f32)).collect();
        assert_eq!(trace(Side::Left, &arc), [DragDown; 10]);
    }

    #[test]
    fn a_wild_position_makes_a_bounded_number_of_steps() {
        for y in [1e30, f32::INFINITY, f32::NAN] {
            assert!(trace(Side::Left, &[(0.0, 30.0), (0.0, y)]).len() <= 1 + MOST_STEPS);
        }
    }
}
