//! What the view says and moves.

use bevy::prelude::*;
use bevy_walris::rules::Setup;
use bevy_walris::{ShapeCell, Tile};
use walris_kit::Preferences;

use crate::couch::{AtBoard, Couch, setup};

fn says(couch: &mut Couch, words: &str) -> bool {
    let world = couch.app.world_mut();
    world.query::<&Text2d>().iter(world).any(|text| text.0 == words)
}

#[test]
fn a_miss_is_warned_of_with_its_cost_for_as_long_as_it_is_coming() {
    let mut couch = Couch::running(setup("10 12 5 20 2", "0 0  1 0  2 0"));
    assert!(!says(&mut couch, "Left will miss: –6"));
    couch.tap("w d");
    assert!(says(&mut couch, "Left will miss: –9") && says(&mut couch, "Right will miss: –6"));
    couch.tap("i");
    assert!(!says(&mut couch, "Left will miss: –9"));
}

#[test]
fn next_is_marked_while_its_launch_waits() {
    let mut couch = Couch::running(setup("10 12 5 20 5", "0 0"));
    couch.tap("w d").until(|couch| couch.session().game().score() < 0).frames(1);
    assert!(says(&mut couch, "WAITING"));
    couch.frames(60);
    assert!(!says(&mut couch, "WAITING"));
}

#[test]
fn with_reduced_motion_no_sprite_is_added_for_a_moment_and_no_tile_is_between_cells() {
    let restless_frames = |reduced_motion| {
        let mut couch = Couch::new(Setup::default());
        couch.app.insert_resource(Preferences { reduced_motion, ..default() });
        couch.tap("m").ticks_a_frame(4);
        let (mut gliding, mut shrinking) = (0, 0);
        while couch.frames(1).session().game().walls() < 5 {
            let world = couch.app.world_mut();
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
    let mut couch = Couch::new(Setup::default());
    couch
        .choose("Options")
        .choose("+")
        .choose("Mute")
        .choose("Colour-blind")
        .choose("Speed digits")
        .choose("Reduced motion");
    let preferences = couch.app.world().resource::<Preferences>();
    assert_eq!((preferences.sound.get(), preferences.music.get()), (90, 60));
    assert!(
        preferences.muted
            && preferences.colour_blind
            && preferences.speed_digits
            && preferences.reduced_motion
    );
}

#[test]
fn every_tile_and_cell_has_its_sprite_in_every_frame() {
    let mut couch = Couch::new(Setup::default());
    couch.tap("m").ticks_a_frame(7);
    while couch.frames(1).session().game().walls() < 5 {
        let world = couch.app.world_mut();
        let mut bare =
            world.query_filtered::<(), (Or<(With<Tile>, With<ShapeCell>)>, Without<Sprite>)>();
        assert_eq!(bare.iter(world).count(), 0);
    }
}
