//! What the view says and moves.

use bevy::prelude::*;
use bevy_walris::rules::Setup;
use bevy_walris::{DisplayOptions, ShapeCell, Tile, Volumes};

use crate::fixtures::{AtBoard, TestApp, setup};

fn says(test: &mut TestApp, words: &str) -> bool {
    let world = test.app.world_mut();
    world.query::<&Text2d>().iter(world).any(|text| text.0 == words)
}

#[test]
fn a_miss_is_warned_of_with_its_cost_for_as_long_as_it_is_coming() {
    let mut test = TestApp::running(setup("10 12 5 20 2", "0 0  1 0  2 0"));
    assert!(!says(&mut test, "Left will miss: –6"));
    test.tap("w d");
    assert!(says(&mut test, "Left will miss: –9") && says(&mut test, "Right will miss: –6"));
    test.tap("i");
    assert!(!says(&mut test, "Left will miss: –9"));
}

#[test]
fn next_is_marked_while_its_launch_waits() {
    let mut test = TestApp::running(setup("10 12 5 20 5", "0 0"));
    test.tap("w d").until(|test| test.session().game().score() < 0).frames(1);
    assert!(says(&mut test, "WAITING"));
    test.frames(60);
    assert!(!says(&mut test, "WAITING"));
}

#[test]
fn with_reduced_motion_no_sprite_is_added_for_a_moment_and_no_tile_is_between_cells() {
    let restless_frames = |reduced_motion| {
        let mut test = TestApp::new(Setup::default());
        test.app.world_mut().resource_mut::<DisplayOptions>().reduced_motion = reduced_motion;
        test.tap("m").ticks_a_frame(4);
        let (mut gliding, mut shrinking) = (0, 0);
        while test.frames(1).session().game().walls() < 5 {
            let world = test.app.world_mut();
            let mut tiles = world.query::<(&Tile, &Transform)>();
            gliding += tiles
                .iter(world)
                .filter(|(tile, at)| at.translation.x != tile.cell.x as f32 + 0.5)
                .count();
            let mut sprites = world.query_filtered::<(&Transform, &Sprite), Without<Children>>();
            shrinking += sprites.iter(world).filter(|(at, _)| at.scale != Vec3::ONE).count();
        }
        [gliding > 0, shrinking > 0]
    };
    assert_eq!([restless_frames(false), restless_frames(true)], [[true; 2], [false; 2]]);
}

#[test]
fn each_option_is_switched_in_its_panel() {
    let mut test = TestApp::new(Setup::default());
    test.setting("Options")
        .choose("+")
        .choose("Mute")
        .choose("Colour-blind")
        .choose("Speed digits")
        .choose("Reduced motion");
    let volumes = test.app.world().resource::<Volumes>();
    let options = test.app.world().resource::<DisplayOptions>();
    assert_eq!((volumes.sound, volumes.music), (90, 60));
    assert!(
        volumes.muted && options.colour_blind && options.speed_digits && options.reduced_motion
    );
}

#[test]
fn every_tile_and_cell_has_its_sprite_in_every_frame() {
    let mut test = TestApp::new(Setup::default());
    test.tap("m").ticks_a_frame(7);
    while test.frames(1).session().game().walls() < 5 {
        let world = test.app.world_mut();
        let mut bare =
            world.query_filtered::<(), (Or<(With<Tile>, With<ShapeCell>)>, Without<Sprite>)>();
        assert_eq!(bare.iter(world).count(), 0);
    }
}
