//! Gives the page its samples. `web/app/sound.js` asks for them, from the first press on.

use std::cell::RefCell;

use bevy::prelude::*;
use walris_audio::{Mixer, SAMPLE_RATE, Sound};
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static MIXER: RefCell<Option<Mixer>> = const { RefCell::new(None) };
}

pub(super) fn plugin(app: &mut App) {
    MIXER.set(Some(app.world().resource::<Sound>().mixer()));
}

/// The samples of each channel in a second.
#[wasm_bindgen(js_name = sampleRate)]
pub fn sample_rate() -> u32 {
    SAMPLE_RATE
}

/// So many samples of each channel, left and right in turn.
#[wasm_bindgen]
pub fn mix(frames: usize) -> Vec<f32> {
    MIXER.with_borrow_mut(|mixer| mixer.iter_mut().flatten().take(2 * frames).collect())
}
