//! One note, and the samples that it makes.

use std::f32::consts::TAU;

/// Samples a second, in each of the two channels.
pub const SAMPLE_RATE: u32 = 44_100;

const RATE: f32 = SAMPLE_RATE as f32;

/// What a note sounds like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timbre {
    /// A plain tone that dies away: blips, thuds and bass.
    Soft,
    /// Bright at first and mellow after, like a struck bar.
    Bell,
    /// Hollow and buzzing, for bad news.
    Reed,
    /// Swells and fades, for chords.
    Pad,
    /// A hiss, darker at a lower pitch.
    Noise,
}

/// A sound of one pitch, or sliding between two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    timbre: Timbre,
    pitch: f32,
    slide: f32,
    seconds: f32,
    gain: f32,
    delay: f32,
    pan: f32,
}

impl Note {
    /// `pitch` is a MIDI number: 60 is middle C, and each 1 is a semitone. `gain` is its peak.
    pub fn new(timbre: Timbre, pitch: f32, seconds: f32, gain: f32) -> Self {
        Self { timbre, pitch, slide: 0.0, seconds, gain, delay: 0.0, pan: 0.0 }
    }

    /// Slides by this many semitones while it sounds.
    pub fn slide(self, slide: f32) -> Self {
        Self { slide, ..self }
    }

    /// Starts this many seconds late.
    pub fn after(self, delay: f32) -> Self {
        Self { delay: self.delay + delay, ..self }
    }

    /// Places it from -1, at the left, to 1.
    pub fn pan(self, pan: f32) -> Self {
        Self { pan: pan.clamp(-1.0, 1.0), ..self }
    }
}

/// A note that is sounding.
pub(crate) struct Voice {
    timbre: Timbre,
    /// The samples played so far. It is negative while the note waits to begin.
    age: i32,
    length: i32,
    phase: f32,
    /// The cycles that one sample covers.
    phase_step: f32,
    /// The factor by which `phase_step` changes with each sample, for a slide.
    slide_factor: f32,
    gains: [f32; 2],
    noise: u32,
    hiss: f32,
}

impl Voice {
    pub fn new(note: Note) -> Self {
        let length = (note.seconds * RATE).max(1.0);
        // Constant-power panning, so that a note is equally loud at any pan.
        let (right, left) = ((note.pan + 1.0) * TAU / 8.0).sin_cos();
        Self {
            timbre: note.timbre,
            age: -(note.delay * RATE) as i32,
            length: length as i32,
            phase: 0.0,
            phase_step: 440.0 * ((note.pitch - 69.0) / 12.0).exp2() / RATE,
            slide_factor: (note.slide / 12.0 / length).exp2(),
            gains: [left * note.gain, right * note.gain],
            noise: 0x9E37_79B9,
            hiss: 0.0,
        }
    }

    pub fn has_ended(&self) -> bool {
        self.age >= self.length
    }

    /// The next left and right sample.
    pub fn next(&mut self) -> [f32; 2] {
        self.age += 1;
        if self.age <= 0 || self.has_ended() {
            return [0.0; 2];
        }
        self.phase_step *= self.slide_factor;
        self.phase = (self.phase + self.phase_step).fract();
        let partial = |number: f32| (TAU * number * self.phase).sin();

        // Every envelope starts and ends at zero, or the note would click.
        let remaining = 1.0 - self.age as f32 / self.length as f32;
        let envelope = (self.age as f32 / (0.005 * RATE)).min(1.0) * remaining * remaining;
        let sample = match self.timbre {
            Timbre::Soft => envelope * (0.88 * partial(1.0) + 0.12 * partial(2.0)),
            Timbre::Bell => {
                envelope
                    * remaining
                    * (0.7 * partial(1.0)
                        + remaining.powi(4) * (0.2 * partial(2.0) + 0.1 * partial(4.0)))
            }
            Timbre::Reed => {
                envelope * (0.7 * partial(1.0) + 0.2 * partial(3.0) + 0.1 * partial(5.0))
            }
            Timbre::Pad => {
                4.0 * remaining * (1.0 - remaining) * (0.8 * partial(1.0) + 0.2 * partial(2.0))
            }
            Timbre::Noise => {
                self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                let white = self.noise as i32 as f32 / i32::MAX as f32;
                self.hiss += (white - self.hiss) * (TAU * self.phase_step).min(1.0);
                envelope * self.hiss
            }
        };
        [sample * self.gains[0], sample * self.gains[1]]
    }
}
