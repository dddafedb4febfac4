//! A lullaby in three time, which hurries as the fall rate rises and stops in a Freeze.

use bevy::prelude::*;
use walris_audio::Timbre::{Bell, Pad, Soft};
use walris_audio::{Music, Note, Soundtrack};

use super::aliases::GameRunner;

/// For each bar: the root, whether its third is major, and a pitch for each eighth, with 0 for none.
const BARS: [(u8, bool, [u8; 6]); 16] = [
    (48, true, [76, 0, 79, 0, 76, 0]),
    (45, false, [72, 0, 0, 0, 69, 72]),
    (41, true, [74, 0, 72, 0, 69, 0]),
    (43, true, [67, 0, 0, 0, 0, 0]),
    (48, true, [76, 0, 79, 0, 84, 0]),
    (45, false, [81, 0, 0, 79, 76, 0]),
    (43, true, [74, 0, 76, 0, 74, 0]),
    (48, true, [72, 0, 0, 0, 0, 0]),
    (41, true, [81, 0, 84, 0, 81, 0]),
    (40, false, [79, 0, 0, 0, 76, 79]),
    (50, false, [81, 0, 77, 0, 74, 0]),
    (45, false, [76, 0, 0, 0, 0, 0]),
    (41, true, [69, 72, 77, 0, 76, 0]),
    (48, true, [72, 0, 0, 0, 67, 0]),
    (43, true, [71, 0, 74, 0, 71, 0]),
    (48, true, [72, 0, 0, 0, 0, 0]),
];

pub(super) fn follow_game(board: Single<(&GameRunner, &mut Soundtrack)>) {
    let (runner, mut soundtrack) = board.into_inner();
    soundtrack.0 = (runner.is_running() && !runner.game().is_frozen())
        .then(|| for_rises(runner.game().rises() as u8));
}

pub(super) fn for_rises(rises: u8) -> Music {
    Music { tune, beats_a_minute: 104.0 + 7.0 * f32::from(rises), level: rises }
}

fn tune(sixteenth: u64, _rises: u8, notes: &mut Vec<Note>) {
    let (root, is_major, melody) = BARS[(sixteenth / 12) as usize % BARS.len()];
    let root = f32::from(root);
    let step = (sixteenth % 12) as usize;
    let third = if is_major { 16.0 } else { 15.0 };
    match step {
        0 => {
            notes.extend([Note::new(Soft, root, 0.9, 0.24), Note::new(Pad, root + 19.0, 2.0, 0.05)])
        }
        4 | 8 => notes.extend(
            [(third, -0.4), (19.0, 0.4)]
                .map(|(up, pan)| Note::new(Soft, root + up, 0.3, 0.07).pan(pan)),
        ),
        _ => {}
    }
    if step.is_multiple_of(2) && melody[step / 2] > 0 {
        notes.push(Note::new(Bell, melody[step / 2].into(), 1.4, 0.18));
    }
}
