//! Turns plain effects on for a machine that draws in software or slowly, unless the players have chosen.

use std::time::Duration;

use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use bevy_walris::DisplayOptions;
use walris_ui::OfferPanels;

use super::clock::ClockState;
use super::settings_file::Effects;

/// A frame that takes longer is slow. A television at 30 Hz is not.
const SLOW_FRAME: Duration = Duration::from_millis(40);
/// How long frames must have been slow, less the time for which they were quick.
const SLOW_TIME_LIMIT: Duration = Duration::from_secs(3);
/// One long frame, such as the first after a sleep, counts for no more than this.
const LONGEST_COUNTED: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose.before(OfferPanels).before(walris_render::screen::CoverSystems));
}

/// Judges the frame rate during play.
#[derive(Default)]
struct SlowFrames {
    excess: Duration,
    /// Once true it stays so. Plain effects make frames quick again, and must not be turned off by that.
    is_slow: bool,
}

impl SlowFrames {
    fn add_frame(&mut self, length: Duration) {
        if length > SLOW_FRAME {
            self.excess += length.min(LONGEST_COUNTED);
        } else {
            self.excess = self.excess.saturating_sub(length);
        }
        self.is_slow |= self.excess >= SLOW_TIME_LIMIT;
    }
}

fn choose(
    (time, clock): (Res<Time<Real>>, Res<ClockState>),
    adapter: Option<Res<RenderAdapterInfo>>,
    mut effects: ResMut<Effects>,
    mut options: ResMut<DisplayOptions>,
    mut frames: Local<SlowFrames>,
    mut was_plain: Local<bool>,
) {
    // If the option differs from what this system last set, the players changed it in the options panel.
    if options.plain_effects != *was_plain {
        *effects = if options.plain_effects { Effects::Plain } else { Effects::Full };
    }
    if matches!(*clock, ClockState::Playing | ClockState::PlayingSlowed) {
        frames.add_frame(time.delta());
    }
    let is_software = adapter.is_some_and(|adapter| adapter.device_type == wgpu::DeviceType::Cpu);
    *was_plain = match *effects {
        Effects::Automatic => is_software || frames.is_slow,
        Effects::Full => false,
        Effects::Plain => true,
    };
    if options.plain_effects != *was_plain {
        options.plain_effects = *was_plain;
        debug!("plain effects: {}", if *was_plain { "on" } else { "off" });
    }
}

#[cfg(test)]
mod tests {
    use bevy::time::TimeUpdateStrategy;

    use super::*;

    fn playing(effects: Effects) -> App {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, plugin))
            .insert_resource(effects)
            .insert_resource(ClockState::Playing)
            .init_resource::<DisplayOptions>();
        app
    }

    /// Runs frames of so many milliseconds, and says whether effects are then plain.
    fn run(app: &mut App, frames: u32, milliseconds: u64) -> bool {
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
            milliseconds,
        )));
        for _ in 0..frames {
            app.update();
        }
        app.world().resource::<DisplayOptions>().plain_effects
    }

    #[test]
    fn three_seconds_of_slow_frames_turn_plain_effects_on_and_a_stall_does_not() {
        let mut app = playing(Effects::Automatic);
        assert!(!run(&mut app, 500, 33) && !run(&mut app, 2, 60_000) && !run(&mut app, 100, 16));
        assert!(run(&mut app, 61, 50) && run(&mut app, 500, 16));
        assert_eq!(*app.world().resource::<Effects>(), Effects::Automatic);
    }

    #[test]
    fn what_the_players_choose_stands() {
        assert!(run(&mut playing(Effects::Plain), 1, 16));
        let mut app = playing(Effects::Automatic);
        assert!(run(&mut app, 100, 50));
        app.world_mut().resource_mut::<DisplayOptions>().plain_effects = false;
        assert!(!run(&mut app, 100, 50));
        assert_eq!(*app.world().resource::<Effects>(), Effects::Full);
    }
}
