//! Wakes a sleeping window as soon as a pad is plugged in or pulled out.
//!
//! On Linux, the pad library hands over only one of the connections that were made between two polls,
//! and the engine polls once a frame. So two pads plugged in while the window sleeps would show as one.
//! A second instance of the library waits for connections here, which costs no frames.

use std::thread;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use gilrs::{EventType, GilrsBuilder};

pub(super) fn plugin(app: &mut App) {
    let window = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let watch = move || {
        let Ok(mut pads) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
        let events = std::iter::from_fn(|| Some(pads.next_event_blocking(None)));
        wake_on_connections(events.flatten().map(|event| event.event), || {
            window.send_event(WinitUserEvent::WakeUp).is_ok()
        });
    };
    // With no watcher, a pad is still noticed at the window's next timed wake-up.
    _ = thread::Builder::new().name("pads".into()).spawn(watch);
}

/// `wake` returns whether the window is still there.
fn wake_on_connections(events: impl Iterator<Item = EventType>, mut wake: impl FnMut() -> bool) {
    for event in events {
        if matches!(event, EventType::Connected | EventType::Disconnected) && !wake() {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_connection_wakes_the_window_until_that_has_gone() {
        use EventType::{Connected, Disconnected, Dropped};
        let mut wakes = 0;
        wake_on_connections(
            [Connected, Dropped, Connected, Disconnected, Connected].into_iter(),
            || {
                wakes += 1;
                wakes < 3
            },
        );
        assert_eq!(wakes, 3);
    }
}
