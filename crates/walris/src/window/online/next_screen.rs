//! Which online screen the state of a visit calls for.

use std::time::Duration;

use walris_net::Status;

use super::Visit;
use super::screen::Screen;

/// How long the last screen stays while the players agree on the game, so that no panel flashes by between rounds.
const AGREEING: Duration = Duration::from_secs(1);

impl Visit {
    /// Brings [`screen`](Self::screen) up to date, once a tick.
    pub fn update_screen(&mut self) {
        let is_waiting = self.player().is_some_and(|player| player.status() == Status::Waiting);
        self.waited =
            if is_waiting { self.waited + self.client.tick_length() } else { Duration::ZERO };
        self.screen = self.next_screen();
    }

    fn next_screen(&self) -> Screen {
        if self.screen == Screen::Ending {
            return Screen::Ending;
        }
        if self.client.failure().is_some() {
            return Screen::Failed;
        }
        let Some(player) = self.player() else {
            return if self.client.room().is_some() {
                Screen::Watching
            } else {
                Screen::Connecting
            };
        };
        match player.status() {
            Status::Playing if self.is_paused() => Screen::Paused,
            Status::Playing | Status::Counting(_) => Screen::Playing,
            Status::Lobby => Screen::Lobby,
            Status::Waiting if self.has_partner() && self.waited < AGREEING => self.screen,
            Status::Waiting if player.has_game_under_way() => Screen::Away,
            Status::Waiting if self.has_partner() => Screen::Lobby,
            Status::Waiting if self.client.room().is_some() => Screen::Inviting,
            Status::Waiting => Screen::Connecting,
        }
    }
}
