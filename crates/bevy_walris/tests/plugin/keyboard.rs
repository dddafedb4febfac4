//! Key repeat, focus mode and the window's focus.

use Side::{Left, Right};
use bevy::input::ButtonState;
use bevy_walris::prelude::*;
use bevy_walris::rules::{Speed, State};
use walris_input::InputSettings;

use crate::fixtures::{AtBoard, TestApp, roomy, setup};

/// The ticks in which a side was steered, counted from the first steering of all.
fn ticks_of(side: Side, steering: &[(u64, Side, Steer)]) -> Vec<u64> {
    steering
        .iter()
        .filter(|(_, of, _)| *of == side)
        .map(|(tick, ..)| tick - steering[0].0)
        .collect()
}

#[test]
fn a_held_key_repeats_after_170_ms_and_then_every_35() {
    let mut test = TestApp::running(roomy());
    test.down("w").frames(40).up("w").frames(40);
    assert_eq!(ticks_of(Left, &test.steering()), [0, 17, 21, 24, 28, 31, 35, 38]);
}

#[test]
fn one_players_keys_never_interrupt_the_others() {
    let mut test = TestApp::running(roomy());
    test.down("w").frames(5).down("k").frames(20).tap("u").frames(14).up("w").frames(10);
    let steering = test.steering();
    assert_eq!(ticks_of(Left, &steering), [0, 17, 21, 24, 28, 31, 35, 38]);
    assert_eq!(ticks_of(Right, &steering), [5, 22, 25, 26, 29, 33, 36, 40, 43, 47]);
}

#[test]
fn repeats_that_fall_due_together_take_turns_and_keep_their_pace() {
    let mut test = TestApp::running(roomy());
    test.down("w").down("k").frames(30);
    let steering = test.steering();
    assert_eq!(
        [ticks_of(Left, &steering), ticks_of(Right, &steering)],
        [[0, 17, 21, 24, 28], [1, 18, 22, 25, 29]]
    );
}

#[test]
fn each_player_sets_their_own_timing() {
    let mut test = TestApp::new(roomy());
    test.setting("Controls").choose("Handling").choose("–").tap("Enter Enter Escape p");
    test.down("w").frames(1).down("k").frames(18);
    let steering = test.steering();
    assert_eq!([ticks_of(Left, &steering), ticks_of(Right, &steering)], [vec![0, 14, 18], vec![1]]);
}

#[test]
fn turns_flips_the_systems_repeats_and_control_keys_add_nothing() {
    let mut test = TestApp::running(roomy());
    test.down("q").down("j").down("=").frames(30).key("q", ButtonState::Pressed, true).frames(30);
    test.down("Control").tap("w");
    assert_eq!(test.steers(), [(Left, Steer::Rotate), (Right, Steer::Flip)]);
    assert_eq!(test.session().game().launch_speed().get(), 2);
}

#[test]
fn of_up_and_down_the_later_one_repeats() {
    let mut test = TestApp::running(roomy());
    test.down("w").frames(10).down("s").frames(20);
    assert_eq!(test.steers(), [(Left, Steer::Up), (Left, Steer::Down), (Left, Steer::Down)]);
    test.up("s").frames(20);
    assert_eq!(test.steers(), [(Left, Steer::Up)]);
}

#[test]
fn accelerate_held_through_a_landing_leaves_the_next_shape_alone() {
    let mut test = TestApp::running(setup("10 20 4 20 1", "0 0"));
    test.down("d").until(|test| test.session().game().area().tiles().count() > 0).frames(50);
    let speed = |test: &TestApp| test.session().game().shape(Left).unwrap().speed();
    assert!(test.session().game().area().tiles().any(|(_, speed)| speed == Speed::MAX));
    assert_eq!(speed(&test), Speed::MIN);
    assert_eq!(speed(test.up("d").down("d").frames(50)), Speed::MAX);
}

#[test]
fn in_focus_mode_tab_passes_the_focus_and_it_stays_across_launches() {
    let mut test = TestApp::running(setup("10 12 9 20 10", "0 0"));
    test.app.world_mut().resource_mut::<InputSettings>().focus_mode = true;
    test.flurry("q Tab a u").frames(3);
    assert_eq!(
        test.steers(),
        [(Left, Steer::Rotate), (Right, Steer::Flip), (Right, Steer::Rotate)]
    );

    test.until(|test| test.session().game().area().tiles().count() > 0).frames(2);
    test.down("w").frames(1).tap("Tab").frames(30);
    assert_eq!(test.steers(), [(Right, Steer::Up)], "a held key does not follow the focus");
}

#[test]
fn losing_the_windows_focus_pauses_and_releases_every_key() {
    let mut test = TestApp::running(roomy());
    test.down("w").frames(1).focus_window(false);
    assert_eq!(test.session().state(), State::Paused);
    test.focus_window(true).tap("p").frames(50);
    assert_eq!((test.session().state(), test.steers().len()), (State::Running, 1));
}

#[test]
fn escape_pauses_and_resumes_and_leaves_a_demo() {
    let mut test = TestApp::running(roomy());
    assert_eq!(test.tap("Escape").panel(), Some("paused"));
    assert!(test.tap("m").session().in_demo());
    assert_eq!(test.frames(5).tap("Escape").panel(), Some("paused"));
    assert_eq!(test.tap("Escape").session().state(), State::Running);
}
