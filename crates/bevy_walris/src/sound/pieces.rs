//! The pieces of music: one for each world of stages, and one for every other game.
//!
//! All keep to the white keys, as the effects do. Each has another of them as its home note.

use walris_audio::Timbre::{self, Bell, Reed, Soft};

/// A bar's bass note, and the three notes over it.
type Chord = (u8, [u8; 3]);

const AM: Chord = (45, [57, 60, 64]);
const F: Chord = (41, [57, 60, 65]);
const C: Chord = (48, [55, 60, 64]);
const G: Chord = (43, [55, 59, 62]);
const DM: Chord = (50, [57, 62, 65]);
const EM: Chord = (40, [55, 59, 64]);

pub(super) struct Piece {
    /// One for each bar, going round.
    pub chords: &'static [Chord],
    /// For each bar, a pitch for each eighth, with 0 for none.
    pub melody: &'static [[u8; 8]],
    /// What plays the melody.
    pub lead: Timbre,
    /// The sixteenths of a bar on which the bass always plays.
    pub bass_steps: &'static [usize],
    /// Its speed beside that of the usual piece, which is 1.
    pub tempo: f32,
}

/// The usual piece, and then each world's.
pub(super) const PIECES: [Piece; 6] = [USUAL, RUINS, BAY, CRYSTALS, FJORD, STORM];

/// In A minor. The second eight bars answer the first.
const USUAL: Piece = Piece {
    chords: &[AM, F, C, G, DM, AM, F, EM],
    melody: &[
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
    ],
    lead: Bell,
    bass_steps: &[0, 10],
    tempo: 1.0,
};

/// A slow procession in D, whose bright sixth makes it old rather than sad.
const RUINS: Piece = Piece {
    chords: &[DM, DM, G, G, F, C, DM, AM],
    melody: &[
        [74, 0, 0, 0, 69, 0, 74, 76],
        [77, 0, 76, 0, 74, 0, 0, 0],
        [71, 0, 0, 0, 74, 0, 79, 0],
        [76, 0, 74, 0, 71, 0, 0, 0],
        [72, 0, 0, 0, 77, 0, 81, 0],
        [79, 0, 76, 0, 72, 0, 76, 0],
        [74, 0, 0, 69, 71, 0, 72, 0],
        [69, 0, 0, 0, 0, 0, 0, 0],
    ],
    lead: Bell,
    bass_steps: &[0, 8],
    tempo: 0.95,
};

/// A shanty in C, which rocks like a boat.
const BAY: Piece = Piece {
    chords: &[C, C, F, C, AM, F, G, G],
    melody: &[
        [72, 0, 72, 76, 79, 0, 76, 0],
        [79, 0, 81, 79, 76, 0, 72, 0],
        [77, 0, 77, 81, 84, 0, 81, 0],
        [79, 0, 0, 76, 79, 0, 0, 0],
        [81, 0, 81, 79, 76, 0, 72, 0],
        [77, 0, 77, 76, 74, 0, 72, 0],
        [71, 0, 74, 0, 79, 0, 77, 74],
        [71, 0, 0, 0, 67, 0, 71, 0],
    ],
    lead: Soft,
    bass_steps: &[0, 6, 8, 14],
    tempo: 1.1,
};

/// Wide leaps in F, in groups of three against the beat.
const CRYSTALS: Piece = Piece {
    chords: &[F, G, F, G, AM, G, F, EM],
    melody: &[
        [77, 0, 0, 84, 0, 0, 83, 0],
        [0, 79, 0, 0, 86, 0, 0, 0],
        [81, 0, 0, 88, 0, 0, 83, 0],
        [0, 86, 0, 0, 79, 0, 0, 0],
        [76, 0, 0, 84, 0, 0, 81, 0],
        [0, 83, 0, 0, 74, 0, 0, 79],
        [77, 0, 0, 83, 0, 0, 84, 0],
        [88, 0, 0, 83, 0, 0, 76, 0],
    ],
    lead: Bell,
    bass_steps: &[0, 6, 12],
    tempo: 1.0,
};

/// Low calls in E that move by the smallest steps, each with an echo.
const FJORD: Piece = Piece {
    chords: &[EM, F, EM, F, DM, C, F, EM],
    melody: &[
        [64, 0, 65, 0, 64, 0, 0, 0],
        [0, 0, 0, 0, 65, 0, 69, 0],
        [67, 0, 65, 0, 64, 0, 0, 0],
        [0, 0, 0, 0, 69, 0, 72, 0],
        [74, 0, 72, 0, 69, 0, 0, 0],
        [72, 0, 71, 0, 67, 0, 0, 0],
        [69, 0, 67, 0, 65, 0, 62, 0],
        [64, 0, 0, 0, 0, 0, 0, 0],
    ],
    lead: Reed,
    bass_steps: &[0, 3],
    tempo: 0.95,
};

/// A chase in A minor, over a bass that never rests.
const STORM: Piece = Piece {
    chords: &[AM, AM, F, G, AM, C, DM, EM],
    melody: &[
        [81, 0, 76, 81, 0, 76, 81, 83],
        [84, 0, 83, 81, 0, 76, 0, 0],
        [77, 0, 72, 77, 0, 72, 77, 79],
        [83, 0, 79, 74, 0, 79, 0, 0],
        [81, 0, 76, 81, 0, 84, 83, 81],
        [88, 0, 84, 79, 0, 84, 0, 0],
        [86, 0, 81, 77, 0, 81, 77, 74],
        [76, 0, 79, 0, 83, 0, 79, 83],
    ],
    lead: Soft,
    bass_steps: &[0, 3, 6, 8, 11, 14],
    tempo: 1.1,
};
