//! Gamepads, through the messages that Bevy's own backend sends.

use GamepadButton::{
    DPadDown, DPadLeft, DPadRight, DPadUp, East, LeftTrigger, North, RightTrigger, Select, South,
    Start, West,
};
use Side::{Left, Right};
use bevy::input::gamepad::GamepadRumbleRequest;
use bevy::prelude::*;
use bevy_walris::messages::ScoreEntered;
use bevy_walris::prelude::*;
use bevy_walris::rules::Replay;
use bevy_walris::rules::{Entry, Mode, Setup, State};
use walris_input::{InputSettings, Seats};
use walris_shell::HighScores;

use crate::fixtures::{AtBoard, TestApp, cramped, roomy, setup};

fn side_of(test: &TestApp, pad: Entity) -> Option<Side> {
    test.app.world().resource::<Seats>().side_of(pad)
}

/// A running game with a pad on each side.
fn two_pads(setup: Setup) -> (TestApp, [Entity; 2]) {
    let mut test = TestApp::new(setup);
    let pads = [test.new_pad(), test.new_pad()];
    test.push(pads[0], South).push(pads[1], South).push(pads[0], Start);
    (test, pads)
}

#[test]
fn a_pads_first_press_takes_a_side_and_does_nothing_else() {
    let mut test = TestApp::new(roomy());
    let pads = [(); 3].map(|()| test.new_pad());
    test.push(pads[0], DPadRight).push(pads[1], Start).push(pads[2], Start).push(pads[2], Start);
    assert_eq!(pads.map(|pad| side_of(&test, pad)), [Some(Right), Some(Left), None]);
    assert_eq!(test.session().state(), State::Paused);
}

#[test]
fn a_new_pad_leaves_the_keyboard_player_their_side() {
    let mut test = TestApp::running(roomy());
    let pad = test.tap("w").new_pad();
    assert_eq!(side_of(test.push(pad, South), pad), Some(Right));
}

#[test]
fn each_button_has_its_function() {
    let (mut test, [left, right]) = two_pads(roomy());
    for button in [DPadUp, DPadDown, South, East, RightTrigger] {
        test.push(right, button);
    }
    assert_eq!(test.steers(), Steer::ALL.map(|steer| (Right, steer)));
    assert_eq!(test.push(left, North).session().game().launch_speed().get(), 2);
    assert_eq!(test.push(left, Select).panel(), Some("help"));
}

#[test]
fn the_stick_steers_and_repeats_without_chattering() {
    let (mut test, [left, _]) = two_pads(roomy());
    for y in [0.3, 0.7, 0.5, 0.7, 0.1] {
        test.stick(left, 0.2, y);
    }
    test.stick(left, 1.0, 0.0).stick(left, -1.0, 0.0).stick(left, 0.0, -1.0).frames(17);
    assert_eq!(
        test.steers(),
        [Steer::Up, Steer::Accelerate, Steer::Down, Steer::Down].map(|steer| (Left, steer))
    );
}

#[test]
fn unplugging_pauses_and_plugging_back_returns_the_same_side() {
    let (mut test, [left, right]) = two_pads(roomy());
    test.button(right, DPadUp, 1.0).frames(1).plug(right, false);
    assert_eq!(test.session().state(), State::Paused);
    test.plug(right, true);
    assert_eq!([left, right].map(|pad| side_of(&test, pad)), [Some(Left), Some(Right)]);
    assert_eq!(test.session().state(), State::Paused);
    test.push(right, Start).frames(50);
    assert_eq!((test.session().state(), test.steers().len()), (State::Running, 1));
}

#[test]
fn when_both_pads_were_away_each_presses_for_its_side() {
    let (mut test, [first, second]) = two_pads(roomy());
    let sides = |test: &TestApp| [first, second].map(|pad| side_of(test, pad));
    test.plug(first, false).plug(second, false).plug(first, true).plug(second, true);
    assert_eq!(sides(&test), [None, None]);
    assert_eq!(sides(test.push(second, South).push(first, South)), [Some(Left), Some(Right)]);

    // Identical pads that return in the other order get each other's entities.
    test.plug(first, false).plug(second, false).plug(first, true).plug(second, true);
    assert_eq!(sides(test.push(second, DPadLeft).push(first, South)), [Some(Right), Some(Left)]);
    assert_eq!(test.session().state(), State::Paused);
}

#[test]
fn a_retro_pad_whose_d_pad_is_two_axes_steers_down_as_well_as_up() {
    let (mut test, [left, _]) = two_pads(roomy());
    for value in [0.498, 1.0, 0.498, 0.0, 0.498, 1.0, 0.0, 0.498] {
        test.button(left, DPadUp, value).frames(1);
    }
    let steers = [Steer::Down, Steer::Up, Steer::Down, Steer::Up].map(|steer| (Left, steer));
    assert_eq!(test.frames(60).steers(), steers);
}

