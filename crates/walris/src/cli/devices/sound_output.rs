//! Plays the mixer on the default sound device, and follows that device as it comes and goes.
//!
//! Bevy's own audio opens one stream, once, with a long buffer. Sound would come late, and would
//! never return after headphones were unplugged.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, BufferSize, DeviceId, StreamError};
use rodio::{DeviceSinkBuilder, MixerDeviceSink};
use walris_audio::Sound;

/// About 11 ms. The device holds two such periods.
const PERIOD_FRAMES: u32 = 512;
/// How often the default device is looked for.
const CHECK_EVERY: Duration = Duration::from_secs(1);
/// ALSA reports a lost device over and over, with no rest of its own.
const REST_AFTER_ERROR: Duration = Duration::from_millis(20);

pub(super) fn plugin(app: &mut App) {
    let sound = app.world().resource::<Sound>().clone();
    // With no thread there is no sound, as with no device.
    _ = thread::Builder::new().name("sound output".into()).spawn(move || play_forever(&sound));
}

/// An open stream. Dropping it stops the sound.
struct Output {
    _sink: MixerDeviceSink,
    /// The default device at the time when the stream was opened.
    default_device: Option<DeviceId>,
    errors: Receiver<StreamError>,
}

fn play_forever(sound: &Sound) -> ! {
    let mut output: Option<Output> = None;
    loop {
        // With no sound device ALSA prints a screenful of errors. This collects them in a new buffer.
        #[cfg(target_os = "linux")]
        let _ = alsa::Output::local_error_handler();

        let is_good = output.as_ref().is_some_and(|output| {
            let error = output.errors.try_recv().ok();
            !must_reopen(error, &output.default_device, &default_device())
        });
        if !is_good {
            // Some devices take only one stream at a time.
            drop(output);
            output = open(sound);
        }
        thread::sleep(CHECK_EVERY);
    }
}

fn must_reopen<Id: PartialEq>(error: Option<StreamError>, opened_for: &Id, default: &Id) -> bool {
    error.is_some() || opened_for != default
}

fn default_device() -> Option<DeviceId> {
    cpal::default_host().default_output_device()?.id().ok()
}

/// Opens the default device, or failing that the first other one that works.
fn open(sound: &Sound) -> Option<Output> {
    let host = cpal::default_host();
    let (report, errors) = sync_channel(1);
    let mut sink = host.default_output_device().and_then(|device| open_device(device, &report));
    if sink.is_none() {
        let mut others = host.output_devices().ok()?.filter(|device| !is_null(device));
        sink = others.find_map(|device| open_device(device, &report));
    }
    let mut sink = sink?;
    sink.log_on_drop(false);
    sound.take_effects();
    sink.mixer().add(sound.mixer());
    debug!("sound: {:?}", sink.config());
    Some(Output { _sink: sink, default_device: default_device(), errors })
}

/// ALSA lists a device that discards all sound, as fast as it can be made.
fn is_null(device: &cpal::Device) -> bool {
    device.description().is_ok_and(|description| description.driver() == Some("null"))
}

fn open_device(device: cpal::Device, report: &SyncSender<StreamError>) -> Option<MixerDeviceSink> {
    let report = report.clone();
    let on_error = move |error| {
        // An underrun is one click, and the stream mends itself.
        if !matches!(error, StreamError::BufferUnderrun) {
            _ = report.try_send(error);
            thread::sleep(REST_AFTER_ERROR);
        }
    };
    let builder = DeviceSinkBuilder::from_device(device).ok()?;
    let builder = builder.with_buffer_size(BufferSize::Fixed(PERIOD_FRAMES));
    builder.with_error_callback(on_error).open_sink_or_fallback().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_reopened_after_an_error_or_when_the_default_device_changes() {
        assert!(!must_reopen(None, &"speakers", &"speakers"));
        assert!(must_reopen(None, &"speakers", &"headphones"));
        assert!(must_reopen(Some(StreamError::DeviceNotAvailable), &"speakers", &"speakers"));
    }
}
