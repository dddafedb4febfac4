//! The walruses, the sky, the tiles' hues, and the moments that have a picture of their own.

use bevy::prelude::*;
use bevy_walris::prelude::*;
use bevy_walris::rules::{Entry, Mode, Replay, Setup, TopTen};
use bevy_walris::{DisplayOptions, Theme, Tile};
use walris_render::sprites::{Fleeting, Mascots, Mood, Sky};
use walris_shell::HighScores;

use crate::fixtures::{AtBoard, TestApp, cramped, setup};

/// Upright pairs that meet head on and go as two walls, again and again.
fn pairs(launch_speed: u8) -> Setup {
    setup(&format!("10 20 2 20 {launch_speed}"), "0 0  0 1")
}

fn moods(test: &TestApp) -> [Mood; 2] {
    Side::BOTH.map(|side| test.app.world().get::<Mascots>(test.board).unwrap().mood(side))
}

fn to_walls(test: &mut TestApp, walls: u64) -> &mut TestApp {
    test.until(|test| test.session().game().walls() >= walls)
}

#[test]
fn the_walruses_wind_up_shove_cheer_wince_panic_and_sleep() {
    let mut test = TestApp::running(pairs(2));
    assert_eq!(moods(&test), [Mood::Shove; 2]);
    test.until(|test| moods(test) == [Mood::Idle; 2])
        .until(|test| moods(test) == [Mood::WindUp; 2]);
    assert_eq!(moods(to_walls(&mut test, 2)), [Mood::Cheer; 2]);
    assert_eq!(moods(test.tap("p").frames(100)), [Mood::Asleep; 2]);

    let mut test = TestApp::running(setup("10 20 5 20 2", "0 0"));
    test.tap("w e").until(|test| test.session().game().score() < 0);
    assert!(moods(&test)[0] == Mood::Wince && moods(&test)[1] != Mood::Wince);

    let mut test = TestApp::running(setup("10 12 2 20 1", "0 0"));
    test.until(|test| moods(test) == [Mood::Panic; 2]);
    assert_eq!(moods(TestApp::running(cramped()).play_to_the_prompt().frames(60)), [Mood::Sad; 2]);
}

#[test]
fn the_sky_builds_with_the_walls_and_the_speed() {
    let stage = |test: &mut TestApp| test.app.world().get::<Sky>(test.board).unwrap().stage;
    let mut test = TestApp::running(pairs(9));
    assert_eq!(
        [stage(&mut test), stage(to_walls(&mut test, 4)), stage(test.tap("="))],
        [24, 28, 31]
    );
}

#[test]
fn a_tile_has_its_builders_hue() {
    let mut test = TestApp::running(setup("10 20 3 20 10", "0 0"));
    let world =
        test.until(|test| test.session().game().area().tiles().count() == 2).app.world_mut();
    let mut tiles = Vec::from_iter(world.query::<(&Tile, &Sprite)>().iter(world));
    tiles.sort_by_key(|(tile, _)| tile.cell.x);
    assert_eq!(tiles.len(), 2);
    for ((tile, sprite), side) in tiles.into_iter().zip(Side::BOTH) {
        assert_eq!((tile.builder, sprite.flip_x), (Some(side), side == Side::Right));
        assert!(
            (Oklcha::from(sprite.color).hue - Oklcha::from(Theme::default().side(side)).hue).abs()
                < 25.0
        );
    }
}

#[test]
fn a_perfect_wall_a_double_and_a_new_best_are_named_with_reduced_motion_too() {
    for (reduced_motion, speed) in [(false, 10), (true, 10), (false, 9)] {
        let mut test = TestApp::new(pairs(speed));
        test.app.world_mut().resource_mut::<DisplayOptions>().reduced_motion = reduced_motion;
        let mut top_ten = TopTen::default();
        top_ten.insert(Entry::new(50, "Ann"));
        test.app
            .world_mut()
            .resource_mut::<HighScores<Replay>>()
            .set_top_ten(Mode::Classic, top_ten);
        assert!(test.tap("p").board_text().contains("BEST|50|"));

        let text = to_walls(&mut test, 2).board_text();
        assert!(text.contains("DOUBLE!") && !text.contains("NEW BEST!"), "{text}");
        assert_eq!(text.contains("PERFECT!"), speed == 10);
        assert!(to_walls(&mut test, 4).board_text().contains("NEW BEST!"));
        assert!(!to_walls(&mut test, 8).board_text().contains("NEW BEST!"), "it is said once");
    }
}

#[test]
fn a_head_on_collision_has_a_mark_and_a_landing_on_a_tile_has_none() {
    let mut test = TestApp::running(setup("10 20 3 20 10", "0 0"));
    test.app.world_mut().resource_mut::<DisplayOptions>().reduced_motion = true;
    let marks = [2, 4].map(|tiles| {
        let world = test
            .until(|test| test.session().game().area().tiles().count() == tiles)
            .app
            .world_mut();
        world.query::<&Fleeting>().iter(world).count()
    });
    assert_eq!(marks, [1, 0]);
}

#[test]
fn the_last_ten_seconds_are_counted_down() {
    let mut test = TestApp::running(pairs(1).with_mode(Mode::ThreeMinutes));
    test.ticks_a_frame(25).until(|test| test.session().game().ticks() > 16_500);
    let mut counted = Vec::new();
    while test.frames(1).panel().is_none() {
        let world = test.app.world_mut();
        counted.extend(
            world
                .query_filtered::<&Text2d, With<Fleeting>>()
                .iter(world)
                .filter(|it| !it.starts_with('+'))
                .filter_map(|it| it.parse::<u8>().ok()),
        );
    }
    counted.dedup();
    assert_eq!(counted, [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
}

#[test]
fn only_a_persons_shape_is_warned_of_a_miss() {
    let mut test = TestApp::running(setup("10 40 5 20 1", "0 0"));
    test.tap("w");
    assert!(test.board_text().contains("Right will miss"));
    test.app.world_mut().entity_mut(test.board).insert(Bot::playing([Side::Right]));
    let text = test.frames(1).board_text();
    assert!(text.contains("Left will miss") && !text.contains("Right will miss"), "{text}");
}

#[test]
fn the_keys_go_after_the_first_wall_and_return_on_pause() {
    let has_keys = |test: &mut TestApp| test.frames(40).board_text().contains("rotate");
    let mut test = TestApp::running(pairs(2));
    assert!(has_keys(&mut test) && !has_keys(to_walls(&mut test, 1)));
    assert!(has_keys(test.tap("p")) && !has_keys(test.tap("p")));
}

#[test]
fn with_no_sky_nothing_is_as_wide_as_the_view() {
    let mut test = TestApp::running(Setup::default());
    let is_covered = |test: &mut TestApp| {
        let world = test.frames(2).app.world_mut();
        world
            .query::<&Sprite>()
            .iter(world)
            .any(|sprite| sprite.custom_size.is_some_and(|size| size.x >= 880.0))
    };
    assert!(is_covered(&mut test));
    test.app.world_mut().entity_mut(test.board).insert(bevy_walris::NoSky);
    assert!(!is_covered(&mut test));
}
