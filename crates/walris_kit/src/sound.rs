//! Synthesised effects and music.
//!
//! One endless [`Mixer`] plays everything. So no entity is spawned for a sound, nothing piles up
//! when there is no sound device, and one limiter keeps the sum from clipping.

pub mod jingles;
mod mixer;
mod note;

use std::time::Duration;

use bevy::audio::{AddAudioSource, AudioPlugin, ChannelCount, Decodable, SampleRate, Source};
use bevy::prelude::*;
pub use mixer::{Mixer, Music, Sound, Tune};
pub use note::{Note, Timbre};

use crate::Preferences;

/// Samples a second, in each of the two channels.
pub const SAMPLE_RATE: u32 = 44_100;

/// On a board: the music that it wants now. It ends with the board.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct Soundtrack(pub Option<Music>);

/// Provides [`Sound`], and plays it if the app has audio.
pub struct SoundPlugin;

impl Plugin for SoundPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Preferences>().init_resource::<Sound>().add_systems(
            PostUpdate,
            (set_volumes.run_if(resource_changed::<Preferences>), set_music),
        );
        if app.is_plugin_added::<AudioPlugin>() {
            app.add_audio_source::<Output>();
            let output = Output(app.world().resource::<Sound>().clone());
            let output = app.world_mut().add_asset::<Output>(output);
            app.world_mut().spawn((Name::new("Walris sound"), AudioPlayer(output)));
        }
    }
}

fn set_music(soundtracks: Query<&Soundtrack>, sound: Res<Sound>) {
    sound.set_music(soundtracks.iter().find_map(|soundtrack| soundtrack.0));
}

fn set_volumes(preferences: Res<Preferences>, sound: Res<Sound>) {
    // The ear hears a square law as even steps.
    let gain =
        |percent: u16| if preferences.muted { 0.0 } else { (f32::from(percent) / 100.0).powi(2) };
    sound.set_gains(gain(preferences.sound.get()), gain(preferences.music.get()));
}

#[derive(Asset, TypePath)]
struct Output(Sound);

impl Decodable for Output {
    type Decoder = Mixer;

    fn decoder(&self) -> Mixer {
        self.0.mixer()
    }
}

impl Source for Mixer {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { ChannelCount::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
