//! A duet: a voice on the left calls, and one on the right answers. The level sets the tempo.

use bevy::prelude::*;
use walris_audio::Timbre::{Bell, Noise, Soft};
use walris_audio::jingles::scale;
use walris_audio::{Music, Note, Soundtrack};

use super::aliases::GameRunner;

/// For each bar: its bass note, and a step of the scale for each eighth, with 0 for none.
const BARS: [(u8, [u8; 8]); 16] = [
    (45, [5, 0, 6, 7, 8, 0, 7, 0]),
    (45, [8, 0, 7, 6, 5, 0, 0, 0]),
    (48, [6, 0, 7, 8, 9, 0, 8, 0]),
    (43, [9, 0, 8, 7, 7, 0, 0, 0]),
    (41, [10, 0, 0, 9, 10, 0, 11, 0]),
    (48, [9, 0, 0, 8, 9, 0, 6, 0]),
    (50, [7, 8, 10, 0, 8, 7, 6, 0]),
    (40, [8, 0, 0, 0, 4, 0, 0, 0]),
    (45, [10, 0, 8, 0, 10, 11, 10, 0]),
    (43, [9, 0, 7, 0, 9, 10, 9, 0]),
    (41, [0, 6, 7, 8, 10, 0, 8, 0]),
    (48, [0, 9, 8, 7, 6, 0, 0, 0]),
    (50, [7, 0, 10, 0, 12, 0, 10, 0]),
    (48, [11, 0, 9, 0, 8, 0, 6, 0]),
    (43, [7, 0, 8, 7, 4, 0, 7, 0]),
    (45, [5, 0, 0, 0, 0, 0, 0, 0]),
];

pub(super) fn follow_game(board: Single<(&GameRunner, &mut Soundtrack)>) {
    let (runner, mut soundtrack) = board.into_inner();
    soundtrack.0 = runner.is_running().then(|| for_level(runner.game().level()));
}

pub(super) fn for_level(level: u32) -> Music {
    let level = level.min(15) as u8;
    Music { tune, beats_a_minute: 100.0 + 4.0 * f32::from(level), level }
}

fn tune(sixteenth: u64, level: u8, notes: &mut Vec<Note>) {
    let bar = (sixteenth / 16) as usize % BARS.len();
    let step = (sixteenth % 16) as usize;
    let (bass, melody) = BARS[bar];
    if step.is_multiple_of(2) && melody[step / 2] > 0 {
        let voice = Note::new(Bell, scale(melody[step / 2]), 0.8, 0.17);
        notes.push(voice.pan(if bar.is_multiple_of(2) { -0.5 } else { 0.5 }));
    }
    if step.is_multiple_of(4) {
        let fifth = if step % 8 == 4 { 7.0 } else { 0.0 };
        notes.push(Note::new(Soft, f32::from(bass) + fifth, 0.4, 0.22));
    }
    if level >= 4 && step % 4 == 2 {
        notes.push(Note::new(Noise, 118.0, 0.04, 0.05));
    }
}
