//! Plays the mixer through Bevy's audio, as one endless source.

use std::time::Duration;

use bevy::audio::{AddAudioSource, AudioPlugin, ChannelCount, Decodable, SampleRate, Source};
use bevy::prelude::*;

use crate::{Mixer, SAMPLE_RATE, Sound};

pub(crate) fn plugin(app: &mut App) {
    if !app.is_plugin_added::<AudioPlugin>() {
        return;
    }
    app.add_audio_source::<Output>();
    let output = Output(app.world().resource::<Sound>().clone());
    let output = app.world_mut().add_asset::<Output>(output);
    app.world_mut().spawn((Name::new("Walris sound"), AudioPlayer(output)));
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
