//! The dash: one press that accelerates a shape to top speed.

use bevy::prelude::*;
use bevy_walris::prelude::*;
use bevy_walris::rules::text;
use bevy_walris::{SimulationPlugin, WalrisInputPlugin};

use crate::fixtures::{AtBoard, TestApp, roomy, setup};

#[test]
fn a_dash_is_only_accelerations_and_gives_way_to_the_partner() {
    let mut test = TestApp::running(roomy());
    test.tap("d").steering();
    let mut steers = test.tap("e i").frames(20).steers();
    assert_eq!(steers.remove(1), (Side::Right, Steer::Up));
    assert_eq!(steers, [(Side::Left, Steer::Accelerate); 8]);

    let replay = test.tap("p").session().replay();
    assert_eq!(replay.script.events.len(), 12, "two pauses, nine accelerations and one move");
}

#[test]
fn a_dash_ends_with_its_shape_and_at_a_pause() {
    let mut test = TestApp::running(setup("10 4 2 20 1", "0 0  0 1"));
    test.until(|test| test.session().game().ticks() == 197).tap("e").frames(20);
    assert_eq!(test.session().game().shape(Side::Left).unwrap().speed().get(), 1);

    let mut test = TestApp::running(roomy());
    assert_eq!(test.tap("o p").frames(60).tap("o p").frames(20).steers().len(), 1);
}

#[test]
fn the_right_trigger_dashes() {
    let mut test = TestApp::running(roomy());
    let pad = test.new_pad();
    test.push(pad, GamepadButton::DPadLeft).push(pad, GamepadButton::RightTrigger2).frames(20);
    assert_eq!(test.steers(), [(Side::Left, Steer::Accelerate); 9]);
}

#[test]
fn a_function_that_has_the_dash_key_keeps_it() {
    let keys = text::read_keys("e s q a d i k u j l = p h r m").unwrap();
    let mut test = TestApp::with(|app| {
        app.add_plugins((SimulationPlugin, WalrisInputPlugin::with_keys(keys)));
        app.world_mut().spawn(Board::new(roomy())).id()
    });
    let game = test.tap("p e o").frames(20).session().game();
    assert_eq!(Side::BOTH.map(|side| game.shape(side).unwrap().speed().get()), [1, 10]);
}
