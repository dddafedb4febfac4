//! Gamepads, through the messages that Bevy's own backend sends.

use GamepadButton::{
    DPadDown, DPadRight, DPadUp, East, LeftTrigger, North, RightTrigger, Select, South, Start, West,
};
use Side::{Left, Right};
use bevy::input::gamepad::GamepadRumbleRequest;
use bevy::prelude::*;
use bevy_walris::prelude::*;
use bevy_walris::rules::{Entry, Mode, Setup, State};
use walris_kit::input::{InputSettings, Seats};
use walris_kit::records::{HighScores, ScoreEntered};

use crate::couch::{AtBoard, Couch, cramped, roomy, setup};

fn side_of(couch: &Couch, pad: Entity) -> Option<Side> {
    couch.app.world().resource::<Seats>().side_of(pad)
}

/// A running game with a pad on each side.
fn two_pads(setup: Setup) -> (Couch, [Entity; 2]) {
    let mut couch = Couch::new(setup);
    let pads = [couch.new_pad(), couch.new_pad()];
    couch.push(pads[0], South).push(pads[1], South).push(pads[0], Start);
    (couch, pads)
}

#[test]
fn a_pads_first_press_takes_a_side_and_does_nothing_else() {
    let mut couch = Couch::new(roomy());
    let pads = [(); 3].map(|()| couch.new_pad());
    couch.push(pads[0], DPadRight).push(pads[1], Start).push(pads[2], Start).push(pads[2], Start);
    assert_eq!(pads.map(|pad| side_of(&couch, pad)), [Some(Right), Some(Left), None]);
    assert_eq!(couch.session().state(), State::Paused);
}

#[test]
fn a_new_pad_leaves_the_keyboard_player_their_side() {
    let mut couch = Couch::running(roomy());
    let pad = couch.tap("w").new_pad();
    assert_eq!(side_of(couch.push(pad, South), pad), Some(Right));
}

#[test]
fn each_button_has_its_function() {
    let (mut couch, [left, right]) = two_pads(roomy());
    for button in [DPadUp, DPadDown, South, East, RightTrigger] {
        couch.push(right, button);
    }
    assert_eq!(couch.steers(), Steer::ALL.map(|steer| (Right, steer)));
    assert_eq!(couch.push(left, North).session().game().launch_speed().get(), 2);
    assert_eq!(couch.push(left, Select).panel(), Some("help"));
}

#[test]
fn the_stick_steers_and_repeats_without_chattering() {
    let (mut couch, [left, _]) = two_pads(roomy());
    for y in [0.3, 0.7, 0.5, 0.7, 0.1] {
        couch.stick(left, 0.2, y);
    }
    couch.stick(left, 1.0, 0.0).stick(left, -1.0, 0.0).stick(left, 0.0, -1.0).frames(17);
    assert_eq!(
        couch.steers(),
        [Steer::Up, Steer::Accelerate, Steer::Down, Steer::Down].map(|steer| (Left, steer))
    );
}

#[test]
fn unplugging_pauses_and_plugging_back_returns_the_same_side() {
    let (mut couch, [left, right]) = two_pads(roomy());
    couch.button(right, DPadUp, 1.0).frames(1).plug(right, false).plug(left, false);
    assert_eq!(couch.session().state(), State::Paused);
    couch.plug(right, true).plug(left, true);
    assert_eq!([left, right].map(|pad| side_of(&couch, pad)), [Some(Left), Some(Right)]);
    assert_eq!(couch.session().state(), State::Paused);
    couch.push(right, Start).frames(50);
    assert_eq!((couch.session().state(), couch.steers().len()), (State::Running, 1));
}

#[test]
fn a_spare_pad_takes_over_from_an_unplugged_one() {
    let mut couch = Couch::new(roomy());
    let [flat, spare] = [couch.new_pad(), couch.new_pad()];
    couch.push(flat, DPadRight).plug(flat, false).push(spare, South);
    assert_eq!(side_of(&couch, spare), Some(Right));
}

#[test]
fn no_pad_resumes_an_unfocused_window() {
    let (mut couch, [left, _]) = two_pads(roomy());
    couch.focus_window(true).focus_window(false).frames(60).push(left, Start).push(left, South);
    assert_eq!(couch.session().state(), State::Paused);
    assert_eq!(couch.focus_window(true).push(left, Start).session().state(), State::Running);
}

#[test]
fn a_turn_pressed_just_as_the_partner_pauses_does_not_resume() {
    let (mut couch, [left, right]) = two_pads(roomy());
    assert_eq!(couch.frames(5).push(left, Start).push(right, South).panel(), Some("paused"));
    assert_eq!(couch.frames(60).push(right, South).panel(), None);
}

#[test]
fn one_pad_steers_both_sides_in_focus_mode() {
    let mut couch = Couch::new(roomy());
    let pad = couch.new_pad();
    couch
        .push(pad, South)
        .choose_by_pad(pad, "Controls")
        .choose_by_pad(pad, "Handling")
        .choose_by_pad(pad, "Focus mode");
    couch.push(pad, East).push(pad, Start).push(pad, South).push(pad, LeftTrigger).push(pad, South);
    assert_eq!(couch.steers(), [(Left, Steer::Rotate), (Right, Steer::Rotate)]);
}

#[test]
fn a_button_is_rebound_by_pressing_and_a_conflict_is_refused_by_name() {
    let (mut couch, [left, right]) = two_pads(roomy());
    couch
        .push(left, Start)
        .frames(60)
        .choose_by_pad(left, "Controls")
        .choose_by_pad(left, "A")
        .push(left, East);
    assert!(couch.panel_text().contains("B is taken by flip."));
    couch.push(left, South).push(left, West).push(left, East).push(left, Start);
    couch.push(left, South).push(left, West).push(right, South);
    assert_eq!(couch.steers(), [(Left, Steer::Rotate), (Right, Steer::Rotate)]);
}

#[test]
fn pads_rumble_at_their_own_landings_and_harder_at_every_wall() {
    for is_on in [true, false] {
        let (mut couch, pads) = two_pads(setup("10 8 2 20 10", "0 0  0 1"));
        couch.app.world_mut().resource_mut::<InputSettings>().rumble = is_on;
        couch.listen::<GamepadRumbleRequest>().until(|couch| couch.session().game().walls() > 0);
        for pad in pads {
            let strengths = couch.heard().iter().filter_map(|request| match request {
                GamepadRumbleRequest::Add { gamepad, intensity, .. } if *gamepad == pad => {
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
    let mut couch = Couch::new(cramped());
    let pad = couch.listen::<ScoreEntered>().new_pad();
    couch.push(pad, South).choose_by_pad(pad, "Help").push(pad, East).choose_by_pad(pad, "Play");
    couch.push(pad, South).play_to_the_prompt();
    couch.push(pad, South).push(pad, DPadDown).push(pad, South).push(pad, South).push(pad, East);
    couch.choose_by_pad(pad, "7").push(pad, Start);

    let entry = Entry::new(0, "AV7");
    assert_eq!(couch.heard::<ScoreEntered>()[0].entry, entry);
    assert_eq!(
        couch.app.world().get::<HighScores>(couch.board).unwrap().top_ten(Mode::Classic).entries(),
        [entry]
    );
    assert_eq!(couch.panel(), Some("top ten"));
    assert_eq!(couch.push(pad, East).choose_by_pad(pad, "New game").panel(), Some("ready"));
}
