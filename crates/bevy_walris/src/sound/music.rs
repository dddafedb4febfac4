//! Plays a piece of music. A higher launch speed plays it faster, and it and the walls bring in more parts.

use walris_audio::Timbre::{Bell, Noise, Pad, Soft};
use walris_audio::{Music, Note, Tune};
use walris_core::Speed;

use super::pieces::PIECES;

/// The music's level, which adds parts, rises by one for this many walls.
const WALLS_PER_LEVEL: u64 = 5;
const TOP_LEVEL: u64 = 12;

fn beats_a_minute(speed: u8) -> f32 {
    76.0 + 8.0 * f32::from(speed)
}

/// The music of a game, which may be a stage of the world with this index.
pub(super) fn at(launch_speed: Speed, walls: u64, world: Option<usize>) -> Music {
    // The mixer takes a plain function, so there is one for each piece.
    const TUNES: [Tune; PIECES.len()] =
        [tune::<0>, tune::<1>, tune::<2>, tune::<3>, tune::<4>, tune::<5>];
    let piece = world.map_or(0, |world| world + 1);
    let level = (u64::from(launch_speed.get()) + walls / WALLS_PER_LEVEL).min(TOP_LEVEL) as u8;
    let beats_a_minute = PIECES[piece].tempo * beats_a_minute(launch_speed.get());
    Music { tune: TUNES[piece], beats_a_minute, level }
}

fn tune<const PIECE: usize>(sixteenth: u64, level: u8, notes: &mut Vec<Note>) {
    let piece = &PIECES[PIECE];
    let bar = (sixteenth / 16) as usize % piece.melody.len();
    let step = (sixteenth % 16) as usize;
    let (bass, chord) = piece.chords[bar % piece.chords.len()];
    // More parts play shorter notes, which keeps them clear. A chord must still last its slowest bar.
    let beat = 60.0 / (piece.tempo * beats_a_minute(level));
    let longest_beat = 60.0 / (piece.tempo * beats_a_minute(1));

    for (pitch, pan) in chord.into_iter().zip([-0.5, 0.0, 0.5]) {
        // Each chord overlaps the next, so that there is no gap at the bar line.
        if step == 0 {
            notes.push(Note::new(Pad, pitch.into(), 4.4 * longest_beat, 0.06).pan(pan));
        }
    }
    let bass_step = piece.bass_steps.contains(&step) || (level >= 4 && step % 4 == 2);
    if bass_step {
        notes.push(Note::new(Soft, bass.into(), 1.2 * beat, 0.26));
    }
    let melody = piece.melody[bar][step / 2];
    if step.is_multiple_of(2) && melody > 0 {
        // Only a bell dies away fast enough to ring on under the next notes.
        let (beats, gain) = if piece.lead == Bell { (2.5, 0.2) } else { (1.2, 0.15) };
        notes.push(Note::new(piece.lead, melody.into(), beats * beat, gain));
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