#[test]
fn a_d_pad_that_senses_pressure_is_not_taken_for_two_axes() {
    let (mut test, [left, _]) = two_pads(roomy());
    for value in [0.2, 0.5, 1.0, 0.5, 0.0] {
        test.button(left, DPadUp, value).frames(1);
    }
    assert_eq!(test.frames(60).steers(), [(Left, Steer::Up)]);
}

#[test]
fn a_spare_pad_takes_over_from_an_unplugged_one() {
    let mut test = TestApp::new(roomy());
    let [flat, spare] = [test.new_pad(), test.new_pad()];
    test.push(flat, DPadRight).plug(flat, false).push(spare, South);
    assert_eq!(side_of(&test, spare), Some(Right));
}

#[test]
fn no_pad_resumes_an_unfocused_window() {
    let (mut test, [left, _]) = two_pads(roomy());
    test.focus_window(true).focus_window(false).frames(60).push(left, Start).push(left, South);
    assert_eq!(test.session().state(), State::Paused);
    assert_eq!(test.focus_window(true).push(left, Start).session().state(), State::Running);
}

#[test]
fn a_turn_pressed_just_as_the_partner_pauses_does_not_resume() {
    let (mut test, [left, right]) = two_pads(roomy());
    assert_eq!(test.frames(5).push(left, Start).push(right, South).panel(), Some("paused"));
    assert_eq!(test.frames(60).push(right, South).panel(), None);
}

#[test]
fn one_pad_steers_both_sides_in_focus_mode() {
    let mut test = TestApp::new(roomy());
    let pad = test.new_pad();
    test.push(pad, South)
        .choose_by_pad(pad, "Settings")
        .choose_by_pad(pad, "Controls")
        .choose_by_pad(pad, "Handling")
        .choose_by_pad(pad, "Focus mode");
    test.push(pad, East).push(pad, Start).push(pad, South).push(pad, LeftTrigger).push(pad, South);
    assert_eq!(test.steers(), [(Left, Steer::Rotate), (Right, Steer::Rotate)]);
}

#[test]
fn a_button_is_rebound_by_pressing_and_a_conflict_is_refused_by_name() {
    let (mut test, [left, right]) = two_pads(roomy());
    test.push(left, Start)
        .frames(60)
        .choose_by_pad(left, "Settings")
        .choose_by_pad(left, "Controls")
        .choose_by_pad(left, "A")
        .push(left, East);
    assert!(test.panel_text().contains("B is taken by flip."));
    test.push(left, South).push(left, West).push(left, East).push(left, Start);
    test.push(left, South).push(left, West).push(right, South);
    assert_eq!(test.steers(), [(Left, Steer::Rotate), (Right, Steer::Rotate)]);
}

#[test]
fn pads_rumble_at_their_own_landings_and_harder_at_every_wall() {
    for is_on in [true, false] {
        let (mut test, pads) = two_pads(setup("10 8 2 20 10", "0 0  0 1"));
        test.app.world_mut().resource_mut::<InputSettings>().rumble = is_on;
        test.listen::<GamepadRumbleRequest>().until(|test| test.session().game().walls() > 0);
        for pad in pads {
            let strengths = test.heard().iter().filter_map(|request| match request {
                GamepadRumbleRequest::Add { gamepad, intensity, .. } if *gamepad == pad => {
                    assert_eq!(intensity.weak_motor, 0.0);
                    Some(intensity.strong_motor > 0.5)
                }
                _ => None,
            });
            assert_eq!(
                strengths.collect::<Vec<_>>(),
                if is_on { vec![false, true, true] } else { vec![] }
            );
        }
    }
}

#[test]
fn a_whole_game_is_played_and_named_with_a_pad_alone() {
    let mut test = TestApp::new(cramped());
    let pad = test.listen::<ScoreEntered>().new_pad();
    test.push(pad, South)
        .push(pad, Select)
        .push(pad, East)
        .choose_by_pad(pad, "Play together")
        .choose_by_pad(pad, "Start");
    test.push(pad, South).play_to_the_prompt();
    test.push(pad, DPadUp)
        .push(pad, South)
        .frames(1)
        .choose_by_pad(pad, "A")
        .push(pad, DPadDown)
        .push(pad, South)
        .push(pad, South)
        .push(pad, East);
    test.choose_by_pad(pad, "Done").choose_by_pad(pad, "7").push(pad, Start);
    let entry = Entry::new(0, "AW & 7");
    assert_eq!(test.heard::<ScoreEntered>()[0].entry, entry);
    assert_eq!(
        test.app.world().resource::<HighScores<Replay>>().top_ten(Mode::Classic).entries(),
        [entry]
    );
    assert_eq!(test.choose_by_pad(pad, "Top ten").panel(), Some("top ten"));
    assert_eq!(test.push(pad, East).choose_by_pad(pad, "Menu").panel(), Some("ready"));
}
