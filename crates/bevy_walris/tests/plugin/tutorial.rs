//! The tutorial, played with keys.

use bevy_walris::Tutorial;
use bevy_walris::rules::Setup;
use walris_shell::Newcomer;

use crate::fixtures::{AtBoard, TestApp};

fn verdict(test: &mut TestApp) -> &'static str {
    test.until(|test| test.panel() != Some("lesson")).frames(60).panel().unwrap()
}

#[test]
fn the_whole_tutorial_is_passed_by_doing_what_it_says() {
    let mut test = TestApp::new(Setup::default());
    let before = test.session().clone();
    test.choose("Tutorial");
    for (title, keys, solution) in [
        ("1 of 5:  Steer", "W S on the left, I K on the right", "w w k k k"),
        ("2 of 5:  Collide", "W on the left, I on the right", "w w i i"),
        ("3 of 5:  Finish a wall", "Q on the left", "q"),
        ("4 of 5:  Speed pays", "D on the left", "d d d d d d d d d"),
        ("5 of 5:  Misses cost", "W S on the left", "w"),
    ] {
        let text = test.frames(1).panel_text();
        assert!(text.contains(title) && text.contains(keys), "{text}");
        assert_eq!(verdict(test.tap("Enter").tap(solution)), "lesson passed", "{title}");
        test.tap("Enter");
    }
    assert_eq!(test.frames(1).panel(), Some("ready"));
    assert_eq!(test.session().game(), before.game());
    assert!(!test.app.world().entity(test.board).contains::<Tutorial>());
}

#[test]
fn no_lesson_passes_by_itself_and_each_can_be_tried_again_or_skipped() {
    let mut test = TestApp::new(Setup::default());
    test.choose("Tutorial").ticks_a_frame(20);
    for _ in 0..5 {
        assert_eq!(verdict(test.frames(1).choose("Go")), "lesson failed", "{}", test.panel_text());
        assert_eq!(test.choose("Try again").session().game().ticks(), 0);
        verdict(test.choose("Go"));
        test.choose("Skip");
    }
    assert_eq!(test.frames(1).panel(), Some("ready"));
}

#[test]
fn a_newcomer_is_offered_the_tutorial_and_can_still_just_play() {
    for key in ["p", "Enter"] {
        let mut test = TestApp::new(Setup::default());
        test.app.insert_resource(Newcomer);
        assert!(test.frames(1).panel_text().contains("New here?"));
        assert_eq!(test.tap(key).panel(), None);
    }
}

#[test]
fn restart_and_demo_keep_to_the_lesson() {
    let mut test = TestApp::new(Setup::default());
    test.choose("Tutorial");
    for keys in ["p p r", "m"] {
        assert_eq!(test.tap(keys).frames(2).panel(), Some("lesson ready"));
        assert_eq!(
            (test.session().game().ticks(), test.session().game().area().tiles().count()),
            (0, 2)
        );
    }
}
