//! The scale that effects are made from, and the effects that mean the same in every game.

use walris_core::Side;

use crate::Note;
use crate::Timbre::{Bell, Noise, Reed, Soft};

/// How far a player's sounds are panned to their side. A full pan tires the ear in headphones.
pub const SIDE_PAN: f32 = 0.75;

/// The pan that puts a sound on a player's side of the stereo picture.
pub fn pan_of(side: Side) -> f32 {
    -SIDE_PAN * side.forward() as f32
}

/// The pitch of a step of the A minor pentatonic scale, from the A below middle C.
pub fn scale(step: u8) -> f32 {
    57.0 + 12.0 * f32::from(step / 5) + [0.0, 3.0, 5.0, 7.0, 10.0][usize::from(step % 5)]
}

/// Steps of the scale, one after another and so many seconds `apart`.
pub fn run(
    steps: impl IntoIterator<Item = u8>,
    apart: f32,
    note: impl Fn(f32) -> Note,
) -> Vec<Note> {
    (0u8..)
        .zip(steps)
        .map(|(index, step)| note(scale(step)).after(f32::from(index) * apart))
        .collect()
}

/// A note for good news.
pub fn chime(pitch: f32) -> Note {
    Note::new(Bell, pitch, 0.35, 0.22)
}

/// A note for a move.
pub fn blip(pitch: f32) -> Note {
    Note::new(Soft, pitch, 0.07, 0.17)
}

/// A new game is ready.
pub fn new_game() -> Vec<Note> {
    run([5, 8, 10], 0.05, chime)
}

/// Play begins or resumes.
pub fn start() -> Vec<Note> {
    run([5, 8], 0.07, chime)
}

/// Play is paused.
pub fn stop() -> Vec<Note> {
    run([8, 5], 0.07, chime)
}

/// The game has ended.
pub fn game_over() -> Vec<Note> {
    run([5, 3, 1, 0], 0.17, |pitch| Note::new(Reed, pitch, 0.7, 0.26))
}

/// A move did nothing. A key held against a limit asks for this 28 times a second, so it is faint.
pub fn rejected_input() -> Vec<Note> {
    vec![Note::new(Soft, 45.0, 0.04, 0.05)]
}

/// Something moved on by itself.
pub fn tick() -> Vec<Note> {
    vec![Note::new(Soft, scale(3), 0.035, 0.04)]
}

/// Something landed, with a force of about 0.5 to 1.
pub fn thud(force: f32) -> Vec<Note> {
    vec![
        Note::new(Soft, 55.0, 0.16, 0.5 * force).slide(-17.0),
        Note::new(Noise, 90.0, 0.12, 0.3 * force).slide(-18.0),
    ]
}
