//! The stream of samples, and the game's handle on it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;

use crate::note::{Note, SAMPLE_RATE, Voice};

/// The mixer looks for new requests once in this many samples of each channel: every 1.5 ms.
const BLOCK: usize = 64;
/// The most notes that sound at once on a bus, and the most effects that wait for the mixer.
/// Further ones are dropped, so nothing piles up when no device is listening.
const MOST_VOICES: usize = 64;
/// The share of the way to a new volume that each sample goes. A jump would click.
const VOLUME_GLIDE: f32 = 0.001;

/// A piece of music: adds the notes that begin on a sixteenth, counted from 0, at a level.
pub type Tune = fn(sixteenth: u64, level: u8, notes: &mut Vec<Note>);

/// A tune, and how fast and how fully to play it.
#[derive(Clone, Copy, Debug)]
pub struct Music {
    /// The piece.
    pub tune: Tune,
    /// Its tempo.
    pub beats_a_minute: f32,
    /// Handed to the tune, which may add parts as it rises.
    pub level: u8,
}

/// What the game has asked for, which the mixer picks up between blocks.
#[derive(Debug, Default)]
struct Requests {
    effects: Vec<Note>,
    music: Option<Music>,
    /// The loudness of the effects and of the music.
    gains: [f32; 2],
}

/// Plays effects and music.
#[derive(Resource, Reflect, Clone, Debug, Default)]
#[reflect(opaque, Resource, Clone, Debug)]
pub struct Sound(Arc<Mutex<Requests>>);

impl Sound {
    fn requests(&self) -> MutexGuard<'_, Requests> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Plays an effect now.
    pub fn play(&self, notes: impl IntoIterator<Item = Note>) {
        let effects = &mut self.requests().effects;
        effects.extend(notes.into_iter().take(MOST_VOICES - effects.len()));
    }

    /// Takes away the effects that wait for a mixer, which are stale if none has been listening.
    pub fn take_effects(&self) -> Vec<Note> {
        std::mem::take(&mut self.requests().effects)
    }

    /// Plays music from where it last was. With `None` its last notes ring out.
    pub fn set_music(&self, music: Option<Music>) {
        self.requests().music = music;
    }

    /// Sets the loudness of the effects and of the music, from 0 to 1.
    pub fn set_gains(&self, effects: f32, music: f32) {
        self.requests().gains = [effects, music];
    }

    /// The stream for a sound device, or for a test.
    pub fn mixer(&self) -> Mixer {
        Mixer {
            sound: self.clone(),
            buses: self.requests().gains.map(|gain| Bus {
                voices: Vec::with_capacity(MOST_VOICES),
                gain,
                target: gain,
            }),
            music: None,
            sixteenth: 0,
            until_sixteenth: 0.0,
            notes: Vec::with_capacity(MOST_VOICES),
            block: [[0.0; 2]; BLOCK],
            played: 2 * BLOCK,
        }
    }
}

struct Bus {
    voices: Vec<Voice>,
    gain: f32,
    target: f32,
}

impl Bus {
    fn start(&mut self, notes: &mut Vec<Note>) {
        self.voices.retain(|voice| !voice.has_ended());
        self.voices.extend(notes.drain(..).take(MOST_VOICES - self.voices.len()).map(Voice::new));
    }

    fn add_to(&mut self, frame: &mut [f32; 2]) {
        self.gain += (self.target - self.gain) * VOLUME_GLIDE;
        for voice in &mut self.voices {
            let [left, right] = voice.next();
            *frame = [frame[0] + left * self.gain, frame[1] + right * self.gain];
        }
    }
}

/// Endless samples, left and right in turn.
pub struct Mixer {
    sound: Sound,
    /// The effects and the music.
    buses: [Bus; 2],
    music: Option<Music>,
    sixteenth: u64,
    /// The seconds until the next sixteenth note of the music.
    until_sixteenth: f32,
    notes: Vec<Note>,
    block: [[f32; 2]; BLOCK],
    played: usize,
}

impl Mixer {
    fn fill_block(&mut self) {
        let [effects, music] = &mut self.buses;
        // The device must never wait for the game. Requests that are missed now come in the next block.
        if let Ok(mut requests) = self.sound.0.try_lock() {
            effects.start(&mut requests.effects);
            effects.target = requests.gains[0];
            music.target = requests.gains[1];
            self.music = requests.music;
        }
        if let Some(Music { tune, beats_a_minute, level }) = self.music {
            self.until_sixteenth -= BLOCK as f32 / SAMPLE_RATE as f32;
            if self.until_sixteenth <= 0.0 {
                tune(self.sixteenth, level, &mut self.notes);
                self.sixteenth += 1;
                self.until_sixteenth += 15.0 / beats_a_minute;
            }
        }
        music.start(&mut self.notes);

        for frame in &mut self.block {
            let mut sum = [0.0; 2];
            effects.add_to(&mut sum);
            music.add_to(&mut sum);
            // `tanh` is the limiter: nearly linear for quiet sounds, and never at full scale.
            *frame = [0.95 * sum[0].tanh(), 0.95 * sum[1].tanh()];
        }
    }
}

impl Iterator for Mixer {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.played == 2 * BLOCK {
            self.fill_block();
            self.played = 0;
        }
        self.played += 1;
        Some(self.block.as_flattened()[self.played - 1])
    }
}
