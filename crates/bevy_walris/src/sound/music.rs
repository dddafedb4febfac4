//! Sixteen bars in A minor. A higher launch speed plays them faster, and it and the walls bring in more parts.

use walris_audio::Timbre::{Bell, Noise, Pad, Soft};
use walris_audio::{Music, Note};
use walris_core::Speed;

/// A bar's bass note and the three notes over it: Am, F, C, G, Dm, Am, F, Em.
const CHORDS: [(u8, [u8; 3]); 8] = [
    (45, [57, 60, 64]),
    (41, [57, 60, 65]),
    (48, [55, 60, 64]),
    (43, [55, 59, 62]),
    (50, [57, 62, 65]),
    (45, [57, 60, 64]),
    (41, [57, 60, 65]),
    (40, [55, 59, 64]),
];

/// A pitch for each eighth, with 0 for none. The second eight bars answer the first.
const MELODY: [[u8; 8]; 16] = [
    [76, 0, 0, 72, 0, 0, 69, 0],
    [0, 0, 72, 0, 74, 0, 0, 0],
    [76, 0, 0, 79, 0, 0, 76, 0],
    [74, 0, 0, 0, 0, 0, 0, 0],
    [74, 0, 0, 77, 0, 0, 81, 0],
    [0, 0, 76, 0, 72, 0, 0, 0],
    [69, 0, 0, 72, 0, 0, 74, 0],
    [71, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 81, 0, 79, 76, 0, 0],
    [0, 0, 77, 0, 76, 72, 0, 0],
    [0, 0, 76, 0, 79, 0, 84, 0],
    [83, 0, 0, 79, 0, 0, 0, 0],
    [0, 0, 81, 0, 77, 74, 0, 0],
    [0, 0, 76, 0, 72, 69, 0, 0],
    [72, 0, 0, 69, 0, 0, 72, 0],
    [71, 0, 0, 67, 0, 0, 0, 0],
];

/// So many walls bring in as much as one step of the launch speed.
const WALLS_PER_LEVEL: u64 = 5;
const TOP_LEVEL: u64 = 12;

fn beats_a_minute(speed: u8) -> f32 {
    76.0 + 8.0 * f32::from(speed)
}

pub(super) fn at(launch_speed: Speed, walls: u64) -> Music {
    let level = (u64::from(launch_speed.get()) + walls / WALLS_PER_LEVEL).min(TOP_LEVEL) as u8;
    Music { tune, beats_a_minute: beats_a_minute(launch_speed.get()), level }
}

fn tune(sixteenth: u64, level: u8, notes: &mut Vec<Note>) {
    let bar = (sixteenth / 16) as usize % MELODY.len();
    let step = (sixteenth % 16) as usize;
    let (bass, chord) = CHORDS[bar % CHORDS.len()];
    // More parts play shorter notes, which keeps them clear. A chord must still last its slowest bar.
    let beat = 60.0 / beats_a_minute(level);
    let longest_beat = 60.0 / beats_a_minute(1);

    for (pitch, pan) in chord.into_iter().zip([-0.5, 0.0, 0.5]) {
        // Each chord overlaps the next, so that there is no gap at the bar line.
        if step == 0 {
            notes.push(Note::new(Pad, pitch.into(), 4.4 * longest_beat, 0.06).pan(pan));
        }
    }
    let bass_step = step == 0 || step == 10 || (level >= 4 && step % 4 == 2);
    if bass_step {
        notes.push(Note::new(Soft, bass.into(), 1.2 * beat, 0.26));
    }
    let melody = MELODY[bar][step / 2];
    if step.is_multiple_of(2) && melody > 0 {
        notes.push(Note::new(Bell, melody.into(), 2.5 * beat, 0.2));
    }

    if level >= 10 && step.is_multiple_of(2) && melody > 0 {
        notes.push(Note::new(Pad, (melody - 12).into(), 1.2 * beat, 0.05).pan(-0.3));
    }
    if level >= 12 && step % 4 == 3 {
        notes.push(Note::new(Bell, (chord[step / 4 % 3] + 24).into(), 0.4 * beat, 0.04).pan(0.5));
    }
    let ripple = chord[[0, 1, 2, 1][step / if level >= 8 { 1 } else { 2 } % 4]] + 12;
    let sway = if step % 4 < 2 { -0.4 } else { 0.4 };
    if level >= 8 || (level >= 2 && step.is_multiple_of(2)) {
        notes.push(Note::new(Soft, ripple.into(), 0.4 * beat, 0.06).pan(sway));
    }
    if level >= 3 && step % 4 == 2 {
        notes.push(Note::new(Noise, 118.0, 0.04, 0.05).pan(0.3));
    }
    if level >= 5 && step.is_multiple_of(4) {
        notes.push(Note::new(Soft, 50.0, 0.14, 0.3).slide(-20.0));
    }
    if level >= 7 && step % 8 == 4 {
        notes.push(Note::new(Noise, 100.0, 0.12, 0.16).pan(-0.2));
    }
}
