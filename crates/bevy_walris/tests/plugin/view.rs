//! What the view says and moves.

use bevy::prelude::*;
use bevy_walris::rules::Setup;
use bevy_walris::{DisplayOptions, ShapeCell, Theme, Tile, ViewSize, Volumes};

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

/// The pixels that are not clear in the one image on screen that has a pixel for each cell.
fn mosaic(test: &mut TestApp, cells: UVec2) -> Option<Vec<(UVec2, [u8; 4])>> {
    let mut sprites = test.app.world_mut().query::<&Sprite>();
    let images = test.app.world().resource::<Assets<Image>>();
    let mut shown = sprites.iter(test.app.world()).filter_map(|sprite| images.get(&sprite.image));
    let image = shown.find(|image| image.size() == cells)?;
    let mut pixels = Vec::new();
    for x in 0..cells.x {
        for y in 0..cells.y {
            let color = image.get_color_at(x, y).unwrap().to_srgba();
            if color.alpha > 0.0 {
                pixels.push((UVec2::new(x, y), color.to_u8_array()));
            }
        }
    }
    Some(pixels)
}

#[test]
fn tiny_tiles_are_the_pixels_of_one_image_and_have_sprites_again_in_a_larger_view() {
    let cells = UVec2::new(40, 5);
    let mut test = TestApp::running(setup("10 40 5 20 10", "0 0"));
    let resize = |test: &mut TestApp, width| {
        test.app.world_mut().entity_mut(test.board).insert(ViewSize(Vec2::new(width, 300.0)));
        test.frames(2);
    };
    let tiles = |test: &mut TestApp| {
        let theme = test.app.world().resource::<Theme>();
        let area = test.session().game().area();
        Vec::from_iter(area.tiles().map(|(cell, speed)| {
            let color = theme.tile(area.builder(cell), speed).to_srgba();
            (IVec2::new(cell.x, cell.y).as_uvec2(), color.to_u8_array())
        }))
    };
    let sprites = |test: &mut TestApp| {
        let world = test.app.world_mut();
        world.query_filtered::<(), (With<Tile>, With<Sprite>)>().iter(world).count()
    };

    test.ticks_a_frame(10).until(|test| test.session().game().area().tiles().count() >= 2);
    resize(&mut test, 120.0);
    assert_eq!((mosaic(&mut test, cells), sprites(&mut test)), (Some(tiles(&mut test)), 0));

    test.until(|test| test.session().game().area().tiles().count() >= 4);
    assert_eq!((mosaic(&mut test, cells), sprites(&mut test)), (Some(tiles(&mut test)), 0));

    resize(&mut test, 900.0);
    assert_eq!((mosaic(&mut test, cells), sprites(&mut test)), (None, tiles(&mut test).len()));
}
