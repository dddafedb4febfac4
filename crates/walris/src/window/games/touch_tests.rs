//! Every game by touch alone, on a phone and on a tablet.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_walris::messages::Steered;
use walris_core::{Side, Steer};
use walris_test_utils::TestApp;

use super::tour::{SMALL_PHONE, TABLET, Tour, on_every_touch_screen};

impl Tour {
    /// Touches these buttons in turn, which must lead to this panel.
    #[track_caller]
    fn touch(&mut self, labels: &[&str], panel: &str) -> &mut Self {
        self.visit(Some(panel), |test| {
            for label in labels {
                test.frames(55).touch(label);
            }
            test
        })
    }

    fn a_game_by_touch(&mut self) -> &mut Self {
        self.touch(&["Modes"], "modes")
            .touch(&["Close", "Play together"], "players")
            .touch(&["Start"], "touch")
            .touch(&["Pause"], "paused")
            .touch(&["End game"], "end game")
            .touch(&["End it"], "name")
            // The last name's field is empty.
            .touch(&["", "A"], "name")
            .touch(&["Done"], "over")
            .touch(&["Top ten"], "top ten")
            .touch(&["Close", "Watch"], "replay")
            .touch(&["Share"], "share")
    }
}

#[test]
fn walris_fits_fingers() {
    on_every_touch_screen(|tour| {
        tour.touch(&[], "ready")
            .touch(&["Settings"], "settings")
            .touch(&["Options"], "options")
            .touch(&["Close", "Controls"], "controls")
            .touch(&["Close", "Bot"], "bot")
            .touch(&["Close", "Files"], "files")
            .touch(&["Close", "Help"], "help")
            .touch(&["Close", "Close", "Games"], "menu")
            .touch(&["Back", "Daily"], "daily")
            .touch(&["Close", "Stages"], "stages")
            .touch(&["Your stages"], "own stages")
            .touch(&["Back", "Close"], "ready")
            .a_game_by_touch();
    });
}

#[test]
fn cooperate_and_dreamkatz_fit_fingers() {
    for title in ["Cooperate", "DreamKatz"] {
        on_every_touch_screen(|tour| {
            tour.touch(&["Games", title], "ready").a_game_by_touch();
        });
    }
}

#[test]
fn wrung_fits_fingers() {
    on_every_touch_screen(|tour| {
        tour.touch(&["Games", "WRUNG"], "ready")
            .touch(&["Play"], "letters")
            .touch(&["A", "Play"], "touch")
            .touch(&["menu"], "paused");
    });
}

/// Each finger goes down, moves by so much and lifts, all at the same time.
fn strokes(test: &mut TestApp, fingers: &[(Vec2, Vec2)]) -> Vec<(Side, Steer)> {
    let before = test.heard::<Steered>().len();
    for (phase, part) in
        [(TouchPhase::Started, 0.0), (TouchPhase::Moved, 1.0), (TouchPhase::Ended, 1.0)]
    {
        for (id, &(from, by)) in (1..).zip(fingers) {
            test.finger(id, phase, from + part * by);
        }
    }
    test.frames(12).heard::<Steered>()[before..].iter().map(|it| (it.side, it.steer)).collect()
}

#[test]
fn two_fingers_steer_their_own_halves_at_once() {
    let mut tour = Tour::by_touch(TABLET);
    let test =
        tour.test.listen::<Steered>().touch("Play together").frames(2).touch("Start").frames(5);
    let [left, right] = [Vec2::new(300.0, 400.0), Vec2::new(700.0, 400.0)];
    let moves = strokes(test, &[(left, Vec2::new(0.0, -50.0)), (right, Vec2::new(0.0, 50.0))]);
    assert_eq!(moves, [(Side::Left, Steer::Up), (Side::Right, Steer::Down)]);
    let taps = strokes(test, &[(left, Vec2::ZERO), (right, Vec2::ZERO)]);
    assert_eq!(taps, [(Side::Left, Steer::Rotate), (Side::Right, Steer::Rotate)]);
    let flick = strokes(test, &[(right, Vec2::new(-300.0, 0.0))]);
    assert_eq!(flick, [(Side::Right, Steer::Accelerate); 9]);
}

#[test]
fn beside_the_bot_the_whole_screen_is_the_persons() {
    let mut tour = Tour::by_touch(SMALL_PHONE);
    let test = tour.test.listen::<Steered>().touch("Play with the bot").frames(2).touch("Start");
    let steers = strokes(test.frames(5), &[(Vec2::new(600.0, 200.0), Vec2::ZERO)]);
    assert!(steers.contains(&(Side::Left, Steer::Rotate)));
}
