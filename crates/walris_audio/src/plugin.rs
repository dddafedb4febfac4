//! Keeps the mixer in step with the volumes and with the board's music.

use bevy::prelude::*;

use crate::{Music, Sound, Volumes};

/// On a board: the music that it wants now. The music ends with the board.
#[derive(Component, Reflect, Clone, Copy, Debug, Default)]
#[reflect(opaque, Component, Clone, Debug)]
pub struct Soundtrack(pub Option<Music>);

/// Provides [`Sound`] and [`Volumes`]. The sound is played if the app has Bevy's `AudioPlugin`.
pub struct SoundPlugin;

impl Plugin for SoundPlugin {
    fn build(&self, app: &mut App) {
        app.register_type::<(Sound, Soundtrack, Volumes)>()
            .init_resource::<Volumes>()
            .init_resource::<Sound>()
            .add_systems(PostUpdate, (set_volumes.run_if(resource_changed::<Volumes>), set_music));
        #[cfg(feature = "output")]
        app.add_plugins(crate::output::plugin);
    }
}

fn set_music(soundtracks: Query<&Soundtrack>, sound: Res<Sound>) {
    sound.set_music(soundtracks.iter().find_map(|soundtrack| soundtrack.0));
}

fn set_volumes(volumes: Res<Volumes>, sound: Res<Sound>) {
    if volumes.muted {
        sound.set_gains(0.0, 0.0);
    } else {
        sound.set_gains(gain(volumes.sound), gain(volumes.music));
    }
}

/// The square of the volume, which the ear hears as even steps.
fn gain(percent: u16) -> f32 {
    (f32::from(percent.min(100)) / 100.0).powi(2)
}
